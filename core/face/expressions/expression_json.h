#pragma once

#include "core/base/json.h"
#include "core/face/expressions/expression.h"

// The list "expressions" of a layout's file, which docs/reference/layouts.md describes.
namespace facewire {

std::string formatExpressions(const Expressions& expressions);

// `origin` names the file in messages. Failures are UserErrors.
Expressions expressionsFromJson(const Json& list, const std::string& origin);

}  // namespace facewire
