#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "core/avatar/read/models/shape_names.h"

// The user's corrections to matched names. They are the text of the setting avatar.matches:
// {"Body": {"jawOpen": "あ", "tongueOut": ""}}, where an empty name leaves the shape out.
// Text of another form is a UserError.
namespace facewire {

using ShapeSet = std::bitset<kShapeCount>;

// `bindings` has one entry for each mesh. Returns the ARKit shapes that the user has decided on.
// A correction that names a blendshape the mesh no longer has is passed over.
ShapeSet applyCorrections(const std::string& corrections, const std::vector<ModelMesh>& meshes,
                          std::vector<MeshBinding>& bindings);

// The corrections, with this one added. One that only restores the automatic match is dropped.
std::string withCorrection(const std::string& corrections, const MeshBinding& automatic,
                           std::size_t shape, const std::string& name);

}  // namespace facewire
