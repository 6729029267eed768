#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/face/expressions/expression.h"
#include "core/face/layouts/native_mapping.h"
#include "core/face/recipes/recipe.h"
#include "core/face/shapes.h"

namespace facewire {

// What ARKit's shapes take. A recipe's layout may have fewer tables.
inline constexpr std::size_t kIntCount = 12;
inline constexpr std::size_t kPoseCount = 256;

// One pose number for each table, then zeros.
using PackedFace = std::array<std::uint8_t, kIntCount>;

// The 256 poses that one Int chooses from.
struct PoseTable {
    std::string parameter;            // The Int's name on the avatar.
    std::vector<std::size_t> shapes;  // ARKit's shapes, or the recipe's moves.
    std::vector<float> weights;       // Pose by pose, one weight for each of `shapes`.

    std::span<const float> pose(std::size_t number) const {
        return std::span(weights).subspan(number * shapes.size(), shapes.size());
    }
    bool operator==(const PoseTable&) const = default;
};

// How the exported animator turns an Int into its pose.
enum class DecoderForm {
    PoseLookup,  // The Int picks a moment of a clip. It suits any table.
    States,      // A layer a shape and a state a level. It suits only tables of a few levels.
};

// The face is the sum of one pose from each table, clamped to 0..1. Pose 0 is neutral.
struct Layout {
    std::string id;  // "classic", or a short hash of the tables.
    std::vector<PoseTable> tables;
    DecoderForm form = DecoderForm::PoseLookup;
    std::optional<Recipe> recipe{};  // Without one, the avatar has ARKit's shapes.

    // Its decoder leaves a mouth of vowels to the voice by itself, and has no viseme in its clips.
    // Lip sync can then stay on.
    bool voiceOpensMouth = false;

    // One more Int chooses among these. The id then covers them too, but the tables keep the names
    // that they have under `faceId`, so that the face still moves where only those are known.
    Expressions expressions{};
    std::string faceId{};  // Empty if it is the same as `id`.

    // With this, the face goes through VRChat's own face tracking, and the avatar has no Ints. The
    // id covers it too.
    std::optional<NativeMapping> native{};

    const Recipe* recipeOrNull() const { return recipe ? &*recipe : nullptr; }
    std::string expressionParameter() const { return "Facewire/" + id + "/Expression"; }
    // An unsynced Bool that nothing sets. Its name tells the app which mapping the avatar reads.
    std::string nativeParameter() const { return "Facewire/" + id + "/Native"; }

    // Of an entry of PoseTable::shapes.
    std::string_view nameOf(std::size_t shape) const {
        return recipe ? std::string_view(recipe->moves.at(shape).name) : kShapeNames.at(shape);
    }
    bool movesALid(std::size_t shape) const {
        return recipe ? shape < recipe->moves.size() && recipe->moves[shape].movesALid()
                      : isLid(shape);
    }
    // All that the decoder can show, in rising order.
    std::vector<std::size_t> shownShapes() const;

    bool operator==(const Layout&) const = default;
};

Weights decode(const Layout& layout, const PackedFace& packed);

// Decoded values as ARKit's shapes: themselves, or a face that the recipe would turn into them.
Weights asArkitFace(const Layout& layout, const Weights& values);

}  // namespace facewire
