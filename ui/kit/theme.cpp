#include "ui/kit/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>

namespace facewire::ui {
namespace {

// A widget picks its look with the property "role".
constexpr const char* kStyleSheet = R"(
QToolTip { background: $control; color: $text; border: 1px solid $line; padding: 5px; }
QScrollArea { border: none; }
[role=rail] { background: $rail; }
[role=card] { background: $card; border-radius: 12px; }
[role=sheet] { border: 1px solid $line; border-radius: 14px; }
[role=sheet] [role=card] { background: none; }
[role=drop] { border: 2px dashed $line; border-radius: 10px; }
[role=brand] { font-size: 18px; font-weight: 600; }
[role=title] { font-size: 22px; font-weight: 600; }
[role=heading] { font-size: 15px; font-weight: 600; }
[role=strong] { font-weight: 600; }
[role=subtitle] { color: $muted; }
[role=help] { color: $muted; font-size: 12px; }
[role=caution] { color: $warning; font-size: 12px; }
[role=figure] { color: $good; font-size: 18px; font-weight: 600; }
[role=step] { background: #2a2850; color: $accent; border-radius: 10px; font-size: 12px; font-weight: 600; }
QLabel:disabled { color: $muted; }

QPushButton { background: $control; border: 2px solid transparent; border-radius: 8px; padding: 5px 12px; }
QPushButton:hover { background: $line; }
QPushButton:checked { background: #4a4290; }
QPushButton[role=primary] { background: $accent; color: $rail; font-weight: 600; padding: 6px 16px; }
QPushButton[role=primary]:hover { background: #bfb7fc; }
QPushButton[role=quiet] { background: none; color: $accent; padding: 3px 6px; }
QPushButton[role=opener] { background: none; color: $accent; padding: 2px 6px 2px 0; }
QPushButton[role=quiet]:hover, QPushButton[role=opener]:hover { background: $control; }
QPushButton[role=fold] { background: none; text-align: left; padding: 3px 0; }
QPushButton[role=fold]:hover { background: $control; }
QPushButton:focus { border-color: $text; }
QPushButton:disabled, QPushButton[role=primary]:disabled { background: #262b3a; color: #6d7590; }

QPushButton[role=quiet]:disabled { background: none; color: #6d7590; }

QToolButton[role=nav], QToolButton[role=tab], QToolButton[role=answer] { background: none; color: $muted; border: 2px solid transparent; border-radius: 8px; }
QToolButton[role=nav] { padding: 8px 10px; font-size: 14px; }
QToolButton[role=tab] { padding: 3px 0 0 0; font-size: 11px; }
QToolButton[role=answer] { background: $control; color: $text; padding: 18px 8px 12px 8px; font-size: 15px; font-weight: 600; }
QToolButton[role=nav]:hover, QToolButton[role=tab]:hover { color: $text; }
QToolButton[role=answer]:hover { background: $line; }
QToolButton[role=nav]:checked, QToolButton[role=tab]:checked { background: #2a2850; color: $text; }
QToolButton[role=answer]:checked { background: #4a4290; }
QToolButton[role=nav]:focus, QToolButton[role=tab]:focus, QToolButton[role=answer]:focus { border-color: $text; }

QLineEdit, QComboBox, QAbstractSpinBox { background: $control; border: 2px solid transparent; border-radius: 7px; padding: 3px 6px; }
QComboBox { padding-right: 22px; combobox-popup: 0; }
QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus { border-color: $accent; }
QComboBox::drop-down { border: none; width: 0; }
QComboBox:editable { padding-right: 0; }
QComboBox::drop-down:editable { width: 28px; }
QComboBox QAbstractItemView { background: $control; border: 1px solid $line; outline: none; padding: 3px;
    selection-background-color: #4a4290; selection-color: $text; }

QComboBox QAbstractItemView::item { min-height: 26px; padding-left: 4px; }

QListView[role=gallery] { background: $window; border: none; border-radius: 8px; font-size: 11px; }
QListView[role=gallery]::item:selected { background: #4a4290; color: $text; border-radius: 6px; }

QSlider { min-height: 22px; }
QSlider::groove { height: 4px; border-radius: 2px; background: $line; }
QSlider::sub-page { border-radius: 2px; background: $accent; }
QSlider::handle { width: 12px; margin: -6px 0; border-radius: 8px; background: $text; border: 2px solid $text; }
QSlider::handle:focus { background: #5646c4; }

QProgressBar { background: $control; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $good; border-radius: 3px; }

QScrollBar:vertical { background: $window; width: 12px; }
QScrollBar::handle:vertical { background: $line; border-radius: 3px; margin: 3px; min-height: 36px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
)";

QString styleSheet() {
    using namespace colour;
    QString sheet = kStyleSheet;
    for (const auto& [name, value] : {std::pair{"$rail", kRail},
                                      {"$window", kWindow},
                                      {"$card", kCard},
                                      {"$control", kControl},
                                      {"$line", kLine},
                                      {"$text", kText},
                                      {"$muted", kMuted},
                                      {"$accent", kAccent},
                                      {"$good", kGood},
                                      {"$warning", kWarning}}) {
        sheet.replace(name, QColor(value).name());
    }
    return sheet;
}

}  // namespace

QColor colourOf(Tone tone) {
    switch (tone) {
        case Tone::Good:
            return colour::kGood;
        case Tone::Warning:
            return colour::kWarning;
        case Tone::Bad:
            return colour::kBad;
        case Tone::Neutral:
            break;
    }
    return colour::kMuted;
}

void applyTheme() {
    QApplication::setStyle("Fusion");
    QPalette palette{QColor(colour::kControl), QColor(colour::kWindow)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colour::kText);
        palette.setColor(QPalette::Disabled, role, colour::kMuted);
    }
    palette.setColor(QPalette::Base, colour::kCard);
    palette.setColor(QPalette::PlaceholderText, colour::kMuted);
    palette.setColor(QPalette::Highlight, colour::kAccent);
    palette.setColor(QPalette::HighlightedText, colour::kRail);
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/facewire.png"));
    qApp->setStyleSheet(styleSheet());
}

}  // namespace facewire::ui
