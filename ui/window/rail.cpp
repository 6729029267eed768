#include "ui/window/rail.h"

#include <QApplication>

#include "ui/kit/canvas.h"
#include "ui/status/status_text.h"

namespace facewire::ui {
namespace {

constexpr int kRailWidth = 196;
constexpr int kCompactRailWidth = 72;

struct TabEntry {
    PageId id;
    const char* name;
    Glyph glyph;
};

constexpr std::array<TabEntry, 5> kTabs{{
    {PageId::Home, QT_TRANSLATE_NOOP("facewire::Ui", "Home"), Glyph::House},
    {PageId::MyFace, QT_TRANSLATE_NOOP("facewire::Ui", "My face"), Glyph::Smile},
    {PageId::Avatars, QT_TRANSLATE_NOOP("facewire::Ui", "Avatars"), Glyph::Person},
    {PageId::Show, QT_TRANSLATE_NOOP("facewire::Ui", "Show"), Glyph::Star},
    {PageId::Settings, QT_TRANSLATE_NOOP("facewire::Ui", "Settings"), Glyph::Gear},
}};

QWidget* brandRow() {
    auto* logo = new Canvas(colour::kRail, [](QPainter& painter, const QRectF& area) {
        QApplication::windowIcon().paint(&painter, area.toRect());
    });
    logo->setFixedSize(32, 32);
    QWidget* brand = row({logo, label("Facewire", "brand")});
    brand->layout()->setContentsMargins(6, 0, 0, 14);
    return brand;
}

// One link of the chain in brief, so that trouble shows on every page.
QWidget* linkLight(Controller& controller, LinkState (*describe)(const Controller&),
                   bool isCompact) {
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
    light->layout()->setSpacing(6);
    text->setHidden(isCompact);
    controller.onStatus(light, [=, &controller] {
        const LinkState link = describe(controller);
        text->setText(link.inOneLine());
        light->setToolTip(isCompact ? text->text() : "");
        if (*tone != link.state.tone) {
            *tone = link.state.tone;
            dot->update();
        }
    });
    return light;
}

QWidget* linkLights(Controller& controller, bool isCompact) {
    auto* lights = new QWidget;
    auto* line =
        new QBoxLayout(isCompact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, lights);
    line->setContentsMargins(isCompact ? 4 : 6, 8, isCompact ? 4 : 0, 0);
    line->setSpacing(isCompact ? 0 : 4);
    for (const auto describe : kLinks) {
        line->addWidget(linkLight(controller, describe, isCompact));
    }
    return lights;
}

}  // namespace

Rail::Rail(Controller& controller, bool isCompact, const std::function<void(PageId)>& go,
           const Action& openGuide)
    : Column(2), isCompact_(isCompact) {
    setProperty("role", "rail");
    setFixedWidth(isCompact ? kCompactRailWidth : kRailWidth);
    layout()->setContentsMargins(isCompact ? QMargins(4, 8, 4, 10) : QMargins(10, 16, 10, 14));
    if (!isCompact) {
        add(brandRow());
    }
    for (const TabEntry& entry : kTabs) {
        const QKeySequence keys(QString("Ctrl+%1").arg(tabs_.size() + 1));
        tabs_[entry.id] = addTab(QString("page/") + entry.name, Ui::tr(entry.name), entry.glyph,
                                 keys, [go, id = entry.id] { go(id); });
    }
    addStretch();
    tabs_[std::nullopt] = addTab("guide", Ui::tr("Guide"), Glyph::Flag, Qt::Key_F1, openGuide);
    add(linkLights(controller, isCompact));
}

void Rail::light(std::optional<PageId> page) {
    for (const auto& [id, tab] : tabs_) {
        tab->setChecked(id == page);
    }
}

QToolButton* Rail::addTab(const QString& name, const QString& title, Glyph glyph,
                          const QKeySequence& keys, const Action& action) {
    const int gap = isCompact_ ? 0 : 6;
    QToolButton* tab =
        add(pictureButton(name, title, glyphIcon(glyph, gap), action, isCompact_ ? "tab" : "nav"));
    if (!isCompact_) {
        tab->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    tab->setIconSize({20 + gap, 20});
    tab->setShortcut(keys);
    tab->setToolTip(title + " (" + keys.toString(QKeySequence::NativeText) + ')');
    return tab;
}

}  // namespace facewire::ui
