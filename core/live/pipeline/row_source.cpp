#include "core/live/pipeline/row_source.h"

namespace facewire {

RowSource playTake(Take take, bool loop) {
    // Long enough to count as a dropout, so that the end is blended into the start.
    constexpr double kPauseBetweenRounds = 0.2;
    const auto rows = std::make_shared<const Take>(std::move(take));
    return [rows, loop, played = std::size_t{0}]() mutable -> std::optional<TakeRow> {
        if (rows->empty() || (played == rows->size() && !loop)) {
            return std::nullopt;
        }
        const std::size_t round = played / rows->size();
        const double roundLength = rows->back().time - rows->front().time + kPauseBetweenRounds;
        TakeRow row = (*rows)[played++ % rows->size()];
        row.time += static_cast<double>(round) * roundLength - rows->front().time;
        return row;
    };
}

}  // namespace facewire
