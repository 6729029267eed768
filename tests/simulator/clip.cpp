#include "tests/simulator/clip.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "tests/simulator/objects.h"

namespace facewire::simulator {
namespace {

Track loadTrack(const YamlNode& node) {
    Track track{static_cast<int>(numberOf(node["classID"])),
                textOf(node["path"]),
                textOf(node["attribute"]),
                {}};
    for (const YamlNode& key : node["curve"]["m_Curve"]) {
        const float time = numberOf(key["time"]);
        if (flagOf(key["weightedMode"]) ||
            (!track.keys.empty() && time <= track.keys.back().time)) {
            throw Fault("The keys are weighted or out of order in " + track.attribute);
        }
        track.keys.push_back(
            {time, numberOf(key["value"]), numberOf(key["inSlope"]), numberOf(key["outSlope"])});
    }
    if (track.keys.empty()) {
        throw Fault("There are no keys in " + track.attribute);
    }
    return track;
}

}  // namespace

float Track::valueAt(float seconds) const {
    if (seconds <= keys.front().time) {
        return keys.front().value;
    }
    if (seconds >= keys.back().time) {
        return keys.back().value;
    }
    // Nobody knows which step an exact key time gives, so it gets the less convenient, earlier one.
    const auto next = std::lower_bound(keys.begin(), keys.end(), seconds,
                                       [](const Keyframe& key, float at) { return key.time < at; });
    const Keyframe& from = *(next - 1);
    if (std::isinf(from.outSlope) || std::isinf(next->inSlope)) {
        return from.value;
    }
    const double span = next->time - from.time;
    const double t = (seconds - from.time) / span;
    const double u = 1 - t;
    return static_cast<float>(u * u * ((1 + 2 * t) * from.value + t * span * from.outSlope) +
                              t * t * ((1 + 2 * u) * next->value - u * span * next->inSlope));
}

float Clip::secondsAt(float position) const {
    return length * (loops ? position - std::floor(position) : std::clamp(position, 0.0F, 1.0F));
}

Clip loadClip(const Object& object) {
    const YamlNode& settings = object["m_AnimationClipSettings"];
    if (flagOf(settings["m_StartTime"]) || flagOf(settings["m_CycleOffset"])) {
        throw Fault("Offsets of clips are not simulated.");
    }
    Clip clip{{}, numberOf(settings["m_StopTime"]), flagOf(settings["m_LoopTime"])};
    std::set<std::pair<std::string, std::string>> bound;
    for (const YamlNode& node : object["m_FloatCurves"]) {
        const Track& track = clip.tracks.emplace_back(loadTrack(node));
        if (!bound.emplace(track.path, track.attribute).second) {
            throw Fault("A clip has two curves for " + track.attribute);
        }
    }
    return clip;
}

Clip loadClip(const Project& project, const std::string& pathEnd) {
    return loadClip(Objects(project).mainObject(project.guidOf(pathEnd)));
}

}  // namespace facewire::simulator
