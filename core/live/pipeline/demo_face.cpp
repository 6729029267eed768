#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/live/motion/liveliness/blinker.h"
#include "core/live/motion/liveliness/easing.h"
#include "core/live/pipeline/row_source.h"

namespace facewire {
namespace {

using namespace shape;

constexpr double kFrameRate = 60;
constexpr double kSceneSeconds = 24;
constexpr double kAwayFrom = 17;
constexpr double kAwayUntil = 22;
constexpr double kSensorNoise = 0.002;

// 1 between two moments of the scene, easing in and out.
float during(double time, double from, double until, double ease = 0.3) {
    return smoothstep((time - from) / ease) * smoothstep((until - time) / ease);
}

float wave(double time, double frequency, double phase = 0) {
    return static_cast<float>(std::sin(2 * std::numbers::pi * frequency * time + phase));
}

void addToBothSides(Weights& face, std::size_t left, float weight) {
    face[left] += weight;
    face[mirroredShape(left)] += weight;
}

void talk(Weights& face, double time, float amount) {
    const float syllable =
        amount * (0.5F + 0.5F * wave(time, 3.6)) * (0.7F + 0.3F * wave(time, 0.9));
    const float vowel = wave(time, 1.3);
    face[JawOpen] += 0.5F * syllable;
    face[MouthFunnel] += 0.5F * syllable * std::max(0.F, vowel);
    face[MouthPucker] += 0.3F * amount * std::max(0.F, vowel);
    addToBothSides(face, MouthStretchLeft, 0.35F * syllable * std::max(0.F, -vowel));
    addToBothSides(face, MouthLowerDownLeft, 0.45F * syllable);
    addToBothSides(face, MouthUpperUpLeft, 0.15F * syllable);
}

void emote(Weights& face, double scene) {
    const float smile =
        0.2F + 0.65F * during(scene, 3.4, 6.6, 0.5) + 0.4F * during(scene, 14.4, 16.6);
    addToBothSides(face, MouthSmileLeft, smile);
    addToBothSides(face, CheekSquintLeft, 0.45F * smile);
    addToBothSides(face, EyeSquintLeft, 0.35F * smile);
    addToBothSides(face, MouthDimpleLeft, 0.2F * smile);

    const float surprise = during(scene, 10.4, 12.2);
    face[BrowInnerUp] += 0.75F * surprise + 0.25F * during(scene, 1.4, 2.4);
    face[JawOpen] += 0.5F * surprise;
    addToBothSides(face, BrowOuterUpLeft, 0.7F * surprise);
    addToBothSides(face, EyeWideLeft, 0.7F * surprise);

    const float pout = during(scene, 12.6, 14.2);
    face[CheekPuff] += 0.7F * pout;
    face[MouthPucker] += 0.4F * pout;
    addToBothSides(face, BrowDownLeft, 0.45F * pout);

    face[EyeBlinkLeft] = std::max(face[EyeBlinkLeft], during(scene, 15.1, 15.9, 0.15));
}

class DemoFace {
public:
    explicit DemoFace(std::uint64_t seed) : random_(seed), blinker_({}, seed + 1) {}

    std::optional<TakeRow> operator()() {
        const double time = static_cast<double>(frame_++) / kFrameRate;
        const double scene = std::fmod(time, kSceneSeconds);
        const float talking = during(scene, 0.2, 3.6) + during(scene, 6.8, 10.2);

        Face face;
        lookAround(face, time);
        blinker_.advance(time, talking > 0, false);
        addToBothSides(face.weights, EyeBlinkLeft, blinker_.lid());
        talk(face.weights, time, talking);
        emote(face.weights, scene);
        for (float& weight : face.weights) {
            weight += static_cast<float>(kSensorNoise * random_.normal());
        }
        clampToRange(face);
        return TakeRow{time, {face, scene < kAwayFrom || scene > kAwayUntil}, std::nullopt};
    }

private:
    void lookAround(Face& face, double time) {
        if (time >= nextGlanceAt_) {
            nextGlanceAt_ = time + random_.uniform(0.7, 2.5);
            const double reach = random_.chance(0.4) ? 1 : 0.15;
            target_ = {static_cast<float>(reach * random_.uniform(-7, 7)),
                       static_cast<float>(reach * random_.uniform(-16, 16))};
        }
        for (std::size_t axis = 0; axis < gaze_.size(); ++axis) {
            gaze_[axis] = std::lerp(gaze_[axis], target_[axis], 0.35F);
        }
        face.angles = {3 * wave(time, 0.31) + wave(time, 0.83, 1),
                       7 * wave(time, 0.13) + 2 * wave(time, 0.41, 2),
                       4 * wave(time, 0.17, 4),
                       gaze_[0],
                       gaze_[1],
                       gaze_[0],
                       gaze_[1]};
        deriveShapesFromGaze(face);
    }

    Random random_;
    Blinker blinker_;
    std::uint64_t frame_ = 0;
    double nextGlanceAt_ = 0;
    std::array<float, 2> gaze_{};
    std::array<float, 2> target_{};
};

}  // namespace

RowSource demoFace(std::uint64_t seed) {
    return [demo = DemoFace(seed)]() mutable {
        std::optional<TakeRow> row = demo();
        if (row) {
            row->isDemo = true;
        }
        return row;
    };
}

}  // namespace facewire
