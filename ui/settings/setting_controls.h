#pragma once

#include "ui/model/controller.h"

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

std::vector<Choice> labelledChoices(std::string_view key, const std::vector<std::string>& names);

// The stock layouts, then the personal ones.
std::vector<Choice> layoutChoices(const Controller& controller);

QWidget* switchFor(Controller& controller, const std::string& key);
QWidget* numberBoxFor(Controller& controller, const std::string& key);

// It shows only while one of the settings has been changed.
QWidget* resetButtonFor(Controller& controller, const std::vector<std::string>& keys);

// The label, the control that suits the setting, its reset button and its help. The button also
// resets the settings in `tied`.
QWidget* settingRow(Controller& controller, const std::string& key, const ChoiceList& choices = {},
                    std::vector<std::string> tied = {});

// The same form, for a control that is no setting.
QWidget* labelledRow(const QString& name, QWidget* control, const QString& help,
                     QWidget* reset = nullptr);

}  // namespace facewire::ui
