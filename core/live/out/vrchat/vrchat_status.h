#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/live/out/routes/avatar_info.h"

namespace facewire {

// One running VRChat.
struct VrchatClient {
    int oscPort = 0;
    std::string avatarName;
    bool operator==(const VrchatClient&) const = default;
};

// How the search for VRChat and its avatar stands.
struct SearchStatus {
    enum class Way { NotFound, Mdns, Log };
    enum class AvatarFrom { Nowhere, OscQuery, ConfigFile, BrokenConfigFile };

    Way foundBy = Way::NotFound;
    AvatarFrom avatarFrom = AvatarFrom::Nowhere;
    int oscPort = 0;                    // Where the VRChat that was found takes OSC.
    int queryPort = 0;                  // And where it answers. That is new at each start.
    std::vector<VrchatClient> clients;  // That one, and any others on its PC.
    int ownQueryPort = 0;               // Our own OSCQuery answer's.
    bool announced = false;             // By mDNS.

    // Then VRChat sends to a port of our own, and the usual one is not needed.
    bool knowsUs() const { return foundBy != Way::NotFound && announced; }
    bool hasReadAvatar() const {
        return avatarFrom == AvatarFrom::OscQuery || avatarFrom == AvatarFrom::ConfigFile;
    }
    bool operator==(const SearchStatus&) const = default;
};

struct VrchatStatus {
    std::optional<double> lastHeardAt;  // UDP has no reply: only this shows that VRChat is there.
    std::string avatarId;
    bool switchedOffInMenu = false;
    bool isAfk = false;
    bool appliesNothing = false;
    bool cannotShareMouth = false;               // Hybrid lip sync does nothing on this avatar.
    std::vector<std::string> missingParameters;  // Triggers name them, and the avatar lacks them.
    std::uint64_t datagramsSent = 0;
    std::string avatarName;
    std::shared_ptr<const AvatarInfo> avatar;  // For its parameters. It may be null.
    std::string address;                       // Where the face is sent.
    SearchStatus search;
};

}  // namespace facewire
