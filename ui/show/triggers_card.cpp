#include "core/settings/actions/parameter_change.h"
#include "core/settings/catalogue.h"
#include "ui/settings/action_text.h"
#include "ui/settings/setting_controls.h"
#include "ui/show/show_cards.h"
#include "ui/status/live_notice.h"

namespace facewire::ui {
namespace {

void addTriggerSettings(Column& content, Controller& controller, std::size_t index) {
    const auto choices = [&controller] {
        std::vector<Choice> all{{"", Ui::tr("No expression")}};
        for (const std::string& name : holdableExpressions(controller)) {
            all.push_back({name, expressionTitle(name)});
        }
        return all;
    };
    content.add(settingRow(controller, triggerKey(index, "expression"), choices));
    content.add(settingRow(controller, triggerKey(index, "parameter")));
    content.add(findingNotice(controller, [&controller, index](const Finding& finding) {
        if (finding.symptom != Symptom::TriggerWithoutParameter) {
            return false;
        }
        const auto change =
            parseParameterChange(controller.settings().show.triggers.at(index).parameter);
        return change && change->name == finding.values[0];
    }));
    for (const char* field : {"level", "delay", "toggles"}) {
        content.add(settingRow(controller, triggerKey(index, field)));
    }
}

}  // namespace

QWidget* triggersCard(Controller& controller) {
    Column* triggers = card(Ui::tr("Triggers"));
    triggers->layout()->setSpacing(4);
    triggers->add(label(Ui::tr("Let a movement of your face set off an expression."), "help"));
    const std::array<QString, kTriggerNames.size()> titles{
        Ui::tr("A wide smile"), Ui::tr("Your tongue"), Ui::tr("Puffed cheeks"), Ui::tr("Laughing"),
        Ui::tr("Frowning"),     Ui::tr("Surprise"),    Ui::tr("A wink")};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        triggers->add(fold("advanced/trigger." + qt(kTriggerNames[index]), titles[index],
                           [&controller, index](Column& content) {
                               addTriggerSettings(content, controller, index);
                           }));
    }
    return triggers;
}

}  // namespace facewire::ui
