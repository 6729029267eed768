#pragma once

#include <string>
#include <vector>

#include "core/face/layouts/layout.h"
#include "core/face/recipes/extra_shapes.h"
#include "core/live/motion/library/motion_library.h"

// An expression is a motion, such as "emote/smile", or one of a recipe's extra shapes, such as
// "shape/blush".
namespace facewire {

// The emotes that are worth holding: not those that only move the head.
std::vector<std::string> holdableEmotes(const MotionLibrary& motions);

// The expression that has this nameInMenu(). An unknown name is returned as it is.
std::string expressionBehindMenuName(const std::string& inMenu, const MotionLibrary& motions,
                                     const Layout& layout);

// The whole name of "smile", "emote/smile" or "blush". An unknown one is a UserError.
std::string wholeExpressionName(const std::string& given, const MotionLibrary& motions,
                                const Layout& layout);

}  // namespace facewire
