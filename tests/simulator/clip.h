#pragma once

#include <string>
#include <vector>

#include "tests/simulator/project.h"

namespace facewire::simulator {

struct Keyframe {
    float time = 0;
    float value = 0;
    float inSlope = 0;
    float outSlope = 0;
};

struct Track {
    int classId = 0;
    std::string path;
    std::string attribute;
    std::vector<Keyframe> keys;

    float valueAt(float seconds) const;
};

struct Clip {
    std::vector<Track> tracks;
    float length = 0;
    bool loops = false;

    // `position` is in lengths of the clip.
    float secondsAt(float position) const;
};

struct Object;
Clip loadClip(const Object& object);
Clip loadClip(const Project& project, const std::string& pathEnd);

}  // namespace facewire::simulator
