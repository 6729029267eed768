#include "core/avatar/write/native/native_moves.h"

namespace facewire::avatar {

Recipe nativeMovesOf(const Layout& layout, const NativeAvatar& avatar) {
    Recipe recipe = layout.recipe.value_or(Recipe());
    for (std::size_t shape = 0; shape < kShapeCount && !layout.recipe; ++shape) {
        recipe.moves.push_back({.name = std::string(kShapeNames[shape]),
                                .does = featureOf(shape),
                                .from = {{{shape, 1}}},
                                .shapes = targetsOf(avatar.meshes, shape)});
    }
    for (Move& move : recipe.moves) {
        if (move.does == Feature::Gaze && avatar.leavesGazeToBones) {
            move.shapes.clear();
        }
        std::erase_if(move.shapes, [&](const ShapeTarget& target) {
            return project::isWrittenByVrchat(avatar.descriptor, {target.mesh, target.shape});
        });
    }
    return recipe;
}

}  // namespace facewire::avatar
