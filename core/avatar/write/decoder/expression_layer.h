#pragma once

#include "core/avatar/write/decoder/decoder.h"
#include "core/avatar/write/decoder/parts.h"

// Shows the one of the avatar's own expressions that an Int asks for. Only that one's state is
// played, so a viewer pays the same for forty as for one, and while none shows no shape is held.
namespace facewire::avatar {

// A Float: what is left for tracking in a region.
std::string roomParameter(region::Index region);

// A Float that the face's tree writes: how far the eyes are shut.
inline constexpr const char* kEyesShut = "Facewire/Internal/EyesShut";

// It goes before the face's layer.
Layer expressionLayer(const Layout& layout, const ShownShapes& shapes,
                      const DecoderOptions& options);

// What expressions add to the blendshapes that tracking moves too. To be summed in the face's tree.
std::vector<AnimatorMotion> expressionTerms(const Layout& layout, const ShownShapes& shapes);

}  // namespace facewire::avatar
