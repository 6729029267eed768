#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/avatar/read/models/model_reader.h"
#include "core/base/files.h"
#include "core/face/recipes/recipe.h"
#include "core/face/shapes.h"

namespace facewire {

struct BoundShape {
    std::string name;
    float weight = 1;

    bool operator==(const BoundShape&) const = default;
};

// Which blendshapes of one mesh show each ARKit shape.
struct MeshBinding {
    std::string path;
    // None where the mesh lacks the shape, and several where it has it in parts.
    std::array<std::vector<BoundShape>, kShapeCount> shapes{};
    // Its mouthClose is a whole open jaw with closed lips, and so must take jawOpen's place.
    bool closingOpensJaw = false;

    // Of the first part, or empty.
    std::string nameOf(std::size_t shape) const {
        return shapes.at(shape).empty() ? "" : shapes[shape].front().name;
    }
    bool operator==(const MeshBinding&) const = default;
};

// A blendshape that shows both sides of a pair takes half of each.
ShapeTargets targetsOf(const std::vector<MeshBinding>& meshes, std::size_t shape);

// The ARKit shapes that any of the meshes has.
std::vector<std::size_t> boundShapes(const std::vector<MeshBinding>& meshes);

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

// Recognises every family and style, also mixed, and inside affixes such as "blendShape1.".
MeshBinding matchShapes(const ModelMesh& mesh);

// One binding for each mesh, by its names and by a VRM's clips.
std::vector<MeshBinding> matchShapes(const Model& model);

}  // namespace facewire
