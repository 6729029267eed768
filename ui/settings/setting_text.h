#pragma once

#include <QString>

#include "core/settings/setting.h"

// A setting's words in the window's language.
namespace facewire::ui {

QString settingLabel(const Setting& setting);
QString settingHelp(const Setting& setting);
QString settingUnit(const Setting& setting);

// Names that are not listed, such as the user's own scenes, stay as they are.
QString choiceLabel(std::string_view key, std::string_view name);

}  // namespace facewire::ui
