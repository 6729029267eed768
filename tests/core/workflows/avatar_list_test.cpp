// An avatar is known by its source, and keeps what it has.
#include <QDateTime>
#include <QScopeGuard>
#include <csignal>

#include <sys/resource.h>

#include "core/avatar/passes.h"
#include "core/settings/storage/shared_avatar.h"
#include "core/settings/undo_history.h"
#include "core/workflows/add_avatar.h"
#include "core/workflows/kept_exports.h"
#include "core/workflows/live_settings.h"
#include "tests/core/workflows/owner.h"
#include "tests/support/checks.h"
#include "tests/support/made_project.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const SettingValues kWithHead{key::kAvatarHead.is(true)};
const SettingValues kWithSmile{key::kAvatarChoices.is(R"({"smile": ["key1"]})")};
const Upload kWithoutDecoder{true};
const Upload kNotListed{};

class MyAvatars : public testing::Test, protected Owner {
protected:
    AddedAvatar add(const Path& model) {
        return addAvatar(configuration, model, studyModel(model), now);
    }
    const Settings& settings() const { return configuration.settings(); }

    std::vector<Symptom> symptomsOf(const Upload& upload) const {
        const LiveSettings live(configuration);
        BridgeStatus status;
        status.route.layout = live.setup().layout;
        status.route.upload = upload;
        live.addProblems(status);
        std::vector<Symptom> symptoms;
        symptoms.reserve(status.problems.size());
        for (const BridgeProblem& problem : status.problems) {
            symptoms.push_back(problem.symptom);
        }
        return symptoms;
    }
    std::string layoutSent() const { return LiveSettings(configuration).setup().layout->id; }

    TempDir files;
    Path mia = modelIn(files, "Mia.glb");
    Path ren = modelIn(files, "Ren.glb");
};

TEST_F(MyAvatars, EachHasItsOwnFolderAndGuids) {
    const Package first = exportModel(mia);
    const Package second = exportModel(ren);
    files.write("other/Mia.glb", readFile(ren));
    const Package namesake = exportModel(files / "other/Mia.glb");
    EXPECT_EQ(first.folder(), "Assets/Facewire Mia");
    EXPECT_EQ(second.folder(), "Assets/Facewire Ren");
    EXPECT_EQ(namesake.folder(), "Assets/Facewire Mia 2");
    for (const auto& [guid, file] : first.project.files) {
        EXPECT_FALSE(second.project.files.contains(guid) || namesake.project.files.contains(guid));
    }
    EXPECT_THAT(names(), ElementsAre("Mia", "Mia 2", "Ren"));
    EXPECT_TRUE(readFile(exportModel(mia).file) == readFile(first.file));
    EXPECT_THAT(describeAvatar(configuration, first.profile).exports,
                ElementsAre(testing::Field(&AvatarExport::date, now)));
}

TEST_F(MyAvatars, ASecondOneTakesNothingFromTheOneThatIsWorn) {
    const Package worn = exportModel(mia, kWithHead);
    wear("a", worn.upload());
    configuration.set({key::kStrengthMouth.is(2)});
    const SettingValues before = configuration.valuesOfProfile(worn.profile);

    const AddedAvatar added = add(ren);
    useIfNoneIsWorn(configuration, added.profile, "a");
    EXPECT_TRUE(added.isNew);
    EXPECT_EQ(configuration.settingsOf(added.profile).strengths.mouth, 1);
    change(added.profile, {key::kStrengthMouth.is(0.5)});
    const Package other = exportWith({.files = {}, .profile = added.profile});
    EXPECT_EQ(other.folder(), "Assets/Facewire Ren");
    EXPECT_FALSE(other.upload().hasHead);

    EXPECT_EQ(wear("a", worn.upload()), (Wearing{worn.profile, worn.id, true, false}));
    EXPECT_EQ(configuration.valuesOfProfile(worn.profile), before);
    EXPECT_EQ(settings().strengths.mouth, 2);
    EXPECT_EQ(wear("b", other.upload()).profile, added.profile);
    EXPECT_EQ(settings().strengths.mouth, 0.5);
}

TEST_F(MyAvatars, KeepsItsFolderAndOptionsWhateverIsWornOrRenamed) {
    configuration.reset(key::kAvatarLayout);
    wear("public", kWithoutDecoder);
    const Package first =
        exportModel(mia, {key::kAvatarHead.is(true), key::kAvatarLayout.is("classic")});
    EXPECT_NE(wear("public", kWithoutDecoder).profile, first.profile);
    for (const auto& [id, upload] :
         {std::pair("upload", first.upload()), {"another", kWithoutDecoder}}) {
        wear(id, upload);
        restart();
        EXPECT_TRUE(readFile(exportModel(mia).file) == readFile(first.file)) << id;
    }
    renameAvatar(configuration, first.profile, "ミア / <b>");
    const Package renamed = exportModel(mia);
    EXPECT_EQ(renamed.folder(), first.folder());
    EXPECT_EQ(renamed.upload(), first.upload());
    EXPECT_THAT(names(), ElementsAre("ミア / <b>"));
    EXPECT_EQ(Configuration(folder.path(), {key::kProfile.is("ミア / <b>")}).settings().profile,
              first.profile);
    EXPECT_EQ(configuration.settingsOf(add(ren).profile).avatar.layout, "fine");
}

TEST_F(MyAvatars, TuningFromBeforeItsFirstUploadStaysWithIt) {
    wear("first", kWithoutDecoder);
    wear("mine", kWithoutDecoder);
    configuration.apply({{key::kSmoothingEyes.is(0.9)}, {}, Reach::ThisAvatar});
    restart();
    const Package package = exportModel(mia);
    EXPECT_EQ(wear("mine", package.upload()).profile, package.profile);
    EXPECT_EQ(settings().smoothing.eyes, 0.9);
    EXPECT_THAT(names(), ElementsAre("Mia"));
}

TEST_F(MyAvatars, IsFoundAgainInAProjectThatHasMoved) {
    MadeProject project;
    std::optional<TempDir> oldPlace(std::in_place);
    const AddedAvatar added = add(project.writeTo(*oldPlace));
    change(added.profile, {key::kStrengthSmile.is(2)});
    oldPlace.reset();
    EXPECT_THAT(errorOf([&] { exportWith({.files = {}, .profile = added.profile}); }),
                HasSubstr("is no longer at"));

    project.files["Mia.prefab"] += "\n";
    const Path moved = project.writeTo(files);
    const AddedAvatar again = add(moved);
    EXPECT_FALSE(again.isNew);
    EXPECT_EQ(describeAvatar(configuration, added.profile).file, moved);
    EXPECT_EQ(settingsForSource(configuration, moved).strengths.smile, 2);

    const std::string ofModel = add(ren).profile;
    std::filesystem::rename(ren, files / "Ren v2.glb");
    EXPECT_EQ(add(files / "Ren v2.glb").profile, ofModel);
    std::filesystem::copy(files / "Ren v2.glb", files / "Twin.glb");
    EXPECT_TRUE(add(files / "Twin.glb").isNew);
}

TEST_F(MyAvatars, AnEditToItsRecipeOutlivesANewLayout) {
    const Package first = exportModel(mia);
    edit(first, "aa", [](Move& move) { move.strength = 0.5; });
    EXPECT_EQ(exportModel(mia).id, first.id) << "The edit needs no upload.";

    const Package second =
        exportModel(mia, {key::kAvatarHead.is(true), key::kAvatarLayout.is("fine")});
    ASSERT_NE(second.layoutId, first.layoutId);
    EXPECT_EQ(moveOf(second, "aa").strength, 0.5);

    edit(second, "ou", [](Move& move) { move.shapes.at(0).shape = "key2"; });
    change(first.profile, {*kWithSmile.begin(), key::kAvatarLayout.is("classic")});
    for (int round = 0; round < 2; ++round) {
        const Package third = exportModel(mia);
        EXPECT_EQ(moveOf(third, "aa").strength, 0.5);
        EXPECT_EQ(moveOf(third, "ou").shapes.at(0).shape, "key2");
        EXPECT_EQ(moveOf(third, "smile").shapes.at(0).shape, "key1");
    }
    EXPECT_EQ(moveOf(exportModel(ren), "aa").strength, 1);
}

TEST_F(MyAvatars, AnExportByHandReplacesNoOtherAvatarsPackage) {
    const Package ofMia = exportModel(mia);
    sayWorn(configuration, exportModel(ren, kWithHead).profile);
    const Path recipe = files.write("recipe.json", formatRecipe(recipeOf(ofMia)));
    EXPECT_EQ(exportWith({.files = {}, .choices = {.recipe = recipe}}).id, ofMia.id);
    const Package unlisted =
        exportWith({.files = {}, .choices = {{"Body"}}, .leavesOutModel = true});
    EXPECT_EQ(unlisted.folder(), "Assets/Facewire");
    EXPECT_EQ(unlisted.profile, "");
    EXPECT_FALSE(unlisted.upload().hasHead);
}

TEST_F(MyAvatars, AnOldUploadIsFlaggedUntilItsExportIsRestored) {
    const Package old = exportModel(mia);
    wear("a", old.upload());
    configuration.set({*kWithSmile.begin(), key::kStrengthMouth.is(2)});
    EXPECT_TRUE(describeAvatar(configuration, old.profile).isChangedSinceExport);
    EXPECT_THAT(symptomsOf(old.upload()), ElementsAre());

    const Package latest = exportModel(mia, kWithHead);
    EXPECT_FALSE(describeAvatar(configuration, old.profile).isChangedSinceExport);
    EXPECT_EQ(wear("a", old.upload()), (Wearing{old.profile, old.id, true, true}));
    EXPECT_THAT(symptomsOf(old.upload()), ElementsAre(Symptom::OldUpload));
    EXPECT_THAT(symptomsOf(latest.upload()), ElementsAre());

    restoreExport(configuration, old.profile, old.id, files / "again.unitypackage");
    EXPECT_TRUE(readFile(files / "again.unitypackage") == readFile(old.file));
    EXPECT_THAT(symptomsOf(old.upload()), ElementsAre());
    EXPECT_FALSE(describeAvatar(configuration, old.profile).isChangedSinceExport);
    EXPECT_EQ(settings().strengths.mouth, 2);
    EXPECT_EQ(exportModel(mia).id, old.id);
    EXPECT_EQ(describeAvatar(configuration, old.profile).exports.size(), 2);
}

TEST_F(MyAvatars, UndoingARestoreKeepsAnExportThatCameAfterIt) {
    const Package old = exportModel(mia);
    exportModel(mia, kWithHead);
    UndoHistory history;
    history.add(configuration.record([&] { restoreExport(configuration, old.profile, old.id); }),
                "");
    const Package latest = exportModel(mia, kWithSmile);
    history.undo(configuration, "");
    EXPECT_EQ(describeAvatar(configuration, old.profile).current, latest.id);
    EXPECT_EQ(exportsOf(configuration, old.profile).size(), 3);
}

TEST_F(MyAvatars, TwoWithOneLayoutAreToldApart) {
    std::vector<Package> packages;
    for (const std::string name : {"One", "Two"}) {
        const TestModel model{
            {"Armature"},
            {name, TestNode::Kind::Mesh, {"eyeBlinkLeft", "eyeBlinkRight", "jawOpen"}}};
        packages.push_back(exportModel(files.write(name + ".glb", glb(model))));
    }
    ASSERT_EQ(packages[0].layoutId, packages[1].layoutId);
    for (const Package& package : packages) {
        EXPECT_EQ(wear("new " + package.id, package.upload()),
                  (Wearing{package.profile, package.id, true, false}));
    }
    EXPECT_EQ(wear("a stranger's", {true, packages[0].layoutId}).exportId, "");
}

TEST_F(MyAvatars, WithNoListOfParametersTheUserSaysWhichIsWorn) {
    const Package old = exportModel(mia);
    const Package ofMia = exportModel(mia, kWithSmile);
    useIfNoneIsWorn(configuration, ofMia.profile, "");
    const Package ofRen = exportModel(ren);
    useIfNoneIsWorn(configuration, ofRen.profile, "");
    wear("a", kNotListed);
    EXPECT_EQ(layoutSent(), ofMia.layoutId) << "Another's export does not stop the face.";

    wear("b", kNotListed);
    sayWorn(configuration, ofRen.profile);
    EXPECT_EQ(wear("b", kNotListed), (Wearing{ofRen.profile, ofRen.id, false, false}));
    EXPECT_EQ(layoutSent(), ofRen.layoutId);
    EXPECT_EQ(wear("a", kNotListed).exportId, ofMia.id);
    sayWorn(configuration, ofMia.profile, old.id);
    EXPECT_EQ(wear("a", kNotListed), (Wearing{ofMia.profile, old.id, false, true}));

    restart();
    wear("b", kNotListed);
    EXPECT_EQ(layoutSent(), ofRen.layoutId);
    wear("a", kNotListed);
    EXPECT_EQ(layoutSent(), old.layoutId);
    EXPECT_THAT(errorOf([&] { sayWorn(configuration, ofRen.profile, old.id); }),
                HasSubstr("has no export"));
}

TEST_F(MyAvatars, AChoiceMadeWhileClosedHoldsForTheAvatarLastWorn) {
    wear("a", kNotListed);
    const Package package = exportModel(mia);
    exportModel(ren);
    restart();
    giveToLastWorn(configuration, package.profile);
    EXPECT_EQ(wear("a", kNotListed).exportId, package.id);
}

TEST_F(MyAvatars, AListThatComesLateEndsTheGuess) {
    const Package package = exportModel(mia);
    useIfNoneIsWorn(configuration, package.profile, "");
    EXPECT_EQ(wear("public", kNotListed).profile, package.profile);
    EXPECT_NE(wear("public", kWithoutDecoder).profile, package.profile);
}

TEST_F(MyAvatars, ARemovedOneLeavesItsUploadAFaceAndComesBackByUndo) {
    const Package package = exportModel(mia);
    wear("a", package.upload());
    const Edits edits =
        configuration.record([&] { removeAvatar(configuration, package.profile, "a"); });
    EXPECT_THAT(names(), ElementsAre());
    EXPECT_TRUE(LayoutStore(configuration.folder()).hasRecipe(package.layoutId));
    configuration.perform(reversed(edits));
    EXPECT_EQ(wear("a", package.upload()), (Wearing{package.profile, package.id, true, false}));
}

TEST_F(MyAvatars, ARenameThatIsRefusedOrFindsTheDiskFullChangesNothing) {
    const Package package = exportModel(mia);
    add(ren);
    wear("a", package.upload());
    for (const char* name : {"", " ", "REN", "Default", "two\nlines"}) {
        EXPECT_THROW(renameAvatar(configuration, package.profile, name), UserError) << name;
    }
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const auto makeRoom = qScopeGuard([&] {
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
        });
        const rlimit full{0, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        EXPECT_THROW(renameAvatar(configuration, package.profile, "Other"), UserError);
    }
    for (int round = 0; round < 2; ++round) {
        EXPECT_THAT(names(), ElementsAre("Mia", "Ren"));
        EXPECT_EQ(wear("a", package.upload()).exportId, package.id);
        restart();
    }
}

TEST_F(MyAvatars, ACopyGoesOnlyOnceNothingCanBringItsExportBack) {
    const ConfigFolder places = configuration.folder();
    const Package listed = exportModel(mia);
    const Package removed = exportModel(ren);
    removeAvatar(configuration, removed.profile, "");
    const Date today = QDateTime::currentSecsSinceEpoch();
    const Date nextYear = QDateTime::currentDateTime().addYears(1).toSecsSinceEpoch();
    pruneKeptPackages(places, nextYear);
    EXPECT_TRUE(keptExport(places, removed.id));

    std::filesystem::remove_all(places.deleted());
    pruneKeptPackages(places, today);
    EXPECT_TRUE(keptExport(places, removed.id));

    const Path usersOwn = folder.write("exports/mine.unitypackage", readFile(removed.file));
    now = nextYear;
    exportModel(mia, kWithHead);
    EXPECT_FALSE(isPresent(keptPackage(places, removed.id)));
    EXPECT_TRUE(LayoutStore(places).hasRecipe(removed.layoutId));
    EXPECT_TRUE(keptExport(places, listed.id));
    EXPECT_TRUE(isPresent(usersOwn));
}

TEST_F(MyAvatars, IsNotSharedWithoutItsEdits) {
    const Package package = exportModel(mia);
    folder.write("recipes/" + package.layoutId + ".json", "{,");
    EXPECT_THAT(errorOf([&] { shareAvatar(configuration, package.profile, files / "Mia.json"); }),
                HasSubstr("not valid JSON"));
}

TEST_F(MyAvatars, AProfileWithOnlyTuningIsListed) {
    folder.write("profiles/Tuned/settings.json",
                 R"({"version": 1, "settings": {"profile.shares": true, "blink.idle_bpm": 12}})");
    folder.write("profiles/Empty/settings.json",
                 R"({"version": 1, "settings": {"profile.shares": true}})");
    restart();
    EXPECT_THAT(names(), ElementsAre("Tuned"));
}

}  // namespace
}  // namespace facewire::test
