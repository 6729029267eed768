#pragma once

#include "core/avatar/export.h"
#include "core/workflows/place_avatar.h"

namespace facewire {

struct ExportRequest {
    ExportFiles files;
    Date now = 0;

    // Which avatar: the one of this source, which is added if it is new; or else that profile's; or
    // else the one in use.
    std::optional<AvatarSource> source{};
    std::string profile{};

    // Its Quest version, which the avatar keeps. Without one, see questVersionOf().
    std::optional<AvatarSource> quest{};

    SettingValues options{};  // Such as avatar.head. The avatar keeps them for its next export.
    ShapeChoices shapes{};    // It keeps these too, beside those that it has.
    ExportChoices choices{};
    bool leavesOutModel = false;                // Meshes were named by hand.
    bool createsFolder = false;                 // The package's own, if it is missing.
    std::function<void(const Phrase&)> warn{};  // It is called before anything is written.
};

// Each export of an avatar with a Quest version writes that one's package too, so that they match.
struct QuestOutcome {
    Path package;
    Path source;
    std::string unityName;
    std::vector<Phrase> whatPlayersSee;  // Whole sentences.
};

struct ExportOutcome {
    ExportOptions options;  // What went into the package.
    std::string exportId{};
    std::string profile{};  // Empty if it is of none of the user's avatars, and so in no list.
    Path package{};         // The request's, unless its source was the Quest version.
    std::optional<QuestOutcome> quest{};
};

// Works out the decoder, writes it, and adds it to the avatar's exports. On another thread, give
// it a copy of the configuration. Failures are UserErrors, and leave the avatar as it was.
ExportOutcome exportPackage(Configuration& configuration, const ExportRequest& request,
                            const Progress& progress = {});

// Such as "Facewire Himiko.unitypackage".
Path usualPackageName(const Configuration& configuration, const std::string& profile);

}  // namespace facewire
