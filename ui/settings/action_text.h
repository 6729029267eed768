#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The built-in motions have words; the user's own keep their names. It takes a whole name.
QString expressionTitle(const std::string& name);

QString actionTitle(const ShowAction& action);

// For the avatar that is worn: the emotes, then its extra shapes.
std::vector<std::string> holdableExpressions(const Controller& controller);

// Each action with each subject that it can have just now.
std::vector<ShowAction> actionsOfKind(const Controller& controller, ShowAction::Kind kind);

}  // namespace facewire::ui
