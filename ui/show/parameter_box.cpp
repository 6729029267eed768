#include "ui/show/parameter_box.h"

#include <QLineEdit>

#include "core/live/out/vrchat/trigger_parameters.h"

namespace facewire::ui {
namespace {

// VRChat's list is the surer one. Without it, the avatar's prefab tells the names alone.
std::vector<std::string> parametersToOffer(const Controller& controller) {
    if (const auto& worn = controller.status().vrchat.avatar; worn && worn->inputs) {
        return changesToOffer(*worn->inputs);
    }
    std::vector<AvatarInput> inputs;
    if (const auto& opened = controller.avatar().opened(); opened && opened->study.descriptor) {
        for (const auto& entry : opened->study.descriptor->parameterDefaults) {
            inputs.push_back({entry.first, "", AvatarInput::Type::Bool});
        }
    }
    return changesToOffer(inputs);
}

}  // namespace

Dropdown* parameterBox(Controller& controller, const QString& name) {
    auto* box = new Dropdown;
    box->setObjectName(name + "/list");
    box->setAccessibleName(Ui::tr("One of the avatar's parameters"));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->lineEdit()->setObjectName(name);
    box->lineEdit()->setAccessibleName(box->accessibleName());
    box->lineEdit()->setPlaceholderText(Ui::tr("Pick or type one"));
    controller.onStatus(box, [box, &controller, shown = std::vector<std::string>()]() mutable {
        const std::vector<std::string> offered = parametersToOffer(controller);
        if (offered == shown) {
            return;
        }
        shown = offered;
        const QSignalBlocker quiet(box);
        const QString text = box->currentText();
        box->clear();
        for (const std::string& change : offered) {
            box->addItem(qt(change));
        }
        box->setCurrentIndex(-1);
        box->setEditText(text);
    });
    return box;
}

}  // namespace facewire::ui
