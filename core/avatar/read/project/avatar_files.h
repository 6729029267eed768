#pragma once

#include "core/avatar/read/project/prefab_avatar.h"
#include "core/avatar/read/project/tools.h"
#include "core/avatar/read/project/unity_setup.h"

namespace facewire::project {

// A model file, a package, or a prefab or scene and the project around it. Failures are UserErrors.
class AvatarFiles {
public:
    explicit AvatarFiles(const AvatarSource& source);

    // Its notes are all that has gone wrong so far.
    Model model(ModelDetail detail);

    // Nothing for a model file.
    const std::optional<UnitySetup>& setup() const { return setup_; }

    const Tools& tools() const { return tools_; }

private:
    // What to read. For a package it lies among the unpacked files, and keeps them.
    struct Choice {
        AvatarSource source;
        std::string nameInPackage{};
        Phrase note{};
    };

    static Choice choose(const AvatarSource& source);
    Model modelOfFile(ModelDetail detail);

    Path file_;
    Choice choice_;
    Project project_;
    Tools tools_;
    std::optional<PrefabAvatar> avatar_;
    std::optional<UnitySetup> setup_;
};

}  // namespace facewire::project
