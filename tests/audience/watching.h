#pragma once

#include <functional>

#include "core/avatar/export.h"
#include "core/live/in/takes/take.h"
#include "core/live/pipeline/setup.h"
#include "tests/simulator/avatar.h"

// A take on its way through the pipeline, the route, a sampled sync and the exported animator.
namespace facewire::test {

// The layout's values, 60 times a second: ARKit's shapes, or a recipe's moves.
using Track = std::vector<Weights>;

Track weightsOf(const Take& take);

struct Uploaded {
    Layout layout;
    simulator::Prefab prefab;
};

Uploaded uploadOf(const AvatarSettings& settings);

// `fine` as the first release exported it.
Uploaded earlierUpload();

struct Performance {
    Track real;  // ARKit's shapes, as the phone sent them.
    Track wearer;
    std::vector<std::string> names;        // Of the synced parameters.
    std::vector<std::vector<float>> sent;  // Their values in each frame.
};

// The sample talk has long stretches without a blink, in which the auto-blink would step in.
inline const std::string kNoAutoBlink = "blink.mode=never";

// The settings are as for --set.
Performance perform(const Take& take, const Uploaded& upload,
                    const std::vector<std::string>& settings = {});

struct Seat {
    double syncRate = 10;
    int frameRate = 60;
    double jitter = 0;  // Each wait for a sync varies by this share, either way.
    double joinsAt = 0;
};

// What that player sees. Before they join, it is neutral.
Track watch(const Performance& performance, const Uploaded& upload, const Seat& seat);

// The same, of any values that are read off the avatar.
Track watch(const Performance& performance, const Uploaded& upload, const Seat& seat,
            const std::function<Weights(const simulator::Avatar&)>& read);

}  // namespace facewire::test
