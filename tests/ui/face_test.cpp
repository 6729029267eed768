#include <QMenu>

#include "tests/support/made_project.h"
#include "tests/ui/window_fixture.h"
#include "ui/face/face_window.h"

namespace facewire::test {
namespace {

const Face kWideSmile = faceWith({{shape::MouthSmileLeft, 1}, {shape::MouthSmileRight, 1}});
const Face kTurnedHead = faceWith({{kShapeCount + angle::HeadYaw, 25}});

// Without a model, the faces are cartoons.
class LiveFaces : public Window {
protected:
    void openStill(SettingValues settings = {}) {
        faceWindow.reset();
        settings.merge(
            SettingValues{{"idle.enabled", false}, {"blink.mode", std::string("never")}});
        open("My face", settings);
        faceWindow.emplace(*controller);
    }

    ui::FaceView& view(const QString& name) { return dynamic_cast<ui::FaceView&>(find(name)); }

    // While the tracker shows that face.
    bool comesToDiffer(QWidget& widget, const QImage& before, const Face& face) {
        return eventually([&] {
            phone.show(face);
            return widget.grab().toImage() != before;
        });
    }

    float headShown(bool toOthers, ui::Preview::Extent extent) {
        return controller->preview()
            .shown(toOthers, extent, service->settings().avatar.head)
            .face.angles[angle::HeadYaw];
    }

    static void scroll(QWidget& widget, int notches) {
        QWheelEvent event({}, {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&widget, &event);
    }

    static void drag(QWidget& widget, const QPointF& by) {
        QMouseEvent down(QEvent::MouseButtonPress, {}, {}, Qt::LeftButton, Qt::LeftButton, {});
        QMouseEvent move(QEvent::MouseMove, by, by, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &down);
        QApplication::sendEvent(&widget, &move);
    }

    std::optional<ui::FaceWindow> faceWindow;
};

TEST_F(LiveFaces, ZoomAndTurnTogetherAndGoBack) {
    openStill();
    ASSERT_TRUE(shows("Drag to turn, scroll to zoom"));
    const QImage before = view("others-see").grab().toImage();
    scroll(view("you-see"), 100);
    drag(view("you-see"), {40, 0});
    EXPECT_EQ(view("others-see").camera().zoom, 3);
    EXPECT_GT(view("others-see").camera().turn, 10);
    EXPECT_NE(view("others-see").grab().toImage(), before);
    click("reset-view");
    EXPECT_TRUE(view("others-see").hasUsualCamera());
    EXPECT_EQ(visible("reset-view"), nullptr);
}

TEST_F(LiveFaces, TurnTheirHeadsOnlyWhenAHeadIsExported) {
    using enum ui::Preview::Extent;
    openStill();
    ASSERT_TRUE(eventually([&] {
        phone.show(kTurnedHead);
        return controller->preview().viewerFace().angles[angle::HeadYaw] > 10;
    }));
    for (const bool isExported : {false, true}) {
        controller->set(key::kAvatarHead, isExported);
        for (const ui::Preview::Extent extent : {Sent, Drafted, Whole, Tracked}) {
            EXPECT_EQ(headShown(false, extent) != 0, isExported);
            EXPECT_EQ(headShown(true, extent) != 0, isExported);
        }
    }
}

TEST_F(LiveFaces, ShowTheMouthDuringACaptureThoughItIsNotSent) {
    openStill({{"output.route", std::string("eyes")}});
    ASSERT_TRUE(shows("takes only gaze and blink", Face()));
    ASSERT_TRUE(eventually([&] {
        phone.show(kWideSmile);
        return controller->history().latest().output.face.weights[shape::MouthSmileLeft] > 0.5F &&
               controller->chain().phone == Chain::Phone::Streaming;
    }));
    EXPECT_EQ(controller->preview().shown(false, ui::Preview::Extent::Sent, false).face, Face());
    const QImage own = view("you-see").grab().toImage();
    const QImage others = view("others-see").grab().toImage();
    click("capture-range");
    EXPECT_TRUE(comesToDiffer(view("you-see"), own, kWideSmile));
    EXPECT_TRUE(comesToDiffer(view("others-see"), others, kWideSmile));
    EXPECT_TRUE(shows("as the tracker sees it", kWideSmile));
    click("cancel-capture");
    EXPECT_FALSE(controller->preview().isCapturing());
}

TEST_F(LiveFaces, TheWindowForObsMovesOnAPlainColourWhileTheMainOneIsHidden) {
    openStill();
    EXPECT_FALSE(faceWindow->isVisible());
    click("face_window.open");
    ASSERT_TRUE(faceWindow->isVisible());
    window->hide();
    const QImage rest = faceWindow->grab().toImage();
    EXPECT_EQ(rest.size(), QSize(720, 720));
    EXPECT_EQ(rest.pixel(0, 0), 0xff00ff00);
    EXPECT_EQ(rest.pixel(719, 400), 0xff00ff00);
    EXPECT_TRUE(comesToDiffer(*faceWindow, rest, kWideSmile));
    faceWindow->close();
    EXPECT_FALSE(controller->settings().window.face.isOpen);
}

TEST_F(LiveFaces, TheWindowForObsIsEmptyUntilTheAvatarIsRead) {
    openStill({{"avatar.model", utf8(MadeProject().writeTo(folder))}});
    ASSERT_EQ(controller->avatar().opened(), nullptr);
    const QImage waiting = faceWindow->grab().toImage();
    EXPECT_EQ(waiting.pixel(waiting.rect().center()), 0xff00ff00);
    controller->set(key::kFaceWindowOpen, true);
    EXPECT_TRUE(
        eventually([&] { return faceWindow->grab().toImage().pixel(360, 400) != 0xff00ff00; }));
}

TEST_F(LiveFaces, TheWindowForObsComesBackAsItWasLeft) {
    openStill();
    click("face_window.open");
    QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {}, {});
    QApplication::sendEvent(&*faceWindow, &rightClick);
    auto* menu = faceWindow->findChild<QMenu*>();
    menu->actions().at(2)->trigger();
    menu->close();
    faceWindow->resize(400, 300);
    scroll(*faceWindow, 100);
    ASSERT_TRUE(eventually([&] { return controller->settings().window.face.width == 400; }));
    EXPECT_TRUE(service->undoHistory().nextUndo().empty());

    openStill();
    EXPECT_TRUE(faceWindow->isVisible());
    EXPECT_EQ(faceWindow->size(), QSize(400, 300));
    EXPECT_EQ(faceWindow->camera().zoom, 3);
    faceWindow->setCamera({});
    EXPECT_EQ(faceWindow->grab().toImage().pixel(0, 0), 0xffff00ff);
}

}  // namespace
}  // namespace facewire::test
