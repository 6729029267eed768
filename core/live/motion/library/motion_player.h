#pragma once

#include <memory>

#include "core/live/motion/library/motion_picker.h"
#include "core/live/motion/liveliness/transition.h"

namespace facewire {

// Adds `layer` to `face`. A shape takes its share of the room that is left, so none overflows.
void addLayer(Face& face, const Face& layer);

// Plays the motions: the idle face, and any motion that the user asks for.
class MotionPlayer {
public:
    explicit MotionPlayer(std::uint64_t seed) : random_(seed) {}

    void configure(const Settings& settings, const std::shared_ptr<const MotionLibrary>& library);
    void setSituations(Situations situations) { situations_ = situations; }

    // The idle face is about to replace `pose`.
    void enterIdle(double now, const Face& pose);
    Face idleFace(double now);

    // The variant that suits the moment. Null if there is no such motion.
    const Motion* pick(std::string_view bareName) {
        return picker_.pick(bareName, situations_, random_);
    }
    void request(double now, const Motion& motion) { requested_.play(&motion, now); }
    Face requestedLayer(double now) { return requested_.at(now, blend_); }

private:
    // One motion at a time, with a blend at each change.
    class Layer {
    public:
        void play(const Motion* motion, double start);
        void clear() { *this = {}; }
        const Face& at(double now, const BlendSettings& blend);

        const Motion* motion() const { return motion_; }
        bool hasEnded(double now) const {
            return motion_ != nullptr && now > start_ + motion_->duration;
        }
        const Face& shown() const { return transition_.shown(); }

    private:
        const Motion* motion_ = nullptr;
        double start_ = 0;
        Transition transition_;
    };

    void startLoop(double now, const Face& pose);
    void keepLooping(double now);
    void keepFidgeting(double now);
    double pause();

    Random random_;
    IdleSettings idle_;
    BlendSettings blend_;
    std::shared_ptr<const MotionLibrary> library_;
    MotionContext context_;
    MotionPicker picker_;
    Situations situations_;
    Layer loop_;
    Layer fidget_;
    Layer requested_;
    double nextFidgetAt_ = 0;
};

}  // namespace facewire
