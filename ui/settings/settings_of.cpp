#include "ui/settings/settings_of.h"

#include "core/base/text.h"
#include "core/settings/catalogue.h"

namespace facewire::ui {

SettingsOf SettingsOf::selectedAvatar(Controller& controller) {
    SettingsOf whose(controller);
    whose.isSelectedAvatar_ = true;
    return whose;
}

SettingValue SettingsOf::value(const Setting& setting) const {
    return setting.get(isSelectedAvatar_ ? controller_->selected().settings()
                                         : controller_->settings());
}

bool SettingsOf::isChanged(const std::string& key) const {
    if (isSelectedAvatar_ && controller_->isAnotherSelected()) {
        const std::string& profile = controller_->selected().profile();
        return controller_->configuration().valuesOfProfile(profile).contains(key);
    }
    return controller_->isChanged(key);
}

void SettingsOf::set(const Setting& setting, const SettingValue& value) const {
    const bool isDrag = setting.kind == Setting::Kind::Number || setting.key.ends_with(".curve");
    controller_->apply(addressed({withLinkedSide(setting, value)}), isDrag);
}

void SettingsOf::reset(const std::vector<std::string>& keys) const {
    controller_->apply(addressed({{}, keys}));
}

Notice SettingsOf::trySet(const Setting& setting, const SettingValue& value) const {
    return controller_->tryApply(addressed({withLinkedSide(setting, value)}));
}

SettingValues SettingsOf::withLinkedSide(const Setting& setting, const SettingValue& value) const {
    SettingValues values{{setting.key, value}};
    std::string_view field = setting.key;
    const std::string_view section = takeUntil(field, '.');
    if (section == "shape") {
        const std::optional<std::size_t> shape = findShape(takeUntil(field, '.'));
        if (shape && controller_->areSidesLinked(*shape)) {
            values[shapeKey(mirroredShape(*shape), field)] = value;
        }
    }
    return values;
}

SettingsChange SettingsOf::addressed(SettingsChange change) const {
    if (!isSelectedAvatar_) {
        return change;
    }
    if (controller_->isAnotherSelected()) {
        change.profile = controller_->selected().profile();
    } else if (controller_->shelf().selectedEntry() != nullptr && change.resets.empty()) {
        change.reach = Reach::ThisAvatar;  // Else the other avatars would get its layout too.
    }
    return change;
}

}  // namespace facewire::ui
