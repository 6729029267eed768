#pragma once

#include "core/avatar/export.h"
#include "core/avatar/read/project/avatar_source.h"

namespace facewire {

// VRChat matches the synced parameters of an avatar's PC and Quest versions by position. So the
// Quest's decoder has the PC's layout and parameters, and only shows them with its own blendshapes.
struct QuestExport {
    Path source;
    ExportOptions options;
    std::vector<Phrase> whatPlayersSee;  // Whole sentences.
};

// `pc` gains the one parameter that only the Quest version may need. Failures are UserErrors.
QuestExport pairWithQuest(ExportOptions& pc, const AvatarSource& quest);

}  // namespace facewire
