#include "core/live/motion/library/motion_player.h"

namespace facewire {
namespace {

constexpr std::string_view kLoops = "idle";
constexpr std::string_view kFidgets = "fidget";

}  // namespace

void addLayer(Face& face, const Face& layer) {
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[index] += layer.weights[index] * (1 - face.weights[index]);
    }
    for (std::size_t index = 0; index < kAngleCount; ++index) {
        face.angles[index] += layer.angles[index];
    }
}

void MotionPlayer::Layer::play(const Motion* motion, double start) {
    if (motion != nullptr || motion_ != nullptr) {
        transition_.begin();
    }
    motion_ = motion;
    start_ = start;
}

const Face& MotionPlayer::Layer::at(double now, const BlendSettings& blend) {
    if (hasEnded(now)) {
        play(nullptr, now);
    }
    return transition_.apply(now, motion_ != nullptr ? motion_->at(now - start_) : Face(), blend);
}

void MotionPlayer::configure(const Settings& settings,
                             const std::shared_ptr<const MotionLibrary>& library) {
    idle_ = settings.idle;
    blend_ = settings.blend;
    if (library != library_) {
        for (Layer* layer : {&loop_, &fidget_, &requested_}) {
            layer->play(nullptr, 0);
        }
    }
    const MotionContext context = MotionContext::of(settings);
    if (library != library_ || context != context_) {
        picker_ = library ? MotionPicker(*library, context) : MotionPicker();
        library_ = library;
        context_ = context;
    }
}

void MotionPlayer::enterIdle(double now, const Face& pose) {
    loop_.clear();
    fidget_.clear();
    if (idle_.enabled) {
        startLoop(now, pose);
    }
    nextFidgetAt_ = now + pause();
}

Face MotionPlayer::idleFace(double now) {
    if (idle_.enabled) {
        keepLooping(now);
        keepFidgeting(now);
    } else {
        loop_.play(nullptr, now);
        fidget_.play(nullptr, now);
    }
    Face face = loop_.at(now, blend_);
    addLayer(face, fidget_.at(now, blend_));
    for (std::size_t index = 0; index < kChannelCount; ++index) {
        face.channel(index) *= static_cast<float>(idle_.strength);
    }
    clampToRange(face);
    return face;
}

void MotionPlayer::startLoop(double now, const Face& pose) {
    const Motion* motion = picker_.pickFromMotif(kLoops, situations_, random_);
    loop_.play(motion, motion != nullptr ? now - motion->nearestTime(pose) : now);
}

void MotionPlayer::keepLooping(double now) {
    if (loop_.hasEnded(now)) {
        // From its start: the pose nearest to a recording's end is its end again.
        loop_.play(picker_.pickFromMotif(kLoops, situations_, random_), now);
    } else if (!picker_.offers(kLoops, loop_.motion(), situations_)) {
        startLoop(now, loop_.shown());
    }
}

void MotionPlayer::keepFidgeting(double now) {
    if (now >= nextFidgetAt_) {
        const Motion* motion = picker_.pickFromMotif(kFidgets, situations_, random_);
        fidget_.play(motion, now);
        nextFidgetAt_ = now + (motion != nullptr ? motion->duration : 0) + pause();
    }
}

double MotionPlayer::pause() {
    return idle_.fidgetInterval * random_.uniform(0.3, 1.7);
}

}  // namespace facewire
