// The files in stored/ are in the first release's formats. They never change: every later release
// must open them whole.
#include <gmock/gmock.h>

#include "core/motions/motion_picker.h"
#include "core/pipeline/setup.h"
#include "core/storage/profile_file.h"
#include "core/storage/profile_migration.h"
#include "core/takes/take_reader.h"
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
    Configuration configuration(dir.path());
    Warnings warnings = configuration.takeWarnings();
    if (GetParam()) {
        migrateProfiles(configuration, warnings);
        configuration = Configuration(dir.path());
    }
    EXPECT_EQ(configuration.shares("mia"), GetParam());
    EXPECT_EQ(
        configuration.avatars().entries().at("avtr_0a1b2c3d-0000-4000-8000-000000000001").profile,
        "mia");
    const auto setup =
        SetupLoader().load(configuration, configuration.settings().output.layout, warnings);
    EXPECT_THAT(warnings, testing::IsEmpty());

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
    EXPECT_THAT(warnings, testing::IsEmpty());
    EXPECT_EQ(setup.settings.profile, "mia");
    EXPECT_EQ(setup.settings.calibration.shapes[shape::MouthSmileLeft].gain, 1.5);
    EXPECT_EQ(setup.layout->id, "fd88736d");
    Random random(1);
    EXPECT_NE(MotionPicker(*setup.motions, MotionContext::of(setup.settings))
                  .pick("emote/hello", {}, random),
              nullptr);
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
