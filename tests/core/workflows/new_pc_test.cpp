// An avatar comes back from its package or its project, and from an earlier release's folder.
#include "core/avatar/passes.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/settings/storage/portable_avatar.h"
#include "core/workflows/add_avatar.h"
#include "tests/core/workflows/owner.h"
#include "tests/support/checks.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Path storedFile(const std::string& name) {
    return sourceDir() / "tests/reliability/stored" / name;
}

AddedAvatar addTo(Owner& owner, const Path& file) {
    Warnings warnings;
    const AddedAvatar added =
        isFacewiresFile(file) ? addFacewiresFile(owner.configuration, file, owner.now, warnings)
                              : addAvatar(owner.configuration, file, studyModel(file), owner.now);
    EXPECT_THAT(englishOf(warnings), ElementsAre());
    return added;
}

class NewPc : public testing::Test {
protected:
    NewPc() {
        old.configuration.set({key::kTrackerPhone.is("192.0.2.7")});
        const Package first =
            old.exportModel(model, {key::kAvatarHead.is(true), key::kAvatarUnityName.is("Stage")});
        old.edit(first, "aa", [](Move& move) { move.strength = 0.5; });
        old.change(first.profile,
                   {key::kStrengthMouth.is(2), key::kAvatarChoices.is(R"({"smile": ["key1"]})")});
        package = old.exportModel(model);
    }

    void expectTheFaceBack() {
        const Wearing wearing = fresh.wear("a", package.upload());
        EXPECT_EQ(wearing.exportId, package.id);
        EXPECT_FALSE(wearing.isOutOfDate ||
                     describeAvatar(fresh.configuration, wearing.profile).isChangedSinceExport);
        EXPECT_EQ(fresh.configuration.settings().strengths.mouth, 2);
        EXPECT_TRUE(LayoutStore(fresh.configuration.folder()).find(package.layoutId) ==
                    LayoutStore(old.configuration.folder()).find(package.layoutId));
        EXPECT_EQ(fresh.moveOf(package, "aa").strength, 0.5);
        EXPECT_THAT(fresh.names(), ElementsAre("Mia"));
    }

    Owner old;
    Owner fresh;
    TempDir oldProject;
    TempDir project;
    Path model = Owner::modelIn(oldProject, "Assets/Mia/Mia.glb");
    Path copiedModel = project.write("Assets/Mia/Mia.glb", readFile(model));
    Package package;
};

TEST_F(NewPc, ThePackageBringsTheFaceBackWhileItIsWorn) {
    for (const auto& [guid, file] : package.project.files) {
        EXPECT_THAT(file.content, Not(testing::AnyOf(HasSubstr(utf8(oldProject.path().filename())),
                                                     HasSubstr("Mia.glb"), HasSubstr("192.0.2"))));
    }
    EXPECT_EQ(fresh.wear("a", package.upload()).exportId, "");
    const AddedAvatar added = addTo(fresh, package.file);
    expectTheFaceBack();
    EXPECT_THAT(errorOf([&] { fresh.exportWith({.files = {}, .profile = added.profile}); }),
                HasSubstr("does not have the file"));
    EXPECT_TRUE(readFile(fresh.exportModel(copiedModel).file) == readFile(package.file));
    EXPECT_THAT(fresh.names(), ElementsAre("Mia"));
}

TEST_F(NewPc, TheAvatarsFileInItsProjectDoes) {
    package.importInto(project);
    addTo(fresh, copiedModel);
    expectTheFaceBack();
    EXPECT_TRUE(readFile(fresh.exportModel(copiedModel).file) == readFile(package.file));
    EXPECT_EQ(fresh.exportModel(Owner::modelIn(project, "Assets/Stage.glb")).folder(),
              "Assets/Facewire Stage 2");
}

TEST_F(NewPc, OneOfThePackagesOwnPrefabsDoes) {
    package.importInto(project);
    addTo(fresh, project / (package.folder() + "/Facewire (VRCFury).prefab"));
    expectTheFaceBack();
}

TEST_F(NewPc, APackageOfAnyNameIsRead) {
    for (const std::string name : {"", "mia", "shapell", "ミア 2"}) {
        const Package named = old.exportModel(model, {key::kAvatarUnityName.is(name)});
        EXPECT_EQ(describeAvatar(fresh.configuration, addTo(fresh, named.file).profile).current,
                  named.id);
    }
}

TEST_F(NewPc, AddingItAgainUndoesNoLaterChange) {
    old.edit(package, "aa", [](Move& move) { move.strength = 1; });
    old.configuration.apply({.resets = {key::kStrengthMouth}, .profile = package.profile});
    EXPECT_FALSE(addTo(old, package.file).isNew);
    EXPECT_EQ(old.moveOf(package, "aa").strength, 1);
    EXPECT_EQ(old.configuration.settingsOf(package.profile).strengths.mouth, 1);
}

TEST_F(NewPc, APackageThatCannotTellIsRefusedAndAddsNothing) {
    const Path cut = project.write("cut.unitypackage", readFile(package.file).substr(0, 900));
    EXPECT_THAT(errorOf([&] { addTo(fresh, storedFile("classic.unitypackage")); }),
                HasSubstr("did not yet carry"));
    EXPECT_THROW(addTo(fresh, cut), UserError);
    EXPECT_THAT(fresh.names(), ElementsAre());
}

// 0.2 wrote the folder. Its command line exported face.glb, whose recipe was then edited. The
// profile Ren has a model and an export of its own, as the window left them.
class EarlierFolder : public testing::Test, protected Owner {
protected:
    EarlierFolder() {
        using Copy = std::filesystem::copy_options;
        std::filesystem::copy(storedFile("0.2/exported"), folder.path(),
                              Copy::recursive | Copy::overwrite_existing);
        configuration = Configuration(folder.path());
    }

    TempDir project;
    Path face = project.write("Assets/face.glb", readFile(storedFile("0.2/face.glb")));
    Upload upload{true, "0aecb407"};
};

TEST_F(EarlierFolder, AnExportOfTheCommandLineKeepsItsFolderAndEdits) {
    EXPECT_EQ(exportModel(modelIn(project, "Assets/Other.glb")).folder(), "Assets/Facewire Other");
    const Package package = exportModel(face, {key::kAvatarLayout.is("classic")});
    EXPECT_EQ(package.folder(), "Assets/Facewire");
    EXPECT_EQ(moveOf(package, "aa").strength, 0.5);
    EXPECT_EQ(wear("new", upload), (Wearing{package.profile, upload.layoutId, true, true}));
}

TEST_F(EarlierFolder, TheProjectTellsOfAFolderThatWasNamedByHand) {
    project.write("Assets/Mine/Facewire Stage/Read Me.txt",
                  "Facewire face decoder\nLayout 0aecb407. It");
    EXPECT_EQ(unityNameFor(configuration, {addTo(*this, face).profile}), "Stage");
}

TEST_F(EarlierFolder, TheProjectTellsOfTheHeadThatTheCommandLineAdded) {
    project.write("Assets/Facewire/Read Me.txt",
                  "Facewire face decoder\nLayout 0aecb407. It\n"
                  "   \"Facewire Additive\" into Additive, with Write Defaults left on\n");
    const std::string profile = addTo(*this, face).profile;
    EXPECT_TRUE(exportsOf(configuration, profile).at(0).hasHead);
    EXPECT_FALSE(describeAvatar(configuration, profile).isChangedSinceExport);
    EXPECT_TRUE(exportModel(face).upload().hasHead);
    EXPECT_FALSE(exportModel(face, {key::kAvatarHead.is(false)}).upload().hasHead);
}

TEST_F(EarlierFolder, TheHeadOfAnotherAvatarsExportIsNotTakenOver) {
    project.write("Assets/Facewire Ren/Read Me.txt",
                  "Facewire face decoder\nLayout 141060a9. It\n"
                  "   \"Facewire Additive\" into Additive, with Write Defaults left on\n");
    EXPECT_FALSE(exportModel(face).upload().hasHead);
}

TEST_F(EarlierFolder, AProfileWithAModelBecomesAnAvatarOnce) {
    EXPECT_THAT(englishOf(configuration.takeWarnings()), ElementsAre());
    EXPECT_THAT(names(), ElementsAre("Ren"));
    const StoredAvatar ren = describeAvatar(configuration, "Ren");
    ASSERT_EQ(ren.exports.size(), 1);
    EXPECT_FALSE(ren.isChangedSinceExport);
    EXPECT_EQ(wear("avtr_ren", {true, ren.exports[0].layoutId, "", true}),
              (Wearing{"Ren", ren.current, true, false}));
    EXPECT_EQ(configuration.settings().strengths.smile, 1.5);

    renameAvatar(configuration, "Ren", "Other");
    const Package package = exportModel(modelIn(project, "Assets/ren.glb"));
    EXPECT_EQ(package.folder(), "Assets/Facewire Ren");
    EXPECT_TRUE(package.upload().hasHead);

    configuration.apply({.resets = {key::kAvatarExports}, .profile = "Ren"});
    restart();
    EXPECT_THAT(exportsOf(configuration, "Ren"), ElementsAre());
}

TEST(WornProfile, OfAnEarlierReleaseNamedTheFolderOnlyIfItWasInUseAtTheExport) {
    for (const int hoursLater : {-1, 1}) {
        Owner owner;
        owner.folder.write("avatars.json",
                           R"({"avatars": {"a": {"profile": "Fox", "shares": true}}})");
        const Path settings = owner.folder.write("settings.json", R"({"profile": "Fox"})");
        const ConfigFolder folder = owner.configuration.folder();
        std::filesystem::copy(storedFile("0.2/exported/layouts"), folder.layouts());
        std::filesystem::last_write_time(
            settings, stampOf(folder.lastExported()).written + std::chrono::hours(hoursLater));
        owner.configuration = Configuration(folder.root);
        EXPECT_EQ(
            unityNameFor(owner.configuration, {addTo(owner, storedFile("0.2/face.glb")).profile}),
            hoursLater < 0 ? "Fox" : "");
    }
}

TEST(CopiedProfile, OfAnEarlierReleaseExportsToTheFolderOfItsOriginal) {
    const TempDir dir;
    const std::string values = R"("avatar.model": "Mia.fbx", "avatar.exported": "classic")";
    dir.write("settings.json", "{" + values + "}");
    dir.write("profiles/Upload/settings.json", R"({"profile.shares": true, )" + values + "}");
    LayoutStore({dir.path()}).keepAsLastExported(classicLayout());
    EXPECT_EQ(unityNameFor(Configuration(dir.path()), {"Upload"}), "");
}

TEST(PortableAvatar, DamagedTablesAreNotBlamedOnALayoutFile) {
    const auto refusal = [](const std::string& layout) {
        Warnings warnings;
        const std::string data = R"({"format": "facewire-export", "layout": )" + layout + "}";
        return errorOf([&] { parsePortableAvatar(data, "Mia", warnings); });
    };
    EXPECT_THAT(refusal("{}"), HasSubstr("data in Mia is damaged. Use another copy"));
    EXPECT_THAT(refusal(R"({"version": 99})"), HasSubstr("newer Facewire"));
}

}  // namespace
}  // namespace facewire::test
