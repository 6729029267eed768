#include "ui/window/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>
#include <QSystemTrayIcon>
#include <QWindow>

#include "ui/kit/canvas.h"
#include "ui/kit/glyphs.h"
#include "ui/model/language.h"
#include "ui/status/status_text.h"
#include "ui/window/live_faces.h"

namespace facewire::ui {
namespace {

constexpr QSize kUsualSize(1200, 650);
constexpr QSize kLeastSize(720, 400);
constexpr int kRailWidth = 176;
constexpr int kLiveWidth = 440;

// In a smaller window the rail has icons alone, and the faces are small.
constexpr QSize kLeastRoomySize(1080, 540);
constexpr int kCompactRailWidth = 52;
constexpr int kCompactLiveWidth = 172;

bool isCompact(const QSize& size) {
    return size.expandedTo(kLeastRoomySize) != size;
}

struct PageEntry {
    PageId id;
    const char* name;
    Glyph glyph;
    void (*build)(const Page&);
};

// In the order of the rail. A page's shortcut follows from its id.
constexpr std::array<PageEntry, 9> kPages{{
    {PageId::Status, QT_TRANSLATE_NOOP("facewire::Ui", "Status"), Glyph::Link, buildStatusPage},
    {PageId::Blink, QT_TRANSLATE_NOOP("facewire::Ui", "Blink"), Glyph::Eye, buildBlinkPage},
    {PageId::Smoothing, QT_TRANSLATE_NOOP("facewire::Ui", "Smoothing"), Glyph::Wave,
     buildSmoothingPage},
    {PageId::Shapes, QT_TRANSLATE_NOOP("facewire::Ui", "Shapes"), Glyph::Sliders, buildShapesPage},
    {PageId::Idle, QT_TRANSLATE_NOOP("facewire::Ui", "Idle"), Glyph::Moon, buildIdlePage},
    {PageId::Show, QT_TRANSLATE_NOOP("facewire::Ui", "Show"), Glyph::Star, buildShowPage},
    {PageId::Avatar, QT_TRANSLATE_NOOP("facewire::Ui", "Avatar"), Glyph::Person, buildAvatarPage},
    {PageId::Settings, QT_TRANSLATE_NOOP("facewire::Ui", "Settings"), Glyph::Gear,
     buildSettingsPage},
    {PageId::Guide, QT_TRANSLATE_NOOP("facewire::Ui", "Guide"), Glyph::Flag, buildGuidePage},
}};

QWidget* scrolling(Column* content, const QMargins& margins) {
    content->layout()->setContentsMargins(margins);
    content->addStretch();
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

// One link of the chain in brief, so that trouble shows on every page.
QWidget* linkLight(Controller& controller, const QString& name,
                   Notice (*describe)(const Controller&), bool isCompact) {
    const auto tone = std::make_shared<Tone>();
    auto* dot = new Canvas(colour::kRail, [tone](QPainter& painter, const QRectF& area) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(*tone));
        painter.drawEllipse(area.center(), 4, 4);
    });
    dot->setFixedSize(12, 12);
    QLabel* text = label({}, "help");
    QWidget* light = row({dot, text});
    text->setHidden(isCompact);
    controller.onStatus(light, [=, &controller] {
        const Notice state = describe(controller);
        text->setText(name.isEmpty() ? state.heading : name + ": " + state.heading);
        light->setToolTip(isCompact ? text->text() : "");
        if (*tone != state.tone) {
            *tone = state.tone;
            dot->update();
        }
    });
    return light;
}

QWidget* noticeList(Controller& controller) {
    auto* list = new Column(6);
    controller.onStatus(list, [list, &controller,
                               shown = std::map<Controller::Subject, Notice>()]() mutable {
        if (shown == controller.notices()) {
            return;
        }
        shown = controller.notices();
        list->clear();
        list->layout()->setContentsMargins(20, shown.empty() ? 0 : 12, 12, 0);
        for (const auto& notice : shown) {
            const auto& [tone, heading, body] = notice.second;
            auto* box = list->add(new NoticeBox({tone, heading, controller.discreet(body)}));
            const std::string* doing = std::get_if<std::string>(&notice.first);
            box->setObjectName("notice/" + qt(doing != nullptr ? *doing : "fault"));
            std::vector<QWidget*> buttons{nullptr};
            if (notice.first == Controller::Subject(Symptom::SettingsUnusable)) {
                buttons.push_back(button("restore-settings",
                                         Ui::tr("Go back to the last good settings"),
                                         [&controller] { controller.restoreSettings(); }));
            }
            buttons.push_back(button(
                "dismiss", Ui::tr("Dismiss"),
                [&controller, subject = notice.first] { controller.dismiss(subject); }, "quiet"));
            box->add(row(buttons));
        }
    });
    return list;
}

}  // namespace

MainWindow::MainWindow(Controller& controller)
    : controller_(controller),
      current_(controller.settings().window.guideDone ? PageId::Status : PageId::Guide) {
    setWindowTitle("Facewire");
    setAcceptDrops(true);
    // Buttons take no focus from the mouse, but any click must finish the text being typed.
    setFocusPolicy(Qt::ClickFocus);
    const QSize room = screen()->availableSize() - QSize(16, 48);
    setMinimumSize(kLeastSize.boundedTo(room));
    resize(kUsualSize.boundedTo(room));
    (new QHBoxLayout(this))->setContentsMargins({});
    build();
    controller.onSettings(this, [this] {
        if (translated_ != isTranslated()) {
            translated_ = isTranslated();
            // Later, since the control that chose the language is still at work.
            QTimer::singleShot(0, this, [this] { build(); });
        }
    });
}

void MainWindow::build() {
    delete content_;
    pages_.clear();
    translated_ = isTranslated();
    isCompact_ = isCompact(size());

    auto* middle = new Column(0);
    middle->add(noticeList(controller_));
    bodies_ = middle->add(new QStackedWidget, 1);
    auto* live = new Column(10);
    live->setFixedWidth(isCompact_ ? kCompactLiveWidth : kLiveWidth);
    live->layout()->setContentsMargins(isCompact_ ? QMargins(4, 10, 10, 8)
                                                  : QMargins(4, 16, 16, 12));
    const auto showsIdleFace = [this] {
        return current_ == PageId::Blink || current_ == PageId::Smoothing ||
               current_ == PageId::Idle || current_ == PageId::Show;
    };
    live->add(liveFaces(controller_, isCompact_, showsIdleFace), isCompact_ ? 1 : 0);
    asides_ = live->add(new QStackedWidget, 1);
    asides_->setHidden(isCompact_);
    content_ = row({buildRail(), middle, live});
    content_->layout()->setSpacing(0);
    layout()->addWidget(content_);
    content_->show();
    go(current_);
    setFocus();  // No control is ringed until the keyboard is used.
}

QWidget* MainWindow::buildRail() {
    auto* rail = new Column(2);
    rail->setProperty("role", "rail");
    rail->setFixedWidth(isCompact_ ? kCompactRailWidth : kRailWidth);
    rail->layout()->setContentsMargins(isCompact_ ? QMargins(8, 10, 8, 10)
                                                  : QMargins(10, 16, 10, 14));
    auto* logo =
        new Canvas(colour::kRail, [icon = windowIcon()](QPainter& painter, const QRectF& area) {
            icon.paint(&painter, area.toRect());
        });
    logo->setFixedSize(32, 32);
    QWidget* brand = rail->add(row({logo, label("Facewire", "brand")}));
    brand->layout()->setContentsMargins(6, 0, 0, 14);
    brand->setHidden(isCompact_);
    for (const PageEntry& entry : kPages) {
        const int number = static_cast<int>(entry.id) + 1;
        const QString title = Ui::tr(entry.name);
        const int gap = isCompact_ ? 0 : 6;
        QPushButton* tab = rail->add(button(
            QString("page/") + entry.name, isCompact_ ? "" : title,
            [this, id = entry.id] { go(id); }, isCompact_ ? "tab" : "nav"));
        tab->setCheckable(true);
        tab->setAccessibleName(title);
        tab->setMinimumHeight(32);
        tab->setIcon(glyphIcon(entry.glyph, gap));
        tab->setIconSize({20 + gap, 20});
        tab->setShortcut(QKeySequence(QString("Ctrl+%1").arg(number)));
        tab->setToolTip(title + " (" + tab->shortcut().toString(QKeySequence::NativeText) + ')');
        pages_[entry.id].tab = tab;
    }
    rail->addStretch();
    auto* lights = rail->add(new Column(4));
    lights->layout()->setContentsMargins(isCompact_ ? 0 : 6, 0, 0, 0);
    lights->add(linkLight(controller_, Ui::tr("Phone"), describePhone, isCompact_));
    lights->add(linkLight(controller_, {}, describeFace, isCompact_));
    lights->add(linkLight(controller_, "VRChat", describeVrchat, isCompact_));
    return rail;
}

void MainWindow::go(PageId id) {
    Built& page = pages_.at(id);
    if (page.body == nullptr) {
        auto* body = new Column(12);
        auto* aside = new Column(10);
        std::ranges::find(kPages, id, &PageEntry::id)
            ->build({controller_, *body, *aside, [this](PageId other) { go(other); }, isCompact_});
        if (isCompact_) {
            body->add(aside);
            aside = new Column;
        }
        page.body = scrolling(body, {20, 14, 12, 16});
        page.aside = scrolling(aside, {});
        bodies_->addWidget(page.body);
        asides_->addWidget(page.aside);
    }
    // A change is for one avatar alone only where the user has just said so.
    if (id != current_) {
        current_ = id;
        controller_.setReach(Reach::Usual);
    }
    for (const auto& other : pages_) {
        other.second.tab->setChecked(other.first == id);
    }
    bodies_->setCurrentWidget(page.body);
    asides_->setCurrentWidget(page.aside);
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
    if (content_ != nullptr && isCompact(size()) != isCompact_) {
        build();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

// An avatar may be dropped anywhere.
void MainWindow::dropEvent(QDropEvent* event) {
    if (!controller_.preview().isDrafting()) {
        go(PageId::Avatar);
    }
    controller_.avatar().choose(event->mimeData()->urls().value(0).toLocalFile().toStdString());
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
