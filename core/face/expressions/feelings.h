#pragma once

#include "core/face/expressions/expression_edits.h"

// What the names of expressions say, by resources/names/feelings.json.
namespace facewire {

// The expression that best suits the trigger of that name, such as joy for "laugh". Null if none
// surely does.
const Expression* expressionForTrigger(std::string_view trigger, std::span<const Expression> all,
                                       const ExpressionEdits& edits);

// Whether a blendshape's name says that it is a feeling of the whole face, as "face_joy" does.
bool namesAWholeFace(std::string_view shape);

// Whether it names a feeling, and no single part of the face. Only its geometry can tell more.
bool namesAFeeling(std::string_view shape);

// Whether a clip's or a preset's name says that it is no expression, as "blink" and "reset" do.
bool namesNoExpression(std::string_view clip);

}  // namespace facewire
