#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"
#include "core/face/shapes.h"
#include "core/models/model_reader.h"

namespace facewire {

// Which blendshapes of one mesh show each ARKit shape.
struct MeshBinding {
    std::string path;
    // Empty where the mesh lacks the shape.
    std::array<std::string, kShapeCount> names;
    // Where the mesh has a shape only in parts, such as CheekPuffLeft and CheekPuffRight, `names`
    // has the first and this has the others. They all take the shape's weight.
    std::array<std::vector<std::string>, kShapeCount> otherParts{};

    bool operator==(const MeshBinding&) const = default;
};

enum class NamingStyle {
    Arkit,                  // eyeBlinkLeft
    Capitalised,            // EyeBlinkLeft
    Underscore,             // eyeBlink_L
    CapitalisedUnderscore,  // EyeBlink_L
    Snake,                  // Eye_Blink_L
    Dot,                    // eyeBlink.L
    Unified,                // EyeClosedLeft
};

// "arkit", "capitalised-underscore" and so on, in the order of the enum.
std::vector<std::string> namingStyleNames();
std::optional<NamingStyle> parseNamingStyle(std::string_view name);

// A mesh that is taken to have all 52 shapes.
MeshBinding bindingInStyle(std::string path, NamingStyle style);

// Recognises every style, also mixed, and behind prefixes such as "blendShape1.".
MeshBinding matchShapes(const ModelMesh& mesh);

// The model's meshes that have any face shape. A model with none is a UserError.
std::vector<MeshBinding> findFaceMeshes(const Path& model);

}  // namespace facewire
