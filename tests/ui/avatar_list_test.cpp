#include <QListWidget>
#include <QSlider>

#include "core/settings/catalogue.h"
#include "tests/support/made_assets.h"
#include "tests/ui/window_fixture.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class MyAvatars : public Window {
protected:
    void add(const std::string& name, const TestModel& model = drawableFace()) {
        drop(folder.write(name + ".glb", glb(model)));
        ASSERT_TRUE(eventually([&] {
            return controller->selected().opened() && selectedName() == name;
        })) << shownText();
    }

    std::string selectedName() { return controller->selected().settings().avatar.name; }

    std::vector<std::string> tiles() {
        std::vector<std::string> captions;
        for (const QListWidgetItem* tile :
             find<QListWidget>("avatar-list").findItems("", Qt::MatchContains)) {
            captions.push_back(tile->text().simplified().toStdString());
        }
        return captions;
    }

    void pickFrom(const QString& gallery, int index) {
        find<QListWidget>(gallery).setCurrentRow(index);
        press(gallery, Qt::Key_Space);
    }

    void exportIt() {
        click("export");
        find("exported");
    }

    bool comesOnScreen(const QString& name) {
        return eventually([&] { return isOnScreen(find(name)); });
    }
};

TEST_F(MyAvatars, ASecondOneIsAddedAndEditedWithoutTouchingTheOneOnStage) {
    open("Avatars");
    add("Mia");
    exportIt();
    EXPECT_TRUE(comesOnScreen("exported"));
    const std::string mia = readFile(platform.exportFolder / "Facewire Mia.unitypackage");
    const std::string sent = service->setup().layout->id;

    add("Ren", drawableFace(30));
    EXPECT_THAT(tiles(), ElementsAre("Mia In use", "Ren"));
    EXPECT_THAT(shownText(), Not(HasSubstr("Exported")));
    find<QSlider>("move/smile/strength").setValue(10);
    click("avatar.head");
    exportIt();
    EXPECT_TRUE(shows("From Assets > Facewire Ren, drag"));
    EXPECT_TRUE(controller->selected().settings().avatar.head);
    EXPECT_FALSE(service->settings().avatar.head);
    EXPECT_EQ(service->settings().strengths.ofSlot[slot::Smile], 1);
    EXPECT_EQ(service->setup().layout->id, sent);
    EXPECT_EQ(controller->avatar().opened()->study.file.filename(), "Mia.glb");
    EXPECT_TRUE(readFile(platform.exportFolder / "Facewire Mia.unitypackage") == mia);

    find<QListWidget>("avatar-list").setCurrentRow(0);
    EXPECT_EQ(find<QSlider>("move/smile/strength").value(), 20);
    EXPECT_FALSE(find<QAbstractButton>("avatar.head").isChecked());
    find<QListWidget>("avatar-list").setCurrentRow(1);
    click("say-worn");
    EXPECT_THAT(tiles(), ElementsAre("Mia", "Ren In use"));
    EXPECT_EQ(service->settings().strengths.ofSlot[slot::Smile], 0.5);
}

TEST_F(MyAvatars, TheDetailThatIsChosenForTheOneInUseIsItsOwn) {
    open("Avatars");
    add("Mia");
    exportIt();
    add("Ren");
    find<QListWidget>("avatar-list").setCurrentRow(0);
    click("advanced/avatar.");
    auto& detail = find<QComboBox>("avatar.layout");
    detail.setCurrentIndex(detail.findData("classic"));
    EXPECT_EQ(service->settings().avatar.layout, "classic");
    find<QListWidget>("avatar-list").setCurrentRow(1);
    EXPECT_EQ(controller->selected().settings().avatar.layout, "fine");
}

TEST_F(MyAvatars, TheFirstThatIsExportedComesIntoUse) {
    open("Avatars");
    add("Mia");
    add("Ren");
    find<QListWidget>("avatar-list").setCurrentRow(0);
    find("moves-card");
    exportIt();
    EXPECT_THAT(tiles(), ElementsAre("Mia In use", "Ren"));
}

TEST_F(MyAvatars, OneIsRenamedSharedRemovedAndBroughtBackByItsPackage) {
    open("Avatars");
    add("Mia");
    exportIt();
    const std::string layout = service->setup().layout->id;
    type("avatar-name", "<b>ミア</b>");
    EXPECT_THAT(tiles(), ElementsAre("<b>ミア</b> In use"));
    picked = folder / "shared.json";
    click("share-avatar");
    EXPECT_THAT(readFile(picked), testing::AllOf(HasSubstr("ミア"), Not(HasSubstr("Mia.glb"))));
    click("remove-avatar");
    EXPECT_EQ(visible("avatar-list"), nullptr);
    click("undo");
    EXPECT_EQ(tiles().size(), 1);

    window.reset();
    controller.reset();
    service.reset();
    std::filesystem::remove_all(folder / "config");
    open("Avatars");
    drop(platform.exportFolder / "Facewire Mia.unitypackage");
    EXPECT_TRUE(shows("To see it here and to export it, drop in its prefab."));
    EXPECT_EQ(service->setup().layout->id, layout);
}

TEST_F(MyAvatars, AnOldUploadIsFlaggedUntilItsExportIsRestored) {
    open("Avatars");
    add("Mia");
    exportIt();
    const QString first = qt(controller->shelf().selectedEntry()->current);
    click("avatar.head");
    EXPECT_TRUE(shows("Changed since the last export"));
    exportIt();
    click("exports");
    click("export/" + first + "/worn");
    EXPECT_TRUE(shows("The upload that you wear is out of date"));
    EXPECT_THAT(tiles(), ElementsAre("Mia Out of date"));
    click("export/" + first + "/restore");
    EXPECT_TRUE(shows("Restored"));
    EXPECT_THAT(tiles(), ElementsAre("Mia In use"));
    EXPECT_FALSE(find<QAbstractButton>("avatar.head").isChecked());
}

TEST_F(MyAvatars, ADoubtfulMoveIsAQuestionThatOnePictureAnswers) {
    TestModel model = drawableFace();
    for (Offset& offset : shapeOf(model, "mouth_frown")) {
        offset.by = offset.by * 0.18F;
    }
    renameShape(model, "mouth_frown", "Key 9");
    open("Avatars");
    add("Mia", model);
    ASSERT_TRUE(shows("Which face shows"));
    pickFrom("question/frown", 0);
    EXPECT_TRUE(eventually([&] { return visible("question/frown") == nullptr; }));
    EXPECT_THAT(namesOf(targetsOfSlot(controller->selected().draft().moves, slot::Frown)),
                ElementsAre("Key 9"));
}

TEST_F(MyAvatars, ThePickerOpensOnScreenStaysPutAfterAPickAndClosesOnEsc) {
    open("Avatars");
    add("Mia");
    exportIt();
    click("move/blink/change");
    click("move/smile/change");
    ASSERT_TRUE(comesOnScreen("no-shapes"));
    EXPECT_FALSE(find<QAbstractButton>("move/blink/change").isChecked());
    auto& gallery = find<QListWidget>("shape-gallery");
    const QPoint before = gallery.mapToGlobal(QPoint());
    gallery.findItems("cat_mouth", Qt::MatchExactly).at(0)->setSelected(true);
    ASSERT_TRUE(shows("Changed since the last export"));
    EXPECT_FALSE(eventually([&] { return gallery.mapToGlobal(QPoint()) != before; }, 0.3));
    EXPECT_EQ(find<QAbstractButton>("move/smile/change").shortcut(), QKeySequence(Qt::Key_Escape));
    click("move/smile/change");
    EXPECT_EQ(visible("shape-gallery"), nullptr);
}

TEST_F(MyAvatars, AnExportOutlastsAResizeAndAChangeOfLanguage) {
    open("Avatars");
    add("Mia");
    click("avatar.head");
    click("export");
    window->resize(900, 500);
    controller->set(SettingValues{{"window.language", std::string("ja")}});
    ASSERT_TRUE(shows("あなたのアバター"));
    find("exported");
    EXPECT_TRUE(isPresent(platform.exportFolder / "Facewire Mia.unitypackage"));
    EXPECT_THAT(shownText(), HasSubstr("Use Auto-Footsteps"));
}

TEST_F(MyAvatars, AFailedExportShowsUnderItsOwnAvatarAlone) {
    folder.write("Documents", "A file is in the folder's way.");
    open("Avatars");
    add("Mia");
    add("Ren");
    auto& list = find<QListWidget>("avatar-list");
    click("export");
    list.setCurrentRow(0);
    EXPECT_TRUE(shows("Ren was not exported"));
    EXPECT_THAT(shownText(), Not(HasSubstr("The package was not exported")));
    list.setCurrentRow(1);
    EXPECT_TRUE(shows("The package was not exported"));
}

TEST_F(MyAvatars, AQuestVersionThatGetsNoPackageIsMentioned) {
    open("Avatars");
    add("Mia");
    controller->editSelected({{key::kAvatarQuestModel.is(utf8(folder / "gone.prefab"))}});
    exportIt();
    EXPECT_THAT(shownText(), HasSubstr("There is no new package for the Quest version"));
    EXPECT_THAT(shownText(), Not(HasSubstr("Use Auto-Footsteps")));
}

TEST_F(MyAvatars, CancelAlsoStopsTheReaderOfTheAvatarInUse) {
    open("Avatars");
    add("Mia");
    open({});
    ui::OwnAvatar& selected = controller->shelf().selected();
    selected.wake();
    ASSERT_EQ(&selected.work(), &controller->avatar().work());
    selected.cancel();
    EXPECT_TRUE(controller->avatar().work().isCancelled());
    ASSERT_TRUE(eventually([&] { return !selected.work().isBusy(); }));
    click("page/Avatars");
    add("Mia");
}

TEST_F(MyAvatars, ACancelAfterTheLastProgressAddsNothing) {
    open("Avatars");
    add("Mia");
    picked = folder / "shared.json";  // It is read with no report of progress at all.
    click("share-avatar");
    click("remove-avatar");
    ui::AvatarShelf& shelf = controller->shelf();
    shelf.add(picked);
    shelf.cancelAdding();
    ASSERT_TRUE(eventually([&] { return !shelf.adding().isBusy(); }));
    EXPECT_TRUE(shelf.avatars().empty());
}

TEST_F(MyAvatars, TheyAreListedOnceAfterADrag) {
    open("Avatars");
    add("Mia");
    auto& strength = find<QSlider>("move/smile/strength");
    int listings = 0;
    QObject counter;
    QObject::connect(&controller->shelf(), &ui::AvatarShelf::changed, &counter,
                     [&] { ++listings; });
    for (const int steps : {19, 18, 17}) {
        strength.setValue(steps);
    }
    EXPECT_EQ(listings, 0);
    EXPECT_TRUE(eventually([&] { return listings > 0; }));
}

TEST_F(MyAvatars, ANativeExportIsOfferedNoDetail) {
    open("Avatars");
    add("Mia");
    click("advanced/avatar.");
    find("start-fit");
    click("avatar.native");
    EXPECT_EQ(visible("start-fit"), nullptr);
    EXPECT_EQ(visible("avatar.layout"), nullptr);
}

TEST_F(MyAvatars, OfASceneWithSeveralTheUserPicksOneByItsPicture) {
    std::string avatars;
    for (const auto& [id, name] : {std::pair(100, "Mia"), std::pair(200, "Ren")}) {
        avatars += instanceOf("Mia.fbx", {{kModelRoot, "m_Name", name}}, id) +
                   madeStripped(1, id + 1, kModelRoot, id) + madeDescriptor(id + 2, id + 1);
    }
    MadeProject project;
    project.files["Stage.unity"] = unityFile(avatars);
    project.writeTo(folder);
    open("Avatars");
    drop(folder / "Assets/ミア/unity/Stage.unity");
    EXPECT_EQ(find<QListWidget>("candidates").count(), 2);
    EXPECT_TRUE(controller->shelf().avatars().empty());
    pickFrom("candidates", 1);
    EXPECT_TRUE(shows("Stage.unity > Ren"));
    EXPECT_EQ(controller->selected().opened()->study.avatarName, "Ren");
    EXPECT_EQ(visible("candidates"), nullptr);
}

}  // namespace
}  // namespace facewire::test
