#pragma once

#include <string>
#include <vector>

#include "core/models/shape_names.h"

// The user's corrections to matched names. They are the text of the setting avatar.matches:
// {"Body": {"jawOpen": "あ", "tongueOut": ""}}, where an empty name leaves the shape out.
// Text of another form is a UserError.
namespace facewire {

// A correction that names a blendshape the mesh no longer has is passed over.
MeshBinding correctedMatch(const ModelMesh& mesh, const std::string& corrections);

// The corrections, with this one added. One that only restores the automatic match is dropped.
std::string withCorrection(const std::string& corrections, const ModelMesh& mesh, std::size_t shape,
                           const std::string& name);

// As findFaceMeshes(), after the corrections.
std::vector<MeshBinding> correctedFaceMeshes(const Path& model, const std::string& corrections);

}  // namespace facewire
