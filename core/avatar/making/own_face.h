#pragma once

#include <set>

#include "core/avatar/read/models/geometry.h"
#include "core/face/recipes/recipe.h"

namespace facewire {
struct ModelStudy;
}

namespace facewire::making {

// What an avatar's face can do with its own shapes, which is all that the making is told of it.
struct OwnFace {
    // Into the face's own space, in which an eye lies 1 from the centre plane.
    Placement toFace;
    float eyeHeight = 0;
    float eyeDepth = 0;
    ShapeValues resting{};
    std::set<std::string> meshes{};  // Those that may get shapes.

    std::map<std::size_t, ShapeTargets> moves{};  // By slot. The blink may be VRChat's.
    std::set<std::size_t> sided{};                // The slots that have a move for each side.
    // The vowels that VRChat writes, each before its namesakes on other meshes.
    std::map<std::size_t, ShapeTargets> visemes{};
    bool smileOpensMouth = false;

    bool has(std::size_t slot) const { return moves.contains(slot); }

    // The shapes that show a slot, even if they are VRChat's. Empty if there are none.
    ShapeTargets shapesOf(std::size_t slot) const {
        const auto& source = has(slot) ? moves : visemes;
        return source.contains(slot) ? source.at(slot) : ShapeTargets();
    }
};

// Nothing if the study found no face, or one with all of ARKit's shapes.
std::optional<OwnFace> ownFaceOf(const ModelStudy& study);

}  // namespace facewire::making
