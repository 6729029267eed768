#pragma once

#include "ui/settings/settings_of.h"

// Controls made from a setting's declaration. Each is named by its key, applies a change at once,
// and follows changes made elsewhere.
namespace facewire::ui {

struct Choice {
    std::string value;
    QString text;
    bool operator==(const Choice&) const = default;
};

// For a text setting that is better picked from a list. It is asked again after every change.
using ChoiceList = std::function<std::vector<Choice>()>;

// The settings whose keys start with one of these.
std::vector<std::string> keysUnder(const std::vector<std::string>& prefixes);

std::vector<Choice> labelledChoices(std::string_view key, const std::vector<std::string>& names);

// The stock layouts, then the personal ones.
std::vector<Choice> layoutChoices(const Controller& controller);

// A lit switch always means On, so one for a key that turns something off is lit while it is false.
QWidget* switchFor(SettingsOf whose, const std::string& key, bool litValue = true);
QWidget* numberBoxFor(SettingsOf whose, const std::string& key);

// It shows only while one of the settings has been changed.
QWidget* resetButtonFor(SettingsOf whose, const std::vector<std::string>& keys);

// The label, the control that suits the setting, its reset button and its help. The button also
// resets the settings in `tied`.
QWidget* settingRow(SettingsOf whose, const std::string& key, const ChoiceList& choices = {},
                    std::vector<std::string> tied = {});

// Without the help, for a setting that its card explains.
QWidget* briefSettingRow(SettingsOf whose, const std::string& key);

// A row for each setting under these prefixes that has none in `shown`, so a newly declared setting
// appears by itself.
void addRemainingSettings(Column& content, const QWidget& shown, SettingsOf whose,
                          const std::vector<std::string>& prefixes,
                          const std::vector<std::string>& leftOut = {});

// The same in a fold, at the end of a card.
QWidget* addAdvanced(Column& card, SettingsOf whose, const std::vector<std::string>& prefixes,
                     const std::vector<std::string>& leftOut = {});

// The same form, for a control that is no setting.
QWidget* labelledRow(const QString& name, QWidget* control, const QString& help,
                     QWidget* reset = nullptr);

}  // namespace facewire::ui
