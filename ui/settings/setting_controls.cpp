#include "ui/settings/setting_controls.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QSlider>
#include <cmath>

#include "core/base/user_error.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/settings/catalogue.h"
#include "core/settings/storage/layout_store.h"
#include "ui/kit/glyphs.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

constexpr int kLabelWidth = 140;
constexpr int kResetSize = 26;

struct Precision {
    int decimals;
    double step;
};

Precision precisionOf(const Setting& setting) {
    const double span = setting.max - setting.min;
    if (setting.kind == Setting::Kind::Integer) {
        return {0, 1};
    }
    return span > 30    ? Precision{1, 0.5}
           : span > 6   ? Precision{1, 0.1}
           : span > 0.5 ? Precision{2, 0.01}
                        : Precision{3, 0.005};
}

// Names the control, and has `show` put the setting's value into it without an echo.
template <typename Value, typename Widget, typename Show>
Widget* bound(Widget* control, SettingsOf whose, const Setting& setting, const Show& show) {
    control->setObjectName(qt(setting.key));
    control->setAccessibleName(settingLabel(setting));
    control->setAccessibleDescription(settingHelp(setting));
    whose.controller().onSettings(control, [control, whose, &setting, show] {
        const QSignalBlocker quiet(control);
        show(std::get<Value>(whose.value(setting)));
    });
    return control;
}

QWidget* sliderFor(SettingsOf whose, const Setting& setting) {
    const double stepsPerUnit = std::round(1 / precisionOf(setting).step);
    const auto steps = [=](double value) {
        return static_cast<int>(std::lround(value * stepsPerUnit));
    };
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(steps(setting.min), steps(setting.max));
    ignoreWheelUnlessFocused(slider);
    QObject::connect(slider, &QSlider::valueChanged, slider, [=, &setting](int position) {
        whose.set(setting, std::clamp(position / stepsPerUnit, setting.min, setting.max));
    });
    return bound<double>(slider, whose, setting,
                         [=](double value) { slider->setValue(steps(value)); });
}

QWidget* textBoxFor(SettingsOf whose, const Setting& setting) {
    auto* whole = new Column(4);
    auto* box = whole->add(new QLineEdit);
    auto* refusal = whole->add(new NoticeBox);
    QObject::connect(box, &QLineEdit::editingFinished, box, [=, &setting] {
        if (box->isModified()) {
            box->setModified(false);
            refusal->report(whose.trySet(setting, box->text().toStdString()));
        }
    });
    bound<std::string>(box, whose, setting, [=, &setting](const std::string& text) {
        const bool hide = setting.isAddress && whose.controller().settings().window.hideAddresses;
        box->setEchoMode(hide ? QLineEdit::Password : QLineEdit::Normal);
        if (!box->isModified()) {
            box->setText(qt(text));
            refusal->setNotice({});
        }
    });
    return whole;
}

QWidget* dropdownFor(SettingsOf whose, const Setting& setting, const ChoiceList& list) {
    auto* box = new Dropdown;
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, whose, &setting] {
        whose.set(setting, box->currentData().toString().toStdString());
    });
    const auto shown = std::make_shared<std::vector<Choice>>();
    return bound<std::string>(box, whose, setting, [=](const std::string& value) {
        std::vector<Choice> choices = list();
        if (std::none_of(choices.begin(), choices.end(),
                         [&](const Choice& choice) { return choice.value == value; })) {
            choices.push_back({value, whose.controller().discreet(qt(value))});
        }
        if (choices != *shown) {
            box->clear();
            for (const Choice& choice : choices) {
                box->addItem(choice.text, qt(choice.value));
            }
            *shown = choices;
        }
        box->setCurrentIndex(box->findData(qt(value)));
    });
}

QWidget* controlFor(SettingsOf whose, const Setting& setting, const ChoiceList& choices) {
    switch (setting.kind) {
        case Setting::Kind::Flag:
            return row({switchFor(whose, setting.key), nullptr});
        case Setting::Kind::Number:
            return row({sliderFor(whose, setting), numberBoxFor(whose, setting.key)});
        case Setting::Kind::Integer:
            return row({numberBoxFor(whose, setting.key), nullptr});
        case Setting::Kind::Choice:
            return dropdownFor(whose, setting, [&setting] {
                return labelledChoices(setting.key, setting.choices);
            });
        case Setting::Kind::Text:
            break;
    }
    return choices ? dropdownFor(whose, setting, choices) : textBoxFor(whose, setting);
}

QWidget* rowWithHelp(SettingsOf whose, const Setting& setting, QWidget* control,
                     const QString& help, const std::vector<std::string>& resetKeys) {
    QWidget* whole =
        labelledRow(settingLabel(setting), control, help, resetButtonFor(whose, resetKeys));
    // The Avatars page is always about one avatar, so it needs no tag.
    if (setting.scope != Setting::Scope::Machine && !whose.isSelectedAvatar()) {
        QLabel* tag = label(Ui::tr("This avatar only"), "caution");
        static_cast<QGridLayout*>(whole->layout())->addWidget(tag, 1, 0, Qt::AlignTop);
        whose.controller().onSettings(tag, [tag, whose, &setting] {
            tag->setVisible(whose.controller().configuration().isAvatarsOwn(setting.key));
        });
    }
    return whole;
}

// The list of layouts is made at every change of a setting, and an id's layout never changes.
bool hasExpressions(const LayoutStore& store, const std::string& id) {
    static std::map<std::string, bool> known;
    try {
        if (!known.contains(id)) {
            known.emplace(id, !store.find(id).faceId.empty());
        }
        return known.at(id);
    } catch (const UserError&) {
        return false;
    }
}

}  // namespace

std::vector<std::string> keysUnder(const std::vector<std::string>& prefixes) {
    std::vector<std::string> keys;
    for (const Setting& setting : allSettings()) {
        if (std::ranges::any_of(prefixes, [&](const std::string& prefix) {
                return setting.key.starts_with(prefix);
            })) {
            keys.push_back(setting.key);
        }
    }
    return keys;
}

std::vector<Choice> labelledChoices(std::string_view key, const std::vector<std::string>& names) {
    std::vector<Choice> choices;
    choices.reserve(names.size());
    for (const std::string& name : names) {
        choices.push_back({name, choiceLabel(key, name)});
    }
    return choices;
}

std::vector<Choice> layoutChoices(const Controller& controller) {
    std::vector<std::string> stock;
    stock.reserve(kStockLayouts.size());
    for (const StockLayout& layout : kStockLayouts) {
        stock.emplace_back(layout.name);
    }
    std::vector<Choice> choices = labelledChoices(key::kAvatarLayout, stock);
    const LayoutStore store(controller.configuration().folder());
    for (const std::string& id : store.keptIds()) {
        if (isPresent(store.recipeFile(id)) || hasExpressions(store, id)) {
            choices.push_back({id, Ui::tr("An avatar's export (%1)").arg(qt(id))});
        } else if (findStockLayout(id) == nullptr) {
            choices.push_back({id, Ui::tr("Your own (%1)").arg(qt(id))});
        }
    }
    return choices;
}

QWidget* switchFor(SettingsOf whose, const std::string& key, bool litValue) {
    auto* toggle = new Switch;
    QObject::connect(toggle, &Switch::toggled, toggle, [whose, key, litValue](bool isLit) {
        whose.set(findSetting(key), isLit == litValue);
    });
    return bound<bool>(toggle, whose, findSetting(key),
                       [toggle, litValue](bool value) { toggle->setChecked(value == litValue); });
}

QWidget* numberBoxFor(SettingsOf whose, const std::string& key) {
    const Setting& setting = findSetting(key);
    const Precision precision = precisionOf(setting);
    auto* box = new QDoubleSpinBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setAlignment(Qt::AlignRight);
    box->setKeyboardTracking(false);
    box->setDecimals(precision.decimals);
    box->setSingleStep(precision.step);
    box->setRange(setting.min, setting.max);
    const QString unit = settingUnit(setting);
    box->setSuffix(unit.isEmpty() ? "" : " " + unit);
    box->setFixedWidth(84);
    ignoreWheelUnlessFocused(box);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                     [whose, &setting](double value) { whose.set(setting, value); });
    bound<double>(box, whose, setting, [box](double value) { box->setValue(value); });
    box->setObjectName(qt(key) + "/number");
    return box;
}

QWidget* resetButtonFor(SettingsOf whose, const std::vector<std::string>& keys) {
    QPushButton* reset = button(
        qt(keys.front()) + "/reset", {}, [whose, keys] { whose.reset(keys); }, "quiet");
    reset->setIcon(glyphIcon(Glyph::Reset));
    reset->setIconSize({20, 20});
    reset->setToolTip(Ui::tr("Back to the default"));
    reset->setAccessibleName(reset->toolTip());
    reset->setFixedSize(kResetSize, kResetSize);
    QWidget* place = row({reset});
    place->setFixedSize(kResetSize, kResetSize);
    whose.controller().onSettings(reset, [reset, whose, keys] {
        reset->setVisible(std::any_of(keys.begin(), keys.end(), [&](const std::string& key) {
            return whose.isChanged(key);
        }));
    });
    return place;
}

QWidget* settingRow(SettingsOf whose, const std::string& key, const ChoiceList& choices,
                    std::vector<std::string> tied) {
    const Setting& setting = findSetting(key);
    tied.insert(tied.begin(), key);
    return rowWithHelp(whose, setting, controlFor(whose, setting, choices), settingHelp(setting),
                       tied);
}

QWidget* briefSettingRow(SettingsOf whose, const std::string& key) {
    const Setting& setting = findSetting(key);
    return rowWithHelp(whose, setting, controlFor(whose, setting, {}), {}, {key});
}

void addRemainingSettings(Column& content, const QWidget& shown, SettingsOf whose,
                          const std::vector<std::string>& prefixes,
                          const std::vector<std::string>& leftOut) {
    for (const std::string& key : keysUnder(prefixes)) {
        if (shown.findChild<QWidget*>(qt(key) + "/reset") == nullptr &&
            std::ranges::count(leftOut, key) == 0) {
            content.add(settingRow(whose, key));
        }
    }
}

QWidget* addAdvanced(Column& card, SettingsOf whose, const std::vector<std::string>& prefixes,
                     const std::vector<std::string>& leftOut) {
    return card.add(
        fold("advanced/" + qt(prefixes.front()), Ui::tr("Advanced"), [=, &card](Column& content) {
            addRemainingSettings(content, card, whose, prefixes, leftOut);
        }));
}

QWidget* labelledRow(const QString& name, QWidget* control, const QString& help, QWidget* reset) {
    auto* whole = new QWidget;
    auto* grid = new QGridLayout(whole);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    QLabel* title = label(name);
    title->setFixedWidth(kLabelWidth);
    grid->addWidget(title, 0, 0);
    grid->addWidget(control, 0, 1);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, kResetSize);
    if (reset != nullptr) {
        grid->addWidget(reset, 0, 2);
    }
    if (!help.isEmpty()) {
        grid->addWidget(label(help, "help"), 1, 1, 1, 2);
    }
    return whole;
}

}  // namespace facewire::ui
