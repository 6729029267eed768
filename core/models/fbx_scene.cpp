#include "core/models/fbx_scene.h"

#include <fmt/core.h>

#include "core/base/user_error.h"
#include "core/models/model_file.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxRecords = 2'000'000;
constexpr std::string_view kRootId = "0";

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
    explicit Builder(const std::vector<Object>& objects)
        : objects_(objects),
          placed_(objects.size()),
          weighted_(objects.size()),
          parts_(objects.size()) {
        for (const Object& object : objects) {
            tree_.nodes.push_back({object.name});
        }
        tree_.shapesOfMesh.resize(objects.size());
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
                   kinds == std::pair(Kind::Channel, Kind::BlendShape)) {
            placeOnce(child, parts_[parent]);
        } else if (kinds == std::pair(Kind::Node, Kind::Cluster)) {
            weighted_[child] = true;
        }
    }

    SceneTree finish() {
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            numberTwins(tree_.nodes[index].children, tree_.nodes);
            // Unity names a blendshape after its channel, in full: "blendShape1.jawOpen".
            for (const std::size_t blendShape : parts_[index]) {
                for (const std::size_t channel : parts_[blendShape]) {
                    tree_.shapesOfMesh[index].push_back(objects_[channel].name);
                }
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

void FbxScene::addObject(std::string_view type, const FbxValues& values) {
    const auto& [id, name, subtype] = values;
    Kind kind = Kind::Node;
    if (type == "Geometry" && subtype == "Mesh") {
        kind = Kind::Mesh;
    } else if (type == "Deformer" && subtype == "BlendShape") {
        kind = Kind::BlendShape;
    } else if (type == "Deformer" && subtype == "BlendShapeChannel") {
        kind = Kind::Channel;
    } else if (type == "Deformer" && subtype == "Cluster") {
        kind = Kind::Cluster;
    } else if (type != "Model") {
        return;
    }
    indexOfId_[id] = objects_.size();
    objects_.push_back({kind, name});
}

void FbxScene::addConnection(FbxValues values) {
    // The other kinds connect properties, as animation curves and textures do.
    if (values[0] == "OO") {
        childAndParentIds_.emplace_back(std::move(values[1]), std::move(values[2]));
    }
}

SceneTree FbxScene::build() const {
    Builder builder(objects_);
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
