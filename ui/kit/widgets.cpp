#include "ui/kit/widgets.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

#include "ui/kit/glyphs.h"

namespace facewire::ui {
namespace {

constexpr int kSwitchWidth = 40;
constexpr std::chrono::milliseconds kTimeToLayOut{40};

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

}  // namespace

QLabel* label(const QString& text, const char* role) {
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setWordWrap(true);
    result->setProperty("role", role);
    result->setText(text);
    // A long path must not widen the page.
    result->setMinimumWidth(1);
    return result;
}

QPushButton* button(const QString& name, const QString& text, Action action, const char* role) {
    auto* result = new QPushButton(QString(text).replace('&', "&&"));
    result->setObjectName(name);
    result->setProperty("role", role);
    result->setFocusPolicy(Qt::TabFocus);
    result->setCursor(Qt::PointingHandCursor);
    result->setAutoDefault(true);  // So that Enter presses it.
    if (action) {
        QObject::connect(result, &QPushButton::clicked, result, std::move(action));
    }
    return result;
}

QToolButton* pictureButton(const QString& name, const QString& text, const QIcon& icon,
                           Action action, const char* role) {
    auto* result = new QToolButton;
    result->setObjectName(name);
    result->setText(text);
    result->setIcon(icon);
    result->setProperty("role", role);
    result->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    result->setCheckable(true);
    result->setCursor(Qt::PointingHandCursor);
    result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(result, &QToolButton::clicked, result, std::move(action));
    return result;
}

QWidget* row(const std::vector<QWidget*>& widgets) {
    auto* result = new QWidget;
    auto* layout = new QHBoxLayout(result);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            layout->addStretch(1);
        } else {
            const auto* text = qobject_cast<QLabel*>(widget);
            layout->addWidget(widget, text != nullptr && text->wordWrap() ? 1 : 0);
        }
    }
    return result;
}

void showIf(QWidget& widget, bool isShown) {
    if (widget.parentWidget() != nullptr || !isShown) {
        widget.setVisible(isShown);
    }
}

void ignoreWheelUnlessFocused(QWidget* widget) {
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new WheelGuard(widget));
}

Column::Column(int spacing) : layout_(new QVBoxLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(spacing);
}

void Column::addSteps(const QStringList& steps) {
    int count = 0;
    for (const QString& step : steps) {
        QLabel* number = label(QString::number(++count), "step");
        number->setFixedSize(20, 20);
        number->setAlignment(Qt::AlignCenter);
        add(row({number, label(step)}))->layout()->setAlignment(number, Qt::AlignTop);
    }
}

void Column::clear() {
    while (const std::unique_ptr<QLayoutItem> item{layout_->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

Column* card(const QString& title) {
    auto* result = new Column;
    result->setProperty("role", "card");
    result->layout()->setContentsMargins(16, 14, 16, 14);
    if (!title.isEmpty()) {
        result->add(label(title, "heading"));
    }
    return result;
}

QWidget* scrolling(Column* content, const QMargins& margins) {
    content->layout()->setContentsMargins(margins);
    content->addStretch();
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

void bringIntoView(QWidget* widget) {
    QTimer::singleShot(kTimeToLayOut, widget, [widget] {
        constexpr int kClearance = 12;
        for (QWidget* outer = widget; outer != nullptr; outer = outer->parentWidget()) {
            // A new size passes outwards one level at a time, which a busy PC has not finished.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            const auto* area = qobject_cast<QScrollArea*>(outer);
            if (area != nullptr && widget->isVisible()) {
                const int top = widget->mapTo(area->widget(), QPoint()).y();
                const int bottom = top + widget->height() + kClearance;
                QScrollBar* bar = area->verticalScrollBar();
                // Of a widget that is taller than the page, the top shows.
                bar->setValue(std::min(std::max(bar->value(), bottom - area->viewport()->height()),
                                       top - kClearance));
            }
        }
    });
}

QWidget* fold(const QString& name, const QString& title, std::function<void(Column&)> fill,
              std::vector<QWidget*> beside) {
    auto* whole = new Column;
    auto* content = new Column;
    QPushButton* toggle = button(name, title, {}, "opener");
    toggle->setIcon(glyphIcon(Glyph::Right));
    toggle->setIconSize({20, 20});
    QObject::connect(toggle, &QPushButton::clicked, whole, [=, fill = std::move(fill)] {
        if (content->layout()->count() == 0) {
            fill(*content);
        }
        content->setVisible(content->isHidden());
        toggle->setIcon(glyphIcon(content->isHidden() ? Glyph::Right : Glyph::Down));
        if (!content->isHidden()) {
            bringIntoView(whole);
        }
    });
    beside.insert(beside.begin(), toggle);
    whole->add(row(beside));
    whole->add(content)->hide();
    return whole;
}

NoticeBox::NoticeBox(const Notice& message)
    : Column(4), heading_(label({}, "strong")), body_(label()) {
    add(row({heading_}));
    add(body_);
    layout()->setContentsMargins(28, 10, 12, 10);
    body_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setNotice(message);
}

void NoticeBox::setNotice(const Notice& message) {
    if (message.tone != tone_) {
        tone_ = message.tone;
        update();
    }
    heading_->setText(message.heading);
    body_->setText(message.body);
    body_->setHidden(message.body.isEmpty());
    // Showing it while it has no parent would open a window.
    if (message.heading.isEmpty() || parent() != nullptr) {
        setHidden(message.heading.isEmpty());
    }
}

void NoticeBox::report(const Notice& message) {
    setNotice(message);
    bringIntoView(this);
}

void NoticeBox::addBesideHeading(QWidget* widget) {
    heading_->parentWidget()->layout()->addWidget(widget);
}

void NoticeBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QColor tint = colourOf(tone_);
    painter.setBrush(tint);
    const int textHeight = heading_->heightForWidth(heading_->width());
    const int textTop = heading_->mapTo(this, QPoint()).y() + (heading_->height() - textHeight) / 2;
    painter.drawEllipse(QPointF(15, textTop + fontMetrics().height() / 2. + 0.5), 4, 4);
    tint.setAlpha(28);
    painter.setBrush(tint);
    painter.drawRoundedRect(rect(), 10, 10);
}

Switch::Switch(const QString& text) : QCheckBox(text) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

QSize Switch::sizeHint() const {
    return {kSwitchWidth + (text().isEmpty() ? 0 : 10 + fontMetrics().horizontalAdvance(text())),
            26};
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    painter.drawText(rect().adjusted(kSwitchWidth + 8, 0, 0, 0), Qt::AlignVCenter, text());
    const QRectF track(2, height() / 2. - 10, kSwitchWidth - 4, 20);
    painter.setPen(hasFocus() ? QPen(QColor(colour::kText), 2) : QPen(Qt::NoPen));
    painter.setBrush(QColor(isChecked() ? colour::kAccent : colour::kLine));
    painter.drawRoundedRect(track, 10, 10);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(isChecked() ? colour::kRail : colour::kText));
    painter.drawEllipse(track.center() + QPointF(isChecked() ? 8 : -8, 0), 7, 7);
}

Dropdown::Dropdown() {
    // The default delegate ignores the style sheet.
    setItemDelegate(new QStyledItemDelegate(this));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setMaxVisibleItems(14);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    ignoreWheelUnlessFocused(this);
}

void Dropdown::paintEvent(QPaintEvent* event) {
    QComboBox::paintEvent(event);
    QPainter painter(this);
    paintGlyph(painter, Glyph::Down, QRectF(width() - 26, height() / 2. - 10, 20, 20),
               colour::kMuted);
}

}  // namespace facewire::ui
