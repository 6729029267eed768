#pragma once

#include <string>

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/live/in/takes/take.h"
#include "core/live/motion/library/motion.h"

// A broken motion is a UserError. `origin` names it in the message.
namespace facewire {

inline constexpr double kMaxMotionSeconds = 120;

Motion parseMotion(std::string_view json, const std::string& origin);
Motion motionFromTake(const Take& take, const Phrase& origin);

// Keyframes if its name ends in .json, else a take.
Motion readMotion(const Path& path);

}  // namespace facewire
