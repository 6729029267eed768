#pragma once

#include <vector>

#include "core/live/out/routes/route.h"

// VRChat's own eye addresses, which turn the eye bones and close the lids of any avatar.
namespace facewire {

inline constexpr const char* kGazeAddress = "/tracking/eye/LeftRightPitchYaw";
inline constexpr const char* kLidsAddress = "/tracking/eye/EyesClosedAmount";

Message::Value gazeValue(const Angles& angles);
Message::Value lidsValue(const Weights& weights);

// For an avatar that has one way to look: the face with eye angles, also if only its shapes look.
Face withGazeAngles(Face face);

// And with the eyeLook shapes, also if only its angles look.
Face withGazeShapes(Face face);

// For an avatar with no face tracking.
class EyesRoute : public Route {
public:
    std::span<const Message> messages(const PipelineOutput& output,
                                      const RouteState& state) override;

private:
    std::vector<Message> messages_{{kGazeAddress}, {kLidsAddress}};
};

}  // namespace facewire
