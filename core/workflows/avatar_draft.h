#pragma once

#include "core/avatar/export.h"
#include "core/base/user_error.h"
#include "core/settings/setting.h"

namespace facewire {

// What an export would hold now, short of its tables. It is quick.
struct AvatarDraft {
    AvatarPlan plan;
    Recipe moves;  // Of the plan.
    Expressions expressions;
    int bits = 0;
    std::optional<UserError> refusal;  // Why nothing can be exported.
    std::optional<Recipe> exported;  // What the window last exported for this model, as it is now.

    // Whether an avatar that was uploaded with `exported` lacks these shapes for the slot.
    bool needsUpload(std::size_t slot) const;
};

// `study` is null without a model.
AvatarDraft draftFor(const ModelStudy* study, const AvatarSettings& settings,
                     const LayoutStore& layouts);

// The change that gives a slot these blendshapes, or with nothing its automatic ones.
SettingsChange chooseShapes(const AvatarSettings& settings, std::size_t slot,
                            const std::optional<std::vector<std::string>>& names);

// The settings that are a slot's strength on such an avatar. There may be none.
std::vector<std::string> strengthKeysOf(const AvatarPlan& plan, std::size_t slot);

}  // namespace facewire
