#pragma once

#include <functional>

#include "core/avatar/read/project/avatar_source.h"
#include "core/avatar/rigging/model_study.h"
#include "core/settings/storage/avatars.h"

// Which of the user's avatars a source is. Failures are UserErrors.
namespace facewire {

// As the list keeps it: with its whole path, and with a name only if its file can hold several.
// Its `study` spares reading the file again.
AvatarSource listedSource(AvatarSource source, const ModelStudy* study = nullptr);

// The avatar that has this listedSource(), or a new one. It takes over the exports that were made
// for it on another PC or by an earlier release, and so their folder in Unity. Only their layouts
// are written. `study` is seldom called.
PendingAvatar placeSource(const Configuration& configuration, const AvatarSource& source, Date now,
                          const std::function<ModelStudy()>& study);

// Those that it would be exported with. Nothing is added.
Settings settingsForSource(const Configuration& configuration, const AvatarSource& source);

// Those of an avatar that is not saved yet, under the command line's.
Settings pendingSettings(const Configuration& configuration, const PendingAvatar& avatar);

}  // namespace facewire
