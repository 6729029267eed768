#include <QAction>

#include "tests/harness/action_drill.h"
#include "tests/support/made_face.h"
#include "tests/ui/window_fixture.h"
#include "ui/window/tray.h"

namespace facewire::test {
namespace {

class ShowWindow : public Window {
protected:
    void openForDrill() {
        ActionDrill::prepare(folder / "config");
        open("Show", {{"idle.enabled", false}});
    }

    void pressKeys(Qt::Key key, Qt::KeyboardModifiers modifiers) {
        click("hotkey-keys");
        QKeyEvent event(QEvent::KeyPress, key, modifiers);
        QApplication::sendEvent(&find("hotkey-keys"), &event);
    }

    // `at` is a share of the editor's width, and of its height from the bottom.
    void mouse(QEvent::Type type, QPointF at, Qt::MouseButton button = Qt::LeftButton) {
        QWidget& editor = find("shape.mouthSmileLeft.curve/editor");
        const QRectF area = QRectF(editor.rect()).adjusted(10, 10, -10, -10);
        const QPointF place =
            area.bottomLeft() + QPointF(at.x() * area.width(), -at.y() * area.height());
        QMouseEvent event(type, place, place, button, button, {});
        QApplication::sendEvent(&editor, &event);
    }

    void wear(const std::string& id) {
        vrchat.send(oscPort, "/avatar/change", id);
        ASSERT_TRUE(eventually([&] {
            return controller.value().configuration().avatars().find(id) &&
                   service.value().wornAvatar() == id;
        }));
    }

    const Settings& settings() { return controller.value().settings(); }
};

TEST_F(ShowWindow, EachActionComesFromTheWindow) {
    openForDrill();
    click("motions");
    const auto ask = [&](const std::string& text) {
        const QString action = qt(text);
        click(action == "calibrate" ? "page/My face" : "page/Show");
        if (action == "scene/reading") {
            return choose("idle.scene", "Reading");
        }
        click(action == "pause" || action == "resume" ? "pause"
              : action == "recentre"                  ? "do/recentre"
              : action == "calibrate"                 ? "capture-neutral"
                                                      : QString(action).replace("release", "hold"));
    };
    EXPECT_EQ((ActionDrill{phone, vrchat, ask}.run()), "");
}

TEST_F(ShowWindow, EachActionComesFromTheTray) {
    openForDrill();
    const ui::Tray tray(
        *controller, [] {}, [] {});
    const auto ask = [&](const std::string& text) {
        const QString name = text == "pause" || text == "resume"
                                 ? "toggle-pause"
                                 : qt(text).replace("hold", "toggle").replace("release", "toggle");
        auto* entry = tray.menu().findChild<QAction*>(name);
        ASSERT_NE(entry, nullptr) << text;
        entry->trigger();
    };
    EXPECT_EQ((ActionDrill{phone, vrchat, ask}.run()), "");
}

TEST_F(ShowWindow, AnUnknownActionAndAfkAreNamed) {
    open("Home");
    vrchat.send(oscPort, "/facewire/do/<b>dance", true);
    EXPECT_TRUE(shows("There is no action \"<b>dance\""));
    vrchat.send(oscPort, "/avatar/parameters/AFK", true);
    EXPECT_TRUE(shows("VRChat has you as AFK", Face()));
}

TEST_F(ShowWindow, TheDemoIsNeverCalibratedTo) {
    open("Home");
    click("demo");
    click("page/Show");
    click("do/recentre");
    EXPECT_TRUE(shows("this needs your own face"));
    click("dismiss");
    click("page/Avatars");
    click("advanced/avatar.");
    for (const auto& [page, starter] :
         {std::pair("My face", "capture-neutral"), std::pair("Avatars", "start-fit")}) {
        click(QString("page/") + page);
        click(starter);
        EXPECT_TRUE(
            shows("this needs your own face. Stop the demo and connect your tracker first."));
        EXPECT_EQ(visible("cancel-capture"), nullptr);
    }
    EXPECT_TRUE(controller->settings().calibration == CalibrationSettings());
}

TEST_F(ShowWindow, ADemoThatStartsDuringACaptureEndsIt) {
    open("My face");
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.33, faceWith({{shape::JawOpen, 0.33}})));
    click("capture-range");
    std::optional<ActionOutcome> outcome;
    service->act("calibrate", [&](const ActionOutcome& told) { outcome = told; });
    controller->playDemo(true);
    ASSERT_TRUE(eventually([&] { return outcome && visible("cancel-capture") == nullptr; }));
    EXPECT_THAT(outcome.value().words.english(), testing::HasSubstr("The demo is playing"));
    EXPECT_TRUE(shows("The capture did not work"));
    EXPECT_TRUE(controller->settings().calibration == CalibrationSettings());
}

TEST_F(ShowWindow, AHotkeyIsSetByPressingItAndAClashIsShown) {
    std::vector<bool> suspensions;
    platform.suspendHotkeys = [&](bool suspended) { suspensions.push_back(suspended); };
    open("Show");
    pressKeys(Qt::Key_P, Qt::ControlModifier | Qt::AltModifier);
    EXPECT_THAT(suspensions, testing::ElementsAre(true, false));
    choose("hotkey-action", "Hold: Smile");
    pressKeys(Qt::Key_P, Qt::ControlModifier | Qt::AltModifier);
    EXPECT_TRUE(shows("already the hotkey for toggle-pause"));
    pressKeys(Qt::Key_A, {});
    EXPECT_TRUE(shows("could no longer be typed"));
    pressKeys(Qt::Key_1, Qt::KeypadModifier);
    EXPECT_EQ(settings().show.hotkeys, "Ctrl+Alt+P=toggle-pause | Num1=hold/emote/smile");
    service->setOutsideProblems({{Symptom::HotkeyTaken, "Num1"}});
    EXPECT_TRUE(shows("Another program has these keys"));
    click("remove-hotkey/Ctrl+Alt+P");
    EXPECT_EQ(settings().show.hotkeys, "Num1=hold/emote/smile");
    window.reset();
}

TEST_F(ShowWindow, ACurveIsDraggedForBothSidesUntilTheyAreUnlinked) {
    open("My face");
    const Face smile = faceWith({{shape::MouthSmileLeft, 0.25}, {shape::MouthSmileRight, 0.25}});
    const auto curveOf = [&](std::size_t shape) {
        return settings().calibration.shapes[shape].curve;
    };
    click("single-shapes");
    click("shape/mouthSmileLeft/more");
    ASSERT_TRUE(vrchatGets(shape::MouthSmileRight, 0.25, smile));
    mouse(QEvent::MouseButtonPress, {0.4, 0.4});
    mouse(QEvent::MouseMove, {0.3, 0.5});
    mouse(QEvent::MouseMove, {0.25, 0.6});
    mouse(QEvent::MouseButtonRelease, {0.25, 0.6});
    EXPECT_EQ(curveOf(shape::MouthSmileRight), "0:0 0.25:0.6 1:1");
    EXPECT_TRUE(vrchatGets(shape::MouthSmileRight, 0.6, smile));
    EXPECT_TRUE(eventually([&] {
        phone.show(smile);
        const QImage picture = find("shape.mouthSmileLeft.curve/editor").grab().toImage();
        return picture.pixel(10 + (picture.width() - 20) / 4,
                             10 + (picture.height() - 20) * 2 / 5) == ui::colour::kGood;
    })) << "the live value is on the curve";

    click("shape/mouthSmileLeft/linked");
    mouse(QEvent::MouseButtonPress, {0.25, 0.6}, Qt::RightButton);
    EXPECT_EQ(curveOf(shape::MouthSmileLeft), "0:0 1:1");
    EXPECT_EQ(curveOf(shape::MouthSmileRight), "0:0 0.25:0.6 1:1");
    find("shape/mouthSmileRight");
    click("shape/mouthSmileLeft/linked");
    EXPECT_EQ(curveOf(shape::MouthSmileRight), "0:0 1:1");
    click("undo");
    EXPECT_EQ(curveOf(shape::MouthSmileRight), "0:0 0.25:0.6 1:1");
}

TEST_F(ShowWindow, APageAsksWhomItEditsOnceAvatarsCanDiffer) {
    open("My face");
    wear("avtr_1");
    EXPECT_EQ(visible("reach"), nullptr);
    wear("avtr_2");
    choose("blink.mode", "Always");
    choose("reach", "Only avatar");
    press("blink.idle_bpm", Qt::Key_End);
    EXPECT_TRUE(shows("This avatar only"));
    wear("avtr_1");
    EXPECT_EQ(settings().blink.mode, BlinkSettings::Mode::Always);
    EXPECT_EQ(settings().blink.idleBpm, 17);
    EXPECT_EQ(find<QComboBox>("reach").currentText(), "All your avatars");
    wear("avtr_2");
    EXPECT_EQ(settings().blink.idleBpm, 80);
}

TEST_F(ShowWindow, AnExtraShapeIsChosenExportedAndHeld) {
    open("Avatars");
    drop(folder.write("mia.glb", glb(madeFace())));
    click("more-moves");
    click("extra-shapes");
    controller->apply(chooseShapes(settings().avatar, slot::Extras, {{"blush"}}));
    EXPECT_EQ(find<QLabel>("extra-shapes/chosen").text(), "blush");
    click("export");
    find("exported");
    click("page/Show");
    click("hold/shape/blush");
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Shape/extra1") == 1; }));
}

}  // namespace
}  // namespace facewire::test
