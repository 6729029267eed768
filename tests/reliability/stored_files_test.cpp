// The files in stored/ are in the first release's formats, and those in stored/0.2/ and 0.3/
// have what those releases added. They never change: every later release must open them whole.
#include <QLockFile>

#include <gmock/gmock.h>

#include "core/face/expressions/expression_edits.h"
#include "core/face/layouts/layout_file.h"
#include "core/live/in/takes/take_reader.h"
#include "core/live/motion/library/motion_picker.h"
#include "core/live/out/routes/mapped_route.h"
#include "core/live/pipeline/setup.h"
#include "core/settings/avatar_migration.h"
#include "core/settings/storage/backup.h"
#include "core/settings/storage/layout_store.h"
#include "core/settings/storage/profile_file.h"
#include "core/settings/storage/shared_avatar.h"
#include "core/settings/storage/wearing.h"
#include "core/workflows/add_avatar.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

Path stored(const char* name) {
    return sourceDir() / "tests" / "reliability" / "stored" / name;
}

class StoredFolder : public testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(BeforeAndAfterMigration, StoredFolder, testing::Bool());

TEST_P(StoredFolder, OpensWhole) {
    const TempDir dir;
    std::filesystem::copy(stored("config"), dir.path(), std::filesystem::copy_options::recursive);
    QLockFile barsTheMigration(qtPath(dir / "profiles.lock"));
    ASSERT_TRUE(GetParam() || barsTheMigration.tryLock(0));
    Configuration configuration(dir.path());
    EXPECT_EQ(configuration.takeWarnings().size(), GetParam() ? 0 : 1);
    Warnings warnings;
    EXPECT_EQ(configuration.shares("mia"), GetParam());
    EXPECT_EQ(
        configuration.avatars().entries().at("avtr_0a1b2c3d-0000-4000-8000-000000000001").profile,
        "mia");
    const auto setup =
        SetupLoader().load(configuration, configuration.settings().output.layout, warnings);
    EXPECT_THAT(englishOf(warnings), testing::IsEmpty());

    const Settings& settings = setup.settings;
    EXPECT_EQ(settings.profile, "mia");
    EXPECT_EQ(settings.tracker.phone, "192.0.2.7");
    EXPECT_EQ(settings.calibration.rest[shape::JawOpen], 0.08);
    EXPECT_EQ(settings.calibration.shapes[shape::MouthSmileLeft].gain, 1.5);
    EXPECT_EQ(settings.blink.mode, BlinkSettings::Mode::Always);
    EXPECT_EQ(settings.blink.idleBpm, 9) << "from the scene";

    EXPECT_EQ(setup.layout->id, "fd88736d");
    EXPECT_EQ(setup.layout->tables[11].parameter, "Facewire/fd88736d/Face11");
    EXPECT_EQ(decode(*setup.layout, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 200})[shape::TongueOut],
              0.4F);

    Random random(1);
    const Motion* hello =
        MotionPicker(*setup.motions, MotionContext::of(settings)).pick("emote/hello", {}, random);
    ASSERT_NE(hello, nullptr);
    EXPECT_EQ(hello->at(0.5).weights[shape::MouthSmileRight], 0.75);
    EXPECT_EQ(hello->at(0.5).angles[angle::RightEyeYaw], -8);

    configuration.set("profile", std::string(kDefaultProfile));
    EXPECT_EQ(configuration.settings().smoothing.mouth, 0.25);
}

TEST(StoredFiles, AnExportedProfileOpensWhole) {
    const TempDir dir;
    Configuration configuration(dir.path());
    Warnings warnings;
    configuration.set("profile", importProfile(configuration, stored("profile.json"), warnings));
    const auto setup =
        SetupLoader().load(configuration, configuration.settings().avatar.layout, warnings);
    EXPECT_THAT(englishOf(warnings), testing::IsEmpty());
    EXPECT_EQ(setup.settings.profile, "mia");
    EXPECT_EQ(setup.settings.calibration.shapes[shape::MouthSmileLeft].gain, 1.5);
    EXPECT_EQ(setup.layout->id, "fd88736d");
    Random random(1);
    EXPECT_NE(MotionPicker(*setup.motions, MotionContext::of(setup.settings))
                  .pick("emote/hello", {}, random),
              nullptr);
}

void expectTheFoxWhole(Configuration& configuration) {
    Warnings warnings = configuration.takeWarnings();
    const auto setup = SetupLoader().load(configuration, "a65bc3c1", warnings);
    EXPECT_THAT(englishOf(warnings), testing::IsEmpty());
    EXPECT_EQ(setup.settings.profile, "fox");
    EXPECT_EQ(setup.settings.blink.idleBpm, 12);
    EXPECT_EQ(setup.settings.calibration.shapes[shape::JawOpen].curve, "0:0 0.25:0.6 1:1");
    EXPECT_EQ(setup.settings.avatar.choices, R"({"extras": ["blush"]})");

    const Layout edited = LayoutStore(configuration.folder()).withEdits(*setup.layout);
    const std::vector<Move>& moves = edited.recipe.value().moves;
    const auto smile = std::ranges::find(moves, "smile", &Move::name);
    EXPECT_EQ(std::ranges::find(moves, "aa", &Move::name)->strength, 0.5);
    EXPECT_EQ(edited.tables.at(4).parameter, "Facewire/a65bc3c1/Face4");
    EXPECT_EQ(decode(edited, {0, 0, 0, 0, 200}).at(smile - moves.begin() + 1), 0.5) << "the frown";

    Random random(1);
    const Motion* shy = MotionPicker(*setup.motions, MotionContext::of(setup.settings))
                            .pick("emote/shy", {}, random);
    ASSERT_NE(shy, nullptr);
    EXPECT_THAT(shy->extras, testing::ElementsAre(testing::Pair("blush", 1)));
}

TEST(StoredFiles, AFolderWithARecipeAndSharedSettingsOpensWhole) {
    const TempDir dir;
    std::filesystem::copy(stored("0.2/config"), dir.path(),
                          std::filesystem::copy_options::recursive);
    Configuration configuration(dir.path());
    expectTheFoxWhole(configuration);
    EXPECT_TRUE(configuration.avatars().entries().begin()->second.shares);
    EXPECT_EQ(configuration.settings().show.hotkeys, "F9=recentre | Ctrl+Alt+1=hold/emote/shy");
    EXPECT_EQ(configuration.settings().tracker.mouthSource, TrackerSettings::Source::Babble);
}

TEST(StoredFiles, AProfileWithARecipeOpensWhole) {
    const TempDir dir;
    Configuration configuration(dir.path());
    Warnings warnings;
    configuration.set("profile",
                      importProfile(configuration, stored("0.2/profile.json"), warnings));
    EXPECT_THAT(englishOf(warnings), testing::IsEmpty());
    expectTheFoxWhole(configuration);
}

TEST(StoredFiles, ALayoutWithExpressionsAndTheirEditsOpenWhole) {
    const Layout layout = readLayout(stored("0.3/layout-with-expressions.json"));
    EXPECT_EQ(layout.expressionParameter(), "Facewire/1d6d6ce9/Expression");
    EXPECT_EQ(layout.tables.at(0).parameter, "Facewire/a8cf32df/Face0");
    const Expression& joy = layout.expressions.at(0);
    EXPECT_EQ(joy.takes[region::Opening], 0.25);
    EXPECT_EQ(joy.shapes.at(1).yields, ExpressionShape::Yields::ToVoice);

    const ExpressionEdits edits =
        parseExpressionEdits(readFile(stored("0.3/edited-expressions.json")));
    EXPECT_EQ(edits.titleOf(joy), "喜び");
    EXPECT_EQ(edits.made.at("Shy").at("blush"), 0.5);
    EXPECT_THAT(edits.deleted, testing::ElementsAre("Fun"));
}

TEST(StoredFiles, ANativeLayoutOpensWhole) {
    const Layout layout = readLayout(stored("0.3/native-layout.json"));
    EXPECT_EQ(layout.nativeParameter(), "Facewire/ebfd82f4/Native");
    EXPECT_EQ(layout.native.value().sendingKey, 101) << "NeckFlexLeft";
    EXPECT_EQ(layout.native.value().carriers.size(), layout.recipe.value().moves.size());
    EXPECT_EQ(layout.native.value().expressions.size(), 1);
}

TEST(StoredFiles, TheListOfEarlierExportsOpensWhole) {
    const TempDir dir;
    dir.write("exports/earlier.json", readFile(stored("0.3/earlier.json")));
    const EarlierExports earlier = earlierExports({dir.path()});
    EXPECT_EQ(earlier.profile, kDefaultProfile);
    ASSERT_EQ(earlier.exports.size(), 5);
    EXPECT_EQ(earlier.exports[1].layoutId, "classic");
    EXPECT_EQ(formatDate(earlier.exports[1].date), "2026-12-31T11:38:41Z");
    EXPECT_TRUE(earlier.exports[1].isEarlier);
}

TEST(StoredFiles, AFolderWithAListedAvatarOpensWhole) {
    const TempDir dir;
    std::filesystem::copy(stored("0.3/config"), dir.path(),
                          std::filesystem::copy_options::recursive);
    Configuration configuration(dir.path());
    EXPECT_THAT(englishOf(configuration.takeWarnings()), testing::IsEmpty());
    const StoredAvatar mia = listAvatars(configuration).at(0);
    EXPECT_EQ(mia.name, "ミア");
    EXPECT_EQ(formatDate(mia.exports.at(0).date).substr(0, 10), "2026-12-31");
    EXPECT_TRUE(mia.exports.at(0).hasHead);
    EXPECT_FALSE(mia.isChangedSinceExport);
    EXPECT_EQ(unityNameFor(configuration, {mia.profile}), "Mia");
    const AvatarEntry worn =
        configuration.avatars().find(configuration.avatars().lastWorn()).value();
    EXPECT_EQ(wearingOf(configuration, worn.upload, worn.profile),
              (Wearing{mia.profile, mia.current, true, false}));
    EXPECT_TRUE(
        LayoutStore(configuration.folder()).find(layoutToSend(configuration)).voiceOpensMouth);
}

TEST(StoredFiles, APackageBringsItsAvatarBackWhole) {
    const TempDir dir;
    Configuration configuration(dir.path());
    Warnings warnings;
    sayWorn(configuration,
            addFacewiresFile(configuration, stored("0.3/mia.unitypackage"), 0, warnings).profile);
    const auto setup = SetupLoader().load(configuration, layoutToSend(configuration), warnings);
    EXPECT_THAT(englishOf(warnings), testing::IsEmpty());
    EXPECT_EQ(setup.settings.strengths.smile, 1.5);
    EXPECT_TRUE(setup.settings.avatar.head);
    EXPECT_EQ(std::ranges::find(setup.layout->recipe.value().moves, "aa", &Move::name)->strength,
              0.5);
}

TEST(StoredFiles, ANativeExportIsStillSentOnItsKeys) {
    const TempDir dir;
    Configuration configuration(dir.path());
    Warnings warnings;
    const Path package = stored("0.3/mia-native.unitypackage");
    sayWorn(configuration, addFacewiresFile(configuration, package, 0, warnings).profile);
    const auto setup = SetupLoader().load(configuration, layoutToSend(configuration), warnings);
    EXPECT_TRUE(setup.settings.avatar.native);
    EXPECT_EQ(setup.layout->nativeParameter(), "Facewire/ebfd82f4/Native");

    PipelineOutput output;
    output.moves.fill(0.2F);
    MappedRoute route(setup.layout);
    const FaceBlob blob = std::get<FaceBlob>(route.messages(output, {}).front().value);
    EXPECT_EQ(blob[36], 51) << "JawOpen";
    EXPECT_EQ(blob[101], 255) << "NeckFlexLeft, which says that Facewire sends";
}

void expectMiaWhole(const Configuration& configuration) {
    const AvatarExports exports = exportsOf(configuration, "Mia");
    ASSERT_EQ(exports.size(), 2);
    EXPECT_TRUE(exports.front().isQuest);
    const LayoutStore layouts(configuration.folder());
    const Layout edited = layouts.withEdits(layouts.find(exports.back().layoutId));
    EXPECT_EQ(edited.recipe.value().moves.back().strength, 0.5);
    EXPECT_EQ(configuration.settingsOf("Mia").strengths.mouth, 1.5);
    EXPECT_TRUE(isPresent(configuration.folder().motions("Mia") / "emote/wave.csv"));
}

TEST(StoredFiles, ABackupOpensWhole) {
    const TempDir dir;
    Configuration configuration(dir.path());
    restoreBackup(configuration, stored("0.3/mine.facewire-backup"));
    expectMiaWhole(configuration);
    EXPECT_EQ(configuration.settings().show.hotkeys, "F9=recentre");
}

TEST(StoredFiles, ASharedAvatarOpensWhole) {
    const TempDir dir;
    Configuration configuration(dir.path());
    Warnings warnings;
    addSharedAvatar(configuration, stored("0.3/shared-avatar.json"), 0, warnings);
    expectMiaWhole(configuration);
}

TEST(StoredFiles, AChangeThatACrashLeftIsTakenBack) {
    const TempDir dir;
    std::filesystem::copy(stored("0.3/crashed"), dir.path(),
                          std::filesystem::copy_options::recursive);
    const Configuration configuration(dir.path());
    EXPECT_EQ(configuration.settings().profile, "Mia");
    EXPECT_THAT(configuration.profileNames(), testing::ElementsAre(kDefaultProfile, "Mia"));
}

TEST(StoredFiles, ATakeOpensWhole) {
    const Take take = readTake(stored("take.csv"));
    ASSERT_EQ(take.size(), 3);
    EXPECT_EQ(take[1].time, 0.016667);
    EXPECT_EQ(take[1].frame.face.weights[shape::JawOpen], 0.5);
    EXPECT_EQ(take[1].frame.face.angles[angle::HeadYaw], -12.5);
    EXPECT_EQ(take[1].speaking, true);
    EXPECT_TRUE(take[1].frame.tracked);
}

}  // namespace
}  // namespace facewire::test
