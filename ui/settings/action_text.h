#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The built-in motions have words; the user's own keep their names. It takes a whole name.
QString expressionTitle(const std::string& name);

QString actionTitle(const ShowAction& action);

// These two also know what the user calls the worn avatar's own expressions.
QString expressionTitle(const Controller& controller, const std::string& name);
QString actionTitle(const Controller& controller, const ShowAction& action);

ExpressionNames expressionNamesOf(const Controller& controller);

// For the avatar that is worn: its own, the emotes, then its extra shapes.
std::vector<std::string> holdableExpressions(const Controller& controller);

// Each action with each subject that it can have just now.
std::vector<ShowAction> actionsOfKind(const Controller& controller, ShowAction::Kind kind);

}  // namespace facewire::ui
