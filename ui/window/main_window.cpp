#include "ui/window/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QSystemTrayIcon>
#include <QWindow>

#include "core/settings/storage/backup.h"
#include "ui/guide/guide.h"
#include "ui/model/language.h"
#include "ui/settings/backup_card.h"
#include "ui/window/live_faces.h"
#include "ui/window/notice_list.h"
#include "ui/window/rail.h"

namespace facewire::ui {
namespace {

constexpr QSize kUsualSize(1240, 680);
constexpr QSize kLeastSize(760, 400);

// In a smaller window the rail is narrow, and the faces are small.
constexpr QSize kLeastRoomySize(1080, 540);

bool isCompact(const QSize& size) {
    return size.expandedTo(kLeastRoomySize) != size;
}

// Of the room beside the rail, a page takes what is easy to read, and the faces have the rest.
int pageWidthIn(int room) {
    constexpr int kLeastPageWidth = 520;
    constexpr int kMostPageWidth = 760;
    return std::clamp(room * 3 / 5, kLeastPageWidth, kMostPageWidth);
}

// In the order of PageId.
constexpr std::array kPageBuilders{buildHomePage, buildFacePage, buildAvatarPage, buildShowPage,
                                   buildSettingsPage};

}  // namespace

MainWindow::MainWindow(Controller& controller)
    : controller_(controller), showsGuide_(!controller.settings().window.guideDone) {
    setWindowTitle("Facewire");
    setAcceptDrops(true);
    // Buttons take no focus from the mouse, but any click must finish the text being typed.
    setFocusPolicy(Qt::ClickFocus);
    const QSize room = screen()->availableSize() - QSize(16, 48);
    setMinimumSize(kLeastSize.boundedTo(room));
    resize(kUsualSize.boundedTo(room));
    (new QHBoxLayout(this))->setContentsMargins({});
    build();
    controller.onSettings(this, [this] { followLanguage(); });
    controller.onStatus(this, [this] { followLanguage(); });
}

// Building anew would end a capture, so it waits for that.
void MainWindow::followLanguage() {
    if (translated_ != isTranslated() && !controller_.preview().isCapturing()) {
        translated_ = isTranslated();
        // Later, since the control that chose the language is still at work.
        QTimer::singleShot(0, this, [this] { build(); });
    }
}

void MainWindow::build() {
    const std::size_t guideStep = guide_ != nullptr ? guide_->step() : 0;
    delete content_;
    pages_.clear();
    translated_ = isTranslated();

    railPlace_ = new Column;
    middle_ = new Column(0);
    middle_->add(noticeList(controller_));
    bodies_ = middle_->add(new QStackedWidget, 1);
    guide_ = new Guide(controller_, [this] { go(current_); });
    guide_->showStep(guideStep);
    bodies_->addWidget(row({guide_}));
    guide_->parentWidget()->layout()->setContentsMargins(12, 12, 12, 12);
    facesPlace_ = new Column;
    facesPlace_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    content_ = row({railPlace_, middle_, facesPlace_});
    content_->layout()->setSpacing(0);
    buildSides();
    layout()->addWidget(content_);
    content_->show();
    if (showsGuide_) {
        openGuide();
    } else {
        go(current_);
    }
    setFocus();  // No control is ringed until the keyboard is used.
}

// They alone have a compact form, so a resize leaves the pages as they are.
void MainWindow::buildSides() {
    isCompact_ = isCompact(size());
    rail_ = railPlace_->add(new Rail(
        controller_, isCompact_, [this](PageId id) { go(id); }, [this] { openGuide(); }));
    rail_->light(showsGuide_ ? std::nullopt : std::optional(current_));
    railPlace_->setFixedWidth(rail_->width());

    facesPlace_->layout()->setContentsMargins(isCompact_ ? QMargins(4, 10, 10, 8)
                                                         : QMargins(4, 16, 16, 12));
    const auto showsIdleFace = [this] {
        return !showsGuide_ && (current_ == PageId::MyFace || current_ == PageId::Show);
    };
    faces_ = facesPlace_->add(liveFaces(controller_, isCompact_, showsIdleFace), 1);
    fitPageWidth();
}

void MainWindow::fitPageWidth() {
    middle_->setFixedWidth(pageWidthIn(width() - rail_->width()));
}

void MainWindow::go(PageId id) {
    QWidget*& page = pages_[id];
    if (page == nullptr) {
        auto* body = new Column(12);
        kPageBuilders.at(static_cast<std::size_t>(id))(
            {controller_, *body, [this](PageId other) { go(other); }});
        page = scrolling(body, {20, 14, 12, 16});
        bodies_->addWidget(page);
    }
    // A change is for one avatar alone only where the user has just said so.
    if (id != current_) {
        current_ = id;
        controller_.setReach(Reach::Usual);
    }
    showsGuide_ = false;
    rail_->light(id);
    bodies_->setCurrentWidget(page);
    controller_.service().poll();
}

void MainWindow::openGuide() {
    showsGuide_ = true;
    controller_.setReach(Reach::Usual);
    rail_->light(std::nullopt);
    bodies_->setCurrentWidget(guide_->parentWidget());
    controller_.service().poll();
}

void MainWindow::present() {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

// Qt goes by the order of making, which would put a fold's controls after the whole page.
bool MainWindow::focusNextPrevChild(bool next) {
    QWidget* last = nullptr;
    for (QWidget* widget : findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr) {
            if (last != nullptr) {
                setTabOrder(last, widget);
            }
            last = widget;
        }
    }
    return QWidget::focusNextPrevChild(next);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (isCompact(size()) != isCompact_) {
        delete rail_;
        delete faces_;
        buildSides();
        rail_->show();
        faces_->show();
    } else {
        fitPageWidth();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

// An avatar or a backup may be dropped anywhere.
void MainWindow::dropEvent(QDropEvent* event) {
    const Path file = pathFromUtf8(event->mimeData()->urls().value(0).toLocalFile().toStdString());
    if (file.extension() == kBackupExtension) {
        go(PageId::Settings);
        return static_cast<BackupCard*>(findChild<QWidget*>(BackupCard::kName))->offerRestore(file);
    }
    if (!controller_.preview().isDrafting()) {
        go(PageId::Avatars);
    }
    controller_.shelf().add(file);
}

bool MainWindow::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Show) {
        windowHandle()->installEventFilter(this);
    }
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowStateChange) {
        controller_.setShown(type != QEvent::Hide && isVisible() && !isMinimized());
    } else if (type == QEvent::Close && onQuit &&
               !(controller_.settings().window.closeToTray &&
                 QSystemTrayIcon::isSystemTrayAvailable())) {
        onQuit();
    }
    return handled;
}

// The system can take a window out of sight without telling its widget, as on another desktop.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Expose && watched == windowHandle()) {
        const bool isExposed = windowHandle()->isExposed();
        if (isExposed != isExposed_) {
            isExposed_ = isExposed;
            controller_.setShown(isExposed && isVisible() && !isMinimized());
        }
    }
    return QWidget::eventFilter(watched, event);
}

}  // namespace facewire::ui
