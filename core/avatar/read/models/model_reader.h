#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/avatar/read/models/surface.h"
#include "core/base/files.h"
#include "core/base/phrase.h"

namespace facewire {

struct ModelMesh {
    // Unity's transform path from the avatar's root, as Unity would import the file.
    std::string path;
    // The blendshapes, as Unity names them.
    std::vector<std::string> shapes;

    bool operator==(const ModelMesh&) const = default;
};

// A VRM's preset or custom expression.
struct ModelClip {
    struct Part {
        std::size_t mesh = 0;
        std::size_t shape = 0;
        float weight = 1;

        bool operator==(const Part&) const = default;
    };

    std::string name;
    std::vector<Part> parts;

    bool operator==(const ModelClip&) const = default;
};

// Far more than any avatar has. They bound the work that a small file can ask for.
inline constexpr std::size_t kMostVrmClips = 1000;
inline constexpr std::size_t kMostPartsOfVrmClip = 64;

struct ModelNode {
    std::string name;
    std::size_t parent = 0;  // An earlier node. The root, which is the first, names itself.
    Vec3 place{};
    Placement inParent{};
};

struct Model {
    Path file;
    std::vector<ModelMesh> meshes;  // In the order of the hierarchy.
    std::vector<ModelClip> clips{};
    std::optional<ModelGeometry> geometry{};
    // If geometry was asked for and there is none: the reason, which completes "The model".
    Phrase whyNoGeometry{};
    std::vector<ModelNode> nodes{};
    std::vector<Surface> surfaces{};  // One for each mesh. Only a picture's have triangles.
    std::vector<Phrase> notes{};      // What could not be used, in whole sentences.
    std::string avatarName{};         // Among those of its file. Empty for a model file.
    // From its space to metres along the axes that it has in Unity, with x turned round so that
    // the space stays right-handed. It comes with the geometry.
    Placement toUnity{};
    bool isVrm = false;  // And not yet set up for VRChat.
};

enum class ModelDetail { Names, Geometry, Picture };

// What becomes of an FBX's only top node. Unity's Preserve Hierarchy keeps it in the paths.
enum class TopNode { BecomesRoot, Stays };

// An FBX, GLB, glTF or VRM file. The content decides the format. Failures are UserErrors.
Model readModel(const Path& file, ModelDetail detail, TopNode topNode = TopNode::BecomesRoot);

}  // namespace facewire
