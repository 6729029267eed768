#pragma once

#include <vector>

#include "core/live/health/diagnosis/finding.h"
#include "core/live/health/diagnosis/history.h"
#include "core/live/health/diagnosis/surroundings.h"

namespace facewire {

// Phone, Facewire and VRChat, each in a word.
struct Chain {
    enum class Phone { Broken, Waiting, Stopped, Streaming, Playback };
    enum class Face { Paused, TestPattern, Tracking, Idle, Afk };
    enum class Vrchat { Broken, NotListening, NotHeard, Quiet, Connected };

    Phone phone = Phone::Waiting;
    Face face = Face::Idle;
    Vrchat vrchat = Vrchat::NotHeard;
    double sendRate = 0;  // OSC datagrams a second.
};

struct Diagnosis {
    Chain chain;
    std::vector<Finding> findings;  // From the phone to the avatar.
};

struct Evidence {
    const BridgeStatus& status;
    const History& history;
    const Settings& settings;
    const Surroundings& around;
};

// The one judgement of the chain, for the window, the doctor and the log.
Diagnosis diagnose(const Evidence& evidence);

// Its name, else its id.
const std::string& avatarTitle(const VrchatStatus& vrchat);

}  // namespace facewire
