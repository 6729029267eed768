#include "core/models/fbx_scene.h"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "core/base/user_error.h"
#include "core/models/model_file.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxRecords = 2'000'000;
constexpr std::string_view kRootId = "0";

constexpr std::array<std::string_view, 7> kPlacingProperties{
    "Lcl Translation",      "PreRotation",       "Lcl Rotation",    "Lcl Scaling",
    "GeometricTranslation", "GeometricRotation", "GeometricScaling"};

// About x, then y, then z.
Placement turnedByDegrees(const Vec3& angles) {
    const auto about = [](const Vec3& axis, float degrees) {
        const float half = degrees * std::numbers::pi_v<float> / 360;
        return Placement::turned(axis * std::sin(half), std::cos(half));
    };
    return about({0, 0, 1}, angles.z) * about({0, 1, 0}, angles.y) * about({1, 0, 0}, angles.x);
}

// Unity keeps paths apart by calling a second "Body" under one parent "Body 1".
void numberTwins(const std::vector<std::size_t>& siblings, std::vector<SceneTree::Node>& nodes) {
    std::unordered_map<std::string, int> seen;
    for (const std::size_t index : siblings) {
        std::string& name = nodes[index].name;
        if (const int earlier = seen[name]++; earlier > 0) {
            name += fmt::format(" {}", earlier);
        }
    }
}

}  // namespace

// Every object gets a node and a mesh of the same index. Those of other kinds are never linked.
class FbxScene::Builder {
public:
    Builder(const std::vector<Object>& objects, const std::vector<Placements>& placements)
        : objects_(objects),
          placed_(objects.size()),
          weighted_(objects.size()),
          parts_(objects.size()) {
        for (const Object& object : objects) {
            SceneTree::Node& node = tree_.nodes.emplace_back(SceneTree::Node{object.name});
            if (object.kind == Kind::Node && object.data) {
                node.placement = placements[*object.data].ofNode;
                node.meshPlacement = placements[*object.data].ofMesh;
            }
        }
        tree_.meshes.resize(objects.size());
    }

    void linkToRoot(std::size_t child) {
        if (objects_[child].kind == Kind::Node) {
            placeOnce(child, tree_.root.children);
        }
    }

    void link(std::size_t child, std::size_t parent) {
        const std::pair kinds(objects_[child].kind, objects_[parent].kind);
        if (kinds == std::pair(Kind::Node, Kind::Node)) {
            placeOnce(child, tree_.nodes[parent].children);
        } else if (kinds == std::pair(Kind::Mesh, Kind::Node)) {
            tree_.nodes[parent].mesh = child;
        } else if (kinds == std::pair(Kind::BlendShape, Kind::Mesh) ||
                   kinds == std::pair(Kind::Channel, Kind::BlendShape) ||
                   kinds == std::pair(Kind::Shape, Kind::Channel)) {
            placeOnce(child, parts_[parent]);
        } else if (kinds == std::pair(Kind::Node, Kind::Cluster)) {
            weighted_[child] = true;
        }
    }

    SceneTree finish() {
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            numberTwins(tree_.nodes[index].children, tree_.nodes);
            if (objects_[index].kind == Kind::Mesh) {
                tree_.meshes[index] = meshOf(index);
            }
        }
        numberTwins(tree_.root.children, tree_.nodes);
        // A lone top node becomes the root itself, unless it is a bone with weights.
        if (tree_.root.children.size() == 1 && !weighted_[tree_.root.children.front()]) {
            tree_.root = tree_.nodes[tree_.root.children.front()];
        }
        return std::move(tree_);
    }

private:
    SceneTree::Mesh meshOf(std::size_t index) const {
        SceneTree::Mesh mesh;
        SceneTree::Piece piece;
        for (const std::size_t blendShape : parts_[index]) {
            for (const std::size_t channel : parts_[blendShape]) {
                // Unity names a blendshape after its channel, in full: "blendShape1.jawOpen".
                mesh.shapes.push_back(objects_[channel].name);
                // A channel's earlier shapes are in-betweens.
                const std::vector<std::size_t>& steps = parts_[channel];
                piece.shapes.push_back(steps.empty() ? std::nullopt : objects_[steps.back()].data);
            }
        }
        if (const std::optional<std::size_t> points = objects_[index].data) {
            piece.points = *points;
            mesh.pieces.push_back(std::move(piece));
        }
        return mesh;
    }

    // One parent each also keeps any loop out of the root's reach.
    void placeOnce(std::size_t child, std::vector<std::size_t>& siblings) {
        if (!placed_[child]) {
            placed_[child] = true;
            siblings.push_back(child);
        }
    }

    const std::vector<Object>& objects_;
    std::vector<bool> placed_;
    std::vector<bool> weighted_;
    std::vector<std::vector<std::size_t>> parts_;
    SceneTree tree_;
};

void FbxScene::checkVersion(std::uint64_t version) const {
    if (version < 1000 || version > 99'999) {
        refuseDamagedModel(model_, "its format version makes no sense");
    }
    if (version / 1000 != 7) {
        throw UserError(
            fmt::format("The model {} is in FBX format {}.{}, and only 7.x can be read.",
                        describe(model_), version / 1000, version % 1000 / 100),
            "Export it again as FBX 2011 or later.");
    }
}

void FbxScene::countRecord() {
    if (++records_ > kMaxRecords) {
        refuseOversizedModel(model_, kMaxRecords, "objects and connections");
    }
}

bool FbxScene::wantsObject(std::string_view type) {
    return type == "Model" || type == "Geometry" || type == "Deformer";
}

bool FbxScene::addObject(std::string_view type, const FbxValues& values) {
    const auto& [id, name, subtype] = values;
    Kind kind = Kind::Node;
    if (type == "Geometry" && subtype == "Mesh") {
        kind = Kind::Mesh;
    } else if (type == "Geometry" && subtype == "Shape") {
        kind = Kind::Shape;
    } else if (type == "Deformer" && subtype == "BlendShape") {
        kind = Kind::BlendShape;
    } else if (type == "Deformer" && subtype == "BlendShapeChannel") {
        kind = Kind::Channel;
    } else if (type == "Deformer" && subtype == "Cluster") {
        kind = Kind::Cluster;
    } else if (type != "Model") {
        return false;
    }
    indexOfId_[id] = objects_.size();
    objects_.push_back({kind, name});
    return store_ != nullptr && type != "Deformer";
}

bool FbxScene::wantsArray(std::string_view name) const {
    return objects_.back().kind != Kind::Node && (name == "Vertices" || name == "Indexes");
}

void FbxScene::addArray(std::string_view name, std::vector<float> numbers) {
    (name == "Vertices" ? content_.vertices : content_.indexes) = std::move(numbers);
}

bool FbxScene::wantsProperty(std::string_view name) const {
    return objects_.back().kind == Kind::Node && std::ranges::count(kPlacingProperties, name) > 0;
}

void FbxScene::addProperty(std::string_view name, const Vec3& value) {
    content_.properties.emplace(name, value);
}

void FbxScene::endObject() {
    const Content content = std::exchange(content_, {});
    const auto property = [&](std::string_view name, float usual = 0) {
        const auto found = content.properties.find(name);
        return found == content.properties.end() ? Vec3{usual, usual, usual} : found->second;
    };
    Object& object = objects_.back();
    if (object.kind == Kind::Mesh) {
        object.data = store_->addPoints(content.vertices);
    } else if (object.kind == Kind::Shape) {
        object.data = store_->addShape(content.vertices, content.indexes);
    } else {
        object.data = placements_.size();
        placements_.push_back({Placement::moved(property("Lcl Translation")) *
                                   turnedByDegrees(property("PreRotation")) *
                                   turnedByDegrees(property("Lcl Rotation")) *
                                   Placement::scaled(property("Lcl Scaling", 1)),
                               Placement::moved(property("GeometricTranslation")) *
                                   turnedByDegrees(property("GeometricRotation")) *
                                   Placement::scaled(property("GeometricScaling", 1))});
    }
}

void FbxScene::addConnection(FbxValues values) {
    // The other kinds connect properties, as animation curves and textures do.
    if (values[0] == "OO") {
        childAndParentIds_.emplace_back(std::move(values[1]), std::move(values[2]));
    }
}

SceneTree FbxScene::build() const {
    Builder builder(objects_, placements_);
    for (const auto& [childId, parentId] : childAndParentIds_) {
        const auto child = indexOfId_.find(childId);
        if (child == indexOfId_.end()) {
            continue;
        }
        if (parentId == kRootId) {
            builder.linkToRoot(child->second);
        } else if (const auto parent = indexOfId_.find(parentId); parent != indexOfId_.end()) {
            builder.link(child->second, parent->second);
        }
    }
    return builder.finish();
}

}  // namespace facewire
