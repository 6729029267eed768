#pragma once

#include <string>
#include <vector>

#include "core/face/expressions/expression_edits.h"
#include "core/face/layouts/layout.h"
#include "core/face/recipes/extra_shapes.h"
#include "core/live/motion/library/motion_library.h"
#include "core/settings/settings.h"

// An expression is one of the avatar's own, such as "avatar/joy", a motion, such as "emote/smile",
// or one of a recipe's extra shapes, such as "shape/blush".
namespace facewire {

// As a trigger's expression, it turns down the suggested one.
inline constexpr std::string_view kNoExpression = "none";

// The emotes that are worth holding: not those that only move the head.
std::vector<std::string> holdableEmotes(const MotionLibrary& motions);

// The expressions that can be shown now. It keeps references to what it is given.
class ExpressionNames {
public:
    // `own` are those of the layout's expressions that the worn avatar can show.
    ExpressionNames(const MotionLibrary& motions, const Layout& layout,
                    std::span<const Expression> own, const Settings& settings);

    // The whole names of the avatar's own that the user has kept, and of the others.
    std::vector<std::string> own() const { return ownIfDeleted(false); }
    std::vector<std::string> deleted() const { return ownIfDeleted(true); }

    // The whole name of "joy", "smile", "emote/smile" or "blush". An unknown one is a UserError.
    std::string whole(const std::string& given) const;

    // The same, of the one that the user chose for a trigger. Empty if none.
    std::string chosenBy(const TriggerSettings& trigger) const;

    // Of the avatar's own that suits a trigger. Empty if none does.
    std::string suggestedFor(std::size_t trigger) const;

    // Of the one that a trigger brings, chosen or suggested. Empty if none, or an unknown one.
    std::string ofTrigger(std::size_t trigger) const;

    // What the user calls one of the avatar's own.
    std::string titleOfOwn(const std::string& wholeName) const;

    // The whole name that the avatar's menu holds by this one, which it may have shortened.
    std::string ofMenu(const std::string& held) const;

private:
    std::vector<std::string> ownIfDeleted(bool isDeleted) const;
    std::vector<std::string> motionsAndExtras() const;

    const MotionLibrary& motions_;
    const Layout& layout_;
    std::span<const Expression> own_;
    const ShowSettings& show_;
    ExpressionEdits edits_;
};

}  // namespace facewire
