#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "core/live/in/takes/take.h"

namespace facewire {

// Gives rows in order of time, then nothing.
using RowSource = std::function<std::optional<TakeRow>()>;

// The take's rows, counted from time 0.
RowSource playTake(Take take, bool loop);

// An endless synthetic performer, who talks, smiles, looks around and now and then leaves the
// camera.
RowSource demoFace(std::uint64_t seed);

}  // namespace facewire
