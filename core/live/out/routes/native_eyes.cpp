#include "core/live/out/routes/native_eyes.h"

#include <algorithm>

namespace facewire {

Message::Value gazeValue(const Angles& angles) {
    constexpr float kStepsPerDegree = 20;
    const auto turn = [&](std::size_t index) {
        return std::round(angles[index] * kStepsPerDegree) / kStepsPerDegree;
    };
    return std::array{turn(angle::LeftEyePitch), turn(angle::LeftEyeYaw),
                      turn(angle::RightEyePitch), turn(angle::RightEyeYaw)};
}

Message::Value lidsValue(const Weights& weights) {
    return weightValue((weights[shape::EyeBlinkLeft] + weights[shape::EyeBlinkRight]) / 2);
}

Face withGazeAngles(Face face) {
    if (std::all_of(face.angles.begin() + angle::LeftEyePitch, face.angles.end(),
                    [](float turn) { return turn == 0; })) {
        deriveGazeFromShapes(face);
    }
    return face;
}

Face withGazeShapes(Face face) {
    if (std::all_of(&face.weights[shape::EyeLookDownLeft], &face.weights[shape::EyeSquintLeft],
                    [](float weight) { return weight == 0; })) {
        deriveShapesFromGaze(face);
    }
    return face;
}

std::span<const Message> EyesRoute::messages(const PipelineOutput& output,
                                             const RouteState& /*state*/) {
    messages_[0].value = gazeValue(withGazeAngles(output.face).angles);
    messages_[1].value = lidsValue(output.face.weights);
    return messages_;
}

}  // namespace facewire
