#include "core/status/trace_buffer.h"

#include <algorithm>
#include <initializer_list>

namespace facewire {
namespace {

bool anyMoves(const Weights& weights, std::initializer_list<std::string_view> prefixes) {
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        const auto hasPrefix = [&](std::string_view prefix) {
            return kShapeNames[shape].starts_with(prefix);
        };
        if (weights[shape] != 0 && std::ranges::any_of(prefixes, hasPrefix)) {
            return true;
        }
    }
    return false;
}

}  // namespace

void TraceBuffer::add(const TraceFrame& frame) {
    frames_[count_++ % kCapacity] = frame;
    if (!frame.input || !frame.input->tracked) {
        return;
    }
    const Weights& weights = frame.input->face.weights;
    const bool hasUpper = anyMoves(weights, {"brow", "eyeBlink"});
    input_.faceSeenAt = frame.output.time;
    input_.framesWithoutUpper = hasUpper ? 0 : input_.framesWithoutUpper + 1;
    input_.framesWithoutLower =
        anyMoves(weights, {"jaw", "mouth"}) ? 0 : input_.framesWithoutLower + 1;
}

std::vector<TraceFrame> TraceBuffer::read(std::uint64_t& cursor) const {
    cursor = std::clamp(cursor, count_ - std::min(count_, kCapacity), count_);
    std::vector<TraceFrame> frames;
    frames.reserve(count_ - cursor);
    for (; cursor < count_; ++cursor) {
        frames.push_back(frames_[cursor % kCapacity]);
    }
    return frames;
}

void TraceBuffer::describe(BridgeStatus& status) const {
    status.frames = input_;
    status.tracked = count_ > 0 && ago(1).output.tracked;
    status.testPattern = count_ > 0 && ago(1).output.testedShape;
    status.frameRate = 0;
    for (std::uint64_t steps = 1;
         steps <= std::min(count_, kCapacity) && status.now - ago(steps).output.time < 1; ++steps) {
        status.frameRate += ago(steps).input ? 1 : 0;
    }
}

}  // namespace facewire
