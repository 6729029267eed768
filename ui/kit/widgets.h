#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <functional>
#include <vector>

#include "ui/kit/text.h"
#include "ui/kit/theme.h"

// The parts that pages are made of. A role is one of the theme's.
namespace facewire::ui {

using Action = std::function<void()>;

// Wrapped, and always plain text, since names and paths come from outside.
QLabel* label(const QString& text = {}, const char* role = "");

// `name` is what tests find it by.
QPushButton* button(const QString& name, const QString& text, Action action, const char* role = "");

// A button with a picture, which stays lit while it is checked. It fills the width that it gets.
QToolButton* pictureButton(const QString& name, const QString& text, const QIcon& icon,
                           Action action, const char* role);

// Side by side. A null entry is a stretch.
QWidget* row(const std::vector<QWidget*>& widgets);

// For a widget that may not have its parent yet, where show() would open a window.
void showIf(QWidget& widget, bool isShown);

// A scroll of the page must not change what happens to pass under the pointer.
void ignoreWheelUnlessFocused(QWidget* widget);

class Column : public QFrame {
public:
    explicit Column(int spacing = 10);

    template <typename Widget>
    Widget* add(Widget* widget, int stretch = 0) {
        layout_->addWidget(widget, stretch);
        return widget;
    }
    void addStretch() { layout_->addStretch(); }

    // Numbered instructions.
    void addSteps(const QStringList& steps);

    // Safe to call from a click on something in it.
    void clear();

private:
    QVBoxLayout* layout_;
};

Column* card(const QString& title = {});

// The content, at the top of an area that scrolls.
QWidget* scrolling(Column* content, const QMargins& margins);

// Scrolls the page as little as shows the widget, once that has been laid out.
void bringIntoView(QWidget* widget);

// A section that opens on a click. It is filled the first time it does. `beside` share its title's
// line.
QWidget* fold(const QString& name, const QString& title, std::function<void(Column&)> fill,
              std::vector<QWidget*> beside = {nullptr});

struct Notice {
    Tone tone = Tone::Neutral;
    QString heading;
    QString body;
    bool operator==(const Notice&) const = default;
};

// A tinted box that says what happened and what to do. It is hidden while it has no heading.
class NoticeBox : public Column {
public:
    explicit NoticeBox(const Notice& message = {});
    void setNotice(const Notice& message);

    // For the outcome of what the user has just done, which must not be off screen.
    void report(const Notice& message);

    // At the end of the heading's line.
    void addBesideHeading(QWidget* widget);

private:
    void paintEvent(QPaintEvent* event) override;

    Tone tone_ = Tone::Neutral;
    QLabel* heading_;
    QLabel* body_;
};

// A check box that looks like a switch.
class Switch : public QCheckBox {
public:
    explicit Switch(const QString& text = {});
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent* event) override;
};

class Dropdown : public QComboBox {
public:
    Dropdown();

private:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace facewire::ui
