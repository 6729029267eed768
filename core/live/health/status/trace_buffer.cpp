#include "core/live/health/status/trace_buffer.h"

#include <algorithm>

namespace facewire {
namespace {

bool mouthMoves(const Weights& weights) {
    // The shapes are in the order of their names.
    return std::any_of(weights.begin() + shape::JawForward, weights.begin() + shape::NoseSneerLeft,
                       [](float weight) { return weight != 0; });
}

}  // namespace

void TraceBuffer::add(const TraceFrame& frame) {
    frames_[count_++ % kCapacity] = frame;
    input_.lidsAreSilent = frame.output.lidsAreSilent;
    input_.pacingDelay = frame.output.pacingDelay;
    if (frame.input && frame.input->tracked && hasExpression(frame.input->channels)) {
        input_.hasOnlyMouth = (frame.input->channels & kLidChannels).none();
        input_.faceSeenAt = frame.output.time;
        input_.framesWithoutLower =
            mouthMoves(frame.input->face.weights) ? 0 : input_.framesWithoutLower + 1;
    }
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

RecentInput TraceBuffer::readInput(std::uint64_t& cursor) const {
    RecentInput recent;
    for (const TraceFrame& frame : read(cursor)) {
        if (frame.input) {
            recent.rows.push_back({frame.output.time, *frame.input, std::nullopt});
            recent.hasDemo = recent.hasDemo || frame.isDemo;
        }
    }
    return recent;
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
