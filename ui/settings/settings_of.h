#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// Whose settings a control shows and changes. A controller alone stands for those in use.
class SettingsOf {
public:
    SettingsOf(Controller& controller) : controller_(&controller) {}

    // The avatar that is selected on the Avatars page, which need not be the one in use.
    static SettingsOf selectedAvatar(Controller& controller);

    Controller& controller() const { return *controller_; }
    bool isSelectedAvatar() const { return isSelectedAvatar_; }

    SettingValue value(const Setting& setting) const;

    // Whether a reset would change it.
    bool isChanged(const std::string& key) const;

    // The other side of a linked shape follows. A change that is refused becomes a notice.
    void set(const Setting& setting, const SettingValue& value) const;
    void reset(const std::vector<std::string>& keys) const;

    // Returns a refusal, for the control to show beside itself. It is empty if all went well.
    Notice trySet(const Setting& setting, const SettingValue& value) const;

private:
    SettingValues withLinkedSide(const Setting& setting, const SettingValue& value) const;
    SettingsChange addressed(SettingsChange change) const;

    Controller* controller_;
    bool isSelectedAvatar_ = false;
};

}  // namespace facewire::ui
