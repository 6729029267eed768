#pragma once

#include "core/avatar/rigging/avatar_plan.h"

namespace facewire {

// What was learnt from a prefab, a sentence each. None for a model file.
std::vector<Phrase> prefabFacts(const ModelStudy& study);

// What could not be read, and what will not work as the avatar is set up.
std::vector<Phrase> avatarDoubts(const ModelStudy& study, const AvatarPlan& plan);

// What is left to VRChat, and what follows from that. `study` is null without a model.
std::vector<Phrase> leftToVrchatNotes(const ModelStudy* study, const AvatarPlan& plan);

// Empty unless the export would add nothing to what Facewire does with no upload.
Phrase whyNotWorthAnUpload(const ModelStudy* study, const AvatarPlan& plan, bool head);

}  // namespace facewire
