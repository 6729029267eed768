#include <QLineEdit>

#include "core/settings/actions/parameter_change.h"
#include "core/settings/catalogue.h"
#include "ui/kit/canvas.h"
#include "ui/settings/action_text.h"
#include "ui/settings/setting_controls.h"
#include "ui/settings/setting_text.h"
#include "ui/show/parameter_box.h"
#include "ui/show/show_cards.h"
#include "ui/status/live_notice.h"

namespace facewire::ui {
namespace {

constexpr std::array kTriggersAsListed{trigger::Laugh, trigger::Frown, trigger::Surprise,
                                       trigger::Wink,  trigger::Smile, trigger::Tongue,
                                       trigger::Cheeks};
constexpr QSize kTriggerMeterSize(120, 14);

QString triggerTitle(std::size_t index) {
    const std::array<QString, kTriggerNames.size()> titles{
        Ui::tr("A wide smile"), Ui::tr("Your tongue"), Ui::tr("Puffed cheeks"), Ui::tr("Laughing"),
        Ui::tr("Frowning"),     Ui::tr("Surprise"),    Ui::tr("A wink")};
    return titles.at(index);
}

// The movement as a bar, which lights up while the trigger is on, and its threshold as a mark.
QWidget* triggerMeter(Controller& controller, std::size_t index) {
    struct Reading {
        int length = 0;
        int mark = 0;
        bool isOn = false;
        bool operator==(const Reading&) const = default;
    };
    const auto shown = std::make_shared<Reading>();
    auto* meter = new Canvas(colour::kCard, [shown](QPainter& painter, const QRectF& area) {
        const QRectF bar = area.adjusted(0, 3, 0, -3);
        painter.fillRect(bar, colour::kControl);
        painter.fillRect(QRectF(0, bar.top(), shown->length, bar.height()),
                         shown->isOn ? colour::kGood : colour::kMuted);
        painter.fillRect(QRectF(shown->mark - 2, 0, 2, area.height()), colour::kText);
    });
    meter->setObjectName("meter/" + qt(kTriggerNames.at(index)));
    meter->setFixedSize(kTriggerMeterSize);
    meter->setToolTip(Ui::tr("It goes off when the bar stays past the mark."));
    controller.onFrames(meter, [=, &controller] {
        const PipelineOutput& output = controller.history().latest().output;
        const auto lengthOf = [](double share) {
            return qRound(share * kTriggerMeterSize.width());
        };
        const Reading now{lengthOf(output.triggerStrengths.at(index)),
                          lengthOf(controller.settings().show.triggers.at(index).level),
                          output.triggered.at(index)};
        if (now != *shown) {
            *shown = now;
            meter->update();
        }
    });
    return meter;
}

QLabel* triggerEffects(Controller& controller, std::size_t index) {
    QLabel* effects = label({}, "help");
    effects->setObjectName("brings/" + qt(kTriggerNames.at(index)));
    effects->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    effects->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    controller.onStatus(effects, [=, &controller] {
        QStringList parts{
            expressionTitle(controller, expressionNamesOf(controller).ofTrigger(index)),
            qt(controller.settings().show.triggers.at(index).parameter)};
        parts.removeAll("");
        effects->setText(parts.join(", "));
    });
    return effects;
}

// The title of what would suit it on the worn avatar. Empty if nothing does.
QString suggestionFor(const Controller& controller, std::size_t index) {
    return expressionTitle(controller, expressionNamesOf(controller).suggestedFor(index));
}

std::vector<Choice> expressionChoices(const Controller& controller, std::size_t index) {
    std::vector<Choice> all{{"", Ui::tr("No expression")}};
    const QString suggested = suggestionFor(controller, index);
    if (controller.settings().show.suggestedPairs && !suggested.isEmpty()) {
        all = {{"", Ui::tr("Suggested: %1").arg(suggested)},
               {std::string(kNoExpression), all.front().text}};
    }
    for (const std::string& name : holdableExpressions(controller)) {
        all.push_back({name, expressionTitle(controller, name)});
    }
    return all;
}

// Another avatar has other expressions, and no setting need change with it.
QWidget* expressionRow(Controller& controller, std::size_t index) {
    auto* place = new Column;
    controller.onStatus(place, [=, &controller, shown = std::vector<std::string>()]() mutable {
        const std::vector<std::string> names = holdableExpressions(controller);
        if (names != shown || place->layout()->isEmpty()) {
            shown = names;
            place->clear();
            place->add(
                settingRow(controller, triggerKey(index, "expression"),
                           [&controller, index] { return expressionChoices(controller, index); }));
        }
    });
    return place;
}

void addParameterRow(Column& content, Controller& controller, std::size_t index) {
    const Setting& setting = findSetting(triggerKey(index, "parameter"));
    Dropdown* box = parameterBox(controller, qt(setting.key));
    content.add(labelledRow(settingLabel(setting), box, settingHelp(setting),
                            resetButtonFor(controller, {setting.key})));
    auto* refusal = content.add(new NoticeBox);
    refusal->setObjectName(qt(setting.key) + "/refusal");
    const auto stored = [&controller, index] {
        return controller.settings().show.triggers.at(index).parameter;
    };
    const auto store = [=, &controller, &setting] {
        const std::string text = box->currentText().toStdString();
        refusal->report(text == stored() ? Notice() : SettingsOf(controller).trySet(setting, text));
    };
    QObject::connect(box->lineEdit(), &QLineEdit::editingFinished, box, store);
    QObject::connect(box, &QComboBox::activated, box, store);
    controller.onSettings(box, [=, shown = std::string()]() mutable {
        if (stored() != shown) {
            shown = stored();
            box->setEditText(qt(shown));
            refusal->setNotice({});
        }
    });
    content.add(findingNotice(controller, [stored](const Finding& finding) {
        if (finding.symptom != Symptom::TriggerWithoutParameter) {
            return false;
        }
        const auto change = parseParameterChange(stored());
        return change && change->name == finding.values[0];
    }));
}

QString describeSuggestions(const Controller& controller) {
    QStringList pairs;
    for (const trigger::Index index : kTriggersAsListed) {
        if (const QString suggested = suggestionFor(controller, index); !suggested.isEmpty()) {
            pairs.append(triggerTitle(index) + " → " + suggested);
        }
    }
    if (!pairs.empty()) {
        return pairs.join(", ");
    }
    return controller.status().route.expressions().empty()
               ? Ui::tr(
                     "This needs an avatar that was uploaded with its expressions. Export it on "
                     "the Avatars page.")
               : Ui::tr(
                     "No name says which of its expressions suits a movement. Choose them below.");
}

}  // namespace

QWidget* triggersCard(Controller& controller) {
    Column* triggers = card(Ui::tr("Triggers"));
    triggers->layout()->setSpacing(4);
    triggers->add(row({switchFor(controller, key::kTriggerSuggested),
                       label(settingLabel(findSetting(key::kTriggerSuggested)))}));
    QLabel* pairs = triggers->add(label({}, "help"));
    controller.onStatus(pairs,
                        [pairs, &controller] { pairs->setText(describeSuggestions(controller)); });
    for (const trigger::Index index : kTriggersAsListed) {
        const auto fill = [&controller, index](Column& content) {
            content.add(expressionRow(controller, index));
            addParameterRow(content, controller, index);
            for (const char* field : {"level", "delay", "toggles"}) {
                content.add(settingRow(controller, triggerKey(index, field)));
            }
        };
        triggers->add(fold("advanced/trigger." + qt(kTriggerNames.at(index)), triggerTitle(index),
                           fill,
                           {triggerEffects(controller, index), triggerMeter(controller, index)}));
    }
    return triggers;
}

}  // namespace facewire::ui
