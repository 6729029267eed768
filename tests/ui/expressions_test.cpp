#include <QListWidget>
#include <QSlider>

#include "core/workflows/export_package.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/support/made_project.h"
#include "tests/ui/window_fixture.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;

// The user wears an upload with the expressions Joy and Smile, and has its prefab.
class ExpressionCards : public Window {
protected:
    void openWearingIt(const QString& page) {
        Configuration configuration(folder / "config",
                                    {key::kAvatarModel.is(utf8(MadeProject().writeTo(folder)))});
        exportPackage(configuration, {.files = {folder / "mia.unitypackage"}});
        layout = LayoutStore(configuration.folder()).find("auto");
        query.avatar = decoderAvatar(layout);
        std::erase_if(query.avatar.inputs.value(),
                      [](const AvatarInput& one) { return !one.name.starts_with("Facewire/"); });
        query.avatar.inputs.value().push_back(inputNamed("Outfit", AvatarInput::Type::Int));
        query.avatar.inputs.value().push_back(inputNamed("Ears", AvatarInput::Type::Bool));
        folder.write("home/" + kVrchatFolder + "output_log_1.txt", query.logLine());
        open(page);
        ASSERT_TRUE(eventually([&] {
            return !service.value().status().route.isGuess && controller.value().avatar().opened();
        }));
    }

    bool vrchatHas(const std::string& parameter, double value, const Face& face = {}) {
        return eventually([&] {
            phone.show(face);
            return vrchat.parameter(parameter) == value;
        });
    }

    void select(const QString& gallery, const QString& name) {
        find<QListWidget>(gallery).findItems(name, Qt::MatchExactly).at(0)->setSelected(true);
    }

    QStringList titles() {
        QStringList all;
        for (const QListWidgetItem* item :
             find<QListWidget>("expression-gallery").findItems("", Qt::MatchContains)) {
            all.append(item->text());
        }
        return all;
    }

    FakeOscQuery query{vrchat.port(), plainAvatar()};
    Layout layout;
};

TEST_F(ExpressionCards, HoldOneByItsPictureAndLetALaughBringIt) {
    openWearingIt("Show");
    EXPECT_TRUE(
        eventually([&] { return !find<QAbstractButton>("hold/avatar/smile").icon().isNull(); }));
    click("hold/avatar/smile");
    EXPECT_TRUE(vrchatHas(layout.expressionParameter(), 2));
    click("hold/avatar/smile");
    EXPECT_TRUE(vrchatHas(layout.expressionParameter(), 0));

    EXPECT_TRUE(shows("Laughing → Joy"));
    const QImage atRest = find("meter/laugh").grab().toImage();
    click("trigger.suggested");
    const Face laugh =
        faceWith({{shape::MouthSmileLeft, 1}, {shape::MouthSmileRight, 1}, {shape::JawOpen, 0.5}});
    EXPECT_TRUE(vrchatHas(layout.expressionParameter(), 1, laugh));
    EXPECT_NE(find("meter/laugh").grab().toImage(), atRest);

    click("advanced/trigger.laugh");
    choose("trigger.laugh.expression", "No expression");
    EXPECT_TRUE(vrchatHas(layout.expressionParameter(), 0, laugh));
}

TEST_F(ExpressionCards, OfferTheAvatarsParametersToTriggersAndHotkeys) {
    openWearingIt("Show");
    click("advanced/trigger.tongue");
    auto& list = find<QComboBox>("trigger.tongue.parameter/list");
    ASSERT_TRUE(eventually([&] { return list.count() == 2; }));
    press("trigger.tongue.parameter/list", Qt::Key_Down);
    EXPECT_TRUE(vrchatHas("Ears", 1, faceWith({{shape::TongueOut, 1}})));

    choose("hotkey-action", "Set a parameter");
    auto& offered = find<QComboBox>("hotkey-parameter/list");
    ASSERT_TRUE(eventually([&] { return offered.count() == 2; }));
    const QPointF arrow(offered.width() - 14, offered.height() / 2.);
    QMouseEvent onArrow(QEvent::MouseButtonPress, arrow, arrow, Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(&offered, &onArrow);
    EXPECT_TRUE(offered.view()->isVisible());
    offered.hidePopup();
    offered.setCurrentIndex(1);
    click("hotkey-keys");
    press("hotkey-keys", Qt::Key_F9);
    EXPECT_EQ(controller->settings().show.hotkeys, "F9=set/Outfit=1");
    service->act("set/Outfit=1");
    EXPECT_TRUE(vrchatHas("Outfit", 1));
}

TEST_F(ExpressionCards, CombineRenameAndDelete) {
    openWearingIt("Avatars");
    click("new-expression");
    type("expression-name", "joy");
    select("expression-shapes", "brow_sad");
    select("expression-shapes", "eye_half");
    find<QSlider>("expression-weight/eye_half").setValue(40);
    click("save-expression");
    EXPECT_TRUE(shows("belongs to the expression \"Joy\""));
    type("expression-name", "Shy");
    click("save-expression");
    EXPECT_THAT(titles(), ElementsAre("Shy", "Joy", "Smile"));
    EXPECT_EQ(controller->avatar().draft().expressions.at(0).shapes.at(1).weight, 0.4F);

    select("expression-gallery", "Joy");
    click("edit-expression");
    type("expression-name", "Yay");
    click("save-expression");
    select("expression-gallery", "Smile");
    service->act("hold/smile");
    ASSERT_TRUE(vrchatHas(layout.expressionParameter(), 2));
    click("delete-expression");
    EXPECT_TRUE(vrchatHas(layout.expressionParameter(), 0));
    EXPECT_THAT(titles(), ElementsAre("Shy", "Yay"));
    service->act("hold/yay");
    EXPECT_TRUE(vrchatHas(layout.expressionParameter(), 1)) << "a new name needs no upload";
    click("restore-expressions");
    EXPECT_THAT(titles(), ElementsAre("Shy", "Yay", "Smile"));
}

}  // namespace
}  // namespace facewire::test
