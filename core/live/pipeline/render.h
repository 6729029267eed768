#pragma once

#include <functional>
#include <optional>

#include "core/live/pipeline/output.h"
#include "core/live/pipeline/row_source.h"
#include "core/live/pipeline/setup.h"

// The pipeline offline, at 60 frames a second from the first row's time to the last one's.
namespace facewire {

inline constexpr double kRenderRate = 60;

void renderOutputs(const RowSource& rows, const Setup& setup, std::uint64_t seed,
                   const std::function<void(const PipelineOutput&)>& sink);

// What the wearer's avatar shows, or with a sync rate, another player's copy of it.
void renderTake(const RowSource& rows, const Setup& setup, std::uint64_t seed,
                std::optional<double> viewerSyncRate,
                const std::function<void(const TakeRow&)>& sink);

}  // namespace facewire
