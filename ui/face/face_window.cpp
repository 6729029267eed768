#include "ui/face/face_window.h"

#include <QContextMenuEvent>
#include <QMenu>

#include "core/settings/catalogue.h"
#include "ui/face/shown_face.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

// At 30 frames a second this is 14% of a core, and the rest of the program takes about 5%.
constexpr double kMillisecondsOfFaceWindow = 4.6;

constexpr std::chrono::milliseconds kRestBeforeRemembering{300};
constexpr std::chrono::seconds kBetweenSharpenings{3};

// In the order of WindowSettings::FaceWindow::Colour. The first three are OBS's own key colours.
constexpr std::array<QRgb, 5> kPlainBackdrops{0xff00ff00, 0xff0099ff, 0xffff00ff, 0xff000000,
                                              0xffffffff};

constexpr std::array<QSize, 3> kOfferedSizes{{{480, 480}, {720, 720}, {1280, 720}}};

}  // namespace

FaceWindow::FaceWindow(Controller& controller)
    : FaceView(std::make_shared<picture::Painter>(), kMillisecondsOfFaceWindow),
      controller_(controller) {
    setObjectName("face-window");
    setWindowTitle(kFaceWindowTitle);
    // OBS cannot capture a minimised window, so there is no button for that.
    setWindowFlags(Qt::Window | Qt::CustomizeWindowHint | Qt::WindowTitleHint |
                   Qt::WindowSystemMenuHint | Qt::WindowMaximizeButtonHint |
                   Qt::WindowCloseButtonHint);
    const Setting& side = findSetting(key::kFaceWindowWidth);
    setMinimumSize(qRound(side.min), qRound(side.min));
    setMaximumSize(qRound(side.max), qRound(side.max));

    rememberSoon_.setSingleShot(true);
    rememberSoon_.setInterval(kRestBeforeRemembering);
    rememberSoon_.callOnTimeout(this, &FaceWindow::remember);
    sharpening_.callOnTimeout(this, &FaceView::trySharper);
    sharpening_.start(kBetweenSharpenings);
    onMoved = [this] { rememberSoon_.start(); };
    controller.onSettings(this, [this] { followSettings(); });
    followFace(controller, *this, Onlooker::Stream);
}

void FaceWindow::followSettings() {
    const WindowSettings::FaceWindow& wanted = controller_.settings().window.face;
    setPlainBackdrop(kPlainBackdrops.at(static_cast<std::size_t>(wanted.colour)));
    // Otherwise the user is changing it, and the settings are behind.
    if (!rememberSoon_.isActive()) {
        setCamera({static_cast<float>(wanted.zoom), static_cast<float>(wanted.turn),
                   static_cast<float>(wanted.tilt)});
    }
    if (const QSize wantedSize(qRound(wanted.width), qRound(wanted.height));
        wantedSize != rememberedSize_) {
        rememberedSize_ = wantedSize;
        resize(wantedSize);
    }
    if (wanted.isOpen != isVisible()) {
        setVisible(wanted.isOpen);
    }
}

void FaceWindow::remember() {
    rememberSoon_.stop();
    rememberedSize_ = size();
    const auto rounded = [](double value) { return std::round(100 * value) / 100; };
    controller_.set(SettingValues{key::kFaceWindowWidth.is(width()),
                                  key::kFaceWindowHeight.is(height()),
                                  key::kFaceWindowZoom.is(rounded(camera().zoom)),
                                  key::kFaceWindowTurn.is(rounded(camera().turn)),
                                  key::kFaceWindowTilt.is(rounded(camera().tilt))});
}

// The controls are here, since anything drawn in the window would be on stream.
void FaceWindow::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addChoice = [&](const QString& title, bool isChosen, const Action& choose) {
        QAction* entry = menu->addAction(title, this, choose);
        entry->setCheckable(true);
        entry->setChecked(isChosen);
    };
    const Setting& colour = findSetting(key::kFaceWindowColour);
    for (const std::string& name : colour.choices) {
        addChoice(choiceLabel(colour.key, name),
                  colour.get(controller_.settings()) == SettingValue(name),
                  [this, name] { controller_.set(key::kFaceWindowColour, name); });
    }
    menu->addSeparator();
    for (const QSize& offered : kOfferedSizes) {
        addChoice(QString("%1 × %2").arg(offered.width()).arg(offered.height()), offered == size(),
                  [this, offered] {
                      showNormal();
                      resize(offered);
                  });
    }
    menu->addSeparator();
    menu->addAction(Ui::tr("Reset view"), this, &FaceView::resetCamera);
    menu->popup(event->globalPos());
}

bool FaceWindow::event(QEvent* event) {
    const bool handled = FaceView::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide) {
        controller_.setFaceWindowShown(type == QEvent::Show);
    } else if (type == QEvent::Resize && size() != rememberedSize_) {
        rememberSoon_.start();
    } else if (type == QEvent::Close) {
        remember();
        controller_.set(key::kFaceWindowOpen, false);
    }
    return handled;
}

}  // namespace facewire::ui
