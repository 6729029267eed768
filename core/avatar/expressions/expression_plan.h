#pragma once

#include "core/avatar/rigging/model_study.h"
#include "core/face/expressions/expression_edits.h"

namespace facewire::expressions {

// The expressions that an export gets: the artist's and the user's, without the shapes that VRChat
// writes, and each with the room that it takes.
Expressions planExpressions(const ModelStudy& study, const ExpressionEdits& edits);

// One of those, by a name that the user gives. An unknown one is a UserError that lists them.
Expression expressionNamed(std::string_view given, const ModelStudy& study,
                           const ExpressionEdits& edits);

// A face that has only its name and weights, as an export would get it.
Expression measured(Expression face, const ModelStudy& study);

}  // namespace facewire::expressions
