#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "core/base/files.h"
#include "core/live/out/routes/avatar_info.h"

// What VRChat's own files tell of it. `home` is as for findVrchatFolders().
namespace facewire {

struct AvatarConfig {
    bool exists = false;
    std::optional<AvatarInfo> avatar;  // Nothing if every file of it is empty or broken.
};

// From the newest sound file of any account. The id is compared with names, never made a path.
AvatarConfig readAvatarConfig(const Path& home, const std::string& avatarId);

// The last OSCQuery port that whole lines of a log announce.
std::optional<int> queryPortInLog(std::string_view text);

// Follows the recent logs of each installation, reading only what was added.
class VrchatLogs {
public:
    explicit VrchatLogs(Path home) : home_(std::move(home)) {}

    // A log outlives its VRChat, so nothing may be listening at these.
    std::vector<int> queryPorts();

private:
    struct Progress {
        Path file;
        std::uintmax_t offset = 0;
        std::optional<int> port;
    };

    static void readOn(Progress& log);

    Path home_;
    std::map<Path, Progress> byFile_;
};

}  // namespace facewire
