#include "ui/settings/action_text.h"
#include "ui/settings/setting_controls.h"
#include "ui/show/show_cards.h"

namespace facewire::ui {
namespace {

constexpr int kExpressionsInRow = 3;

void listExpressions(Column& list, Controller& controller, const std::vector<std::string>& names) {
    list.clear();
    auto* grid = new QGridLayout(list.add(new QWidget));
    grid->setContentsMargins({});
    for (int column = 0; column < kExpressionsInRow; ++column) {
        grid->setColumnStretch(column, 1);
    }
    for (const std::string& name : names) {
        QPushButton* hold = button("hold/" + qt(name), expressionTitle(name), [&controller, name] {
            controller.act({ShowAction::Kind::Toggle, name});
        });
        hold->setCheckable(true);
        hold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(hold, grid->count() / kExpressionsInRow, grid->count() % kExpressionsInRow);
        controller.onStatus(hold, [hold, name, &controller] {
            hold->setChecked(std::ranges::count(controller.status().held, name) > 0);
        });
    }
}

}  // namespace

QWidget* expressionsCard(Controller& controller) {
    Column* expressions = card(Ui::tr("Expressions"));
    expressions->add(
        label(Ui::tr("Click one to hold it over your live face, and again to let go."), "help"));
    auto* list = expressions->add(new Column);
    controller.onStatus(list, [list, &controller, shown = std::vector<std::string>()]() mutable {
        const auto names = holdableExpressions(controller);
        if (names != shown) {
            shown = names;
            listExpressions(*list, controller, names);
        }
    });
    addAdvanced(*expressions, controller, {"expression."});
    return expressions;
}

}  // namespace facewire::ui
