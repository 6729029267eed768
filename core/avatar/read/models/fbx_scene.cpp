#include "core/avatar/read/models/fbx_scene.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/avatar/read/models/model_file.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxRecords = 2'000'000;
constexpr std::string_view kRootId = "0";

constexpr float kMetresInCentimetre = 0.01F;
constexpr float kAxisZ = 2;

bool isGlobalSetting(std::string_view property) {
    return property == "UpAxis" || property == "UnitScaleFactor";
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
    Builder(std::vector<Object>& objects, const std::vector<FbxTransform>& transforms, bool isZUp)
        : objects_(objects),
          transforms_(transforms),
          isZUp_(isZUp),
          placed_(objects.size()),
          weighted_(objects.size()),
          parts_(objects.size()),
          looks_(objects.size()) {
        for (const Object& object : objects) {
            SceneTree::Node& node = tree_.nodes.emplace_back(SceneTree::Node{object.name});
            if (object.kind == Kind::Node && object.data) {
                node.placement = transforms[*object.data].ofNode;
                node.meshPlacement = transforms[*object.data].ofMesh;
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
            looks_[parent].push_back(child);
        } else if (kinds == std::pair(Kind::Skin, Kind::Mesh) ||
                   kinds == std::pair(Kind::Cluster, Kind::Skin)) {
            placeOnce(child, looks_[parent]);
        } else if (kinds == std::pair(Kind::Material, Kind::Node) ||
                   kinds == std::pair(Kind::Texture, Kind::Material) ||
                   kinds == std::pair(Kind::Video, Kind::Texture)) {
            looks_[parent].push_back(child);
        }
    }

    SceneTree finish() {
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            numberTwins(tree_.nodes[index].children, tree_.nodes);
            const Object& object = objects_[index];
            if (object.kind == Kind::Mesh) {
                tree_.meshes[index] = meshOf(index);
            } else if (object.kind == Kind::Node && object.data) {
                placeChildren(tree_.nodes[index], transforms_[*object.data].ofChildren);
            }
        }
        numberTwins(tree_.root.children, tree_.nodes);
        addMaterials();
        if (isZUp_) {
            placeChildren(tree_.root, {{{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}}});
        }
        // A bone with weights never becomes the root.
        tree_.hasSpareRoot =
            tree_.root.children.size() == 1 && !weighted_[tree_.root.children.front()];
        return std::move(tree_);
    }

private:
    void placeChildren(const SceneTree::Node& parent, const Placement& first) {
        for (const std::size_t child : parent.children) {
            tree_.nodes[child].placement = first * tree_.nodes[child].placement;
        }
    }

    SceneTree::Mesh meshOf(std::size_t index) {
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
        if (const std::unique_ptr<Look>& look = objects_[index].look) {
            piece.triangles = std::move(look->triangles);
            piece.influences = influencesOn(index);
        }
        if (const std::optional<std::size_t> points = objects_[index].data) {
            piece.points = *points;
            mesh.pieces.push_back(std::move(piece));
        }
        return mesh;
    }

    std::vector<Influence> influencesOn(std::size_t mesh) const {
        std::vector<Influence> influences;
        for (const std::size_t skin : looks_[mesh]) {
            for (const std::size_t cluster : looks_[skin]) {
                if (looks_[cluster].empty()) {
                    continue;
                }
                for (Influence influence : objects_[cluster].look->influences) {
                    influence.bone = static_cast<std::uint32_t>(looks_[cluster].front());
                    influences.push_back(influence);
                }
            }
        }
        return influences;
    }

    // FBX gives materials to the node that shows a mesh.
    void addMaterials() {
        std::map<std::size_t, std::size_t> listed;
        for (std::size_t node = 0; node < objects_.size(); ++node) {
            const std::optional<std::size_t> mesh = tree_.nodes[node].mesh;
            if (!mesh || !tree_.meshes[*mesh].slots.empty()) {
                continue;
            }
            for (const std::size_t object : looks_[node]) {
                const auto [entry, isNew] = listed.try_emplace(object, tree_.materials.size());
                if (isNew) {
                    tree_.materials.push_back(materialOf(object));
                }
                tree_.meshes[*mesh].slots.emplace_back(entry->second);
            }
        }
    }

    Material materialOf(std::size_t index) const {
        Material material{objects_[index].name};
        if (looks_[index].empty()) {
            material.colour = objects_[index].look->colour;
            return material;
        }
        material.pointColours = Material::PointColours::Unused;
        const std::size_t texture = looks_[index].front();
        ImageSource& image = material.image.emplace(objects_[texture].look->image);
        if (!looks_[texture].empty()) {
            const ImageSource& embedded = objects_[looks_[texture].front()].look->image;
            image = {image.name, embedded.file, embedded.start, embedded.size};
        }
        return material;
    }

    // One parent each also keeps any loop out of the root's reach.
    void placeOnce(std::size_t child, std::vector<std::size_t>& siblings) {
        if (!placed_[child]) {
            placed_[child] = true;
            siblings.push_back(child);
        }
    }

    std::vector<Object>& objects_;
    const std::vector<FbxTransform>& transforms_;
    bool isZUp_;
    std::vector<bool> placed_;
    std::vector<bool> weighted_;
    std::vector<std::vector<std::size_t>> parts_;
    std::vector<std::vector<std::size_t>> looks_;  // Skins, bones, materials and images.
    SceneTree tree_;
};

void FbxScene::checkVersion(std::uint64_t version) const {
    if (version < 1000 || version > 99'999) {
        refuseDamagedModel(model_, Phrase::tr("its format version makes no sense"));
    }
    if (version / 1000 != 7) {
        throw UserError(
            Phrase::tr("The model {0} is in FBX format {1}.{2}, and only 7.x can be read.")
                .with(describe(model_), version / 1000, version % 1000 / 100),
            Phrase::tr("Export it again as FBX 2011 or later."));
    }
}

void FbxScene::countRecord() {
    if (++records_ > kMaxRecords) {
        refuseOversizedModel(model_, kMaxRecords, Phrase::tr("objects and connections"));
    }
}

bool FbxScene::wantsObject(std::string_view type) const {
    return type == "Model" || type == "Geometry" || type == "Deformer" ||
           (wantsSurfaces() && (type == "Material" || type == "Texture" || type == "Video"));
}

bool FbxScene::addObject(std::string_view type, const FbxValues& values) {
    static const std::map<std::string, Kind> kKinds{{"Model", Kind::Node},
                                                    {"Geometry Mesh", Kind::Mesh},
                                                    {"Geometry Shape", Kind::Shape},
                                                    {"Deformer BlendShape", Kind::BlendShape},
                                                    {"Deformer BlendShapeChannel", Kind::Channel},
                                                    {"Deformer Skin", Kind::Skin},
                                                    {"Deformer Cluster", Kind::Cluster},
                                                    {"Material", Kind::Material},
                                                    {"Texture", Kind::Texture},
                                                    {"Video", Kind::Video}};
    const bool hasSubtype = type == "Geometry" || type == "Deformer";
    const auto found = kKinds.find(std::string(type) + (hasSubtype ? " " + values[2] : ""));
    if (found == kKinds.end()) {
        return false;
    }
    const Kind kind = found->second;
    const bool hasLook = wantsSurfaces() && (kind == Kind::Mesh || kind >= Kind::Cluster);
    indexOfId_[values[0]] = objects_.size();
    objects_.push_back({kind, values[1], hasLook ? std::make_unique<Look>() : nullptr});
    return hasLook || (store_ != nullptr && type != "Deformer");
}

// Of several sets of texture coordinates, the first is the main texture's.
bool FbxScene::wantsArray(std::string_view name) const {
    const Object& object = objects_.back();
    const bool isOfSurface = name == "PolygonVertexIndex" || name == "UV" || name == "UVIndex" ||
                             name == "Colors" || name == "ColorIndex" || name == "Materials" ||
                             name == "Weights";
    return object.kind != Kind::Node && !content_.arrays.contains(name) &&
           (name == "Vertices" || name == "Indexes" || (object.look && isOfSurface));
}

void FbxScene::addArray(std::string_view name, std::vector<float> numbers) {
    content_.arrays.emplace(name, std::move(numbers));
}

bool FbxScene::wantsText(std::string_view name) const {
    const Object& object = objects_.back();
    return object.kind == Kind::Texture &&
           (name == "RelativeFilename" || (name == "FileName" && object.look->image.name.empty()));
}

void FbxScene::addText(std::string text) {
    if (!text.empty()) {
        objects_.back().look->image.name = std::move(text);
    }
}

bool FbxScene::wantsImage(std::string_view name) const {
    return objects_.back().kind == Kind::Video && name == "Content";
}

void FbxScene::addImage(std::uint64_t start, std::uint64_t size) {
    if (size > 0) {
        objects_.back().look->image = {"", model_, start, size};
    }
}

bool FbxScene::wantsProperty(std::string_view name) const {
    if (isGlobalSetting(name) || objects_.empty()) {
        return isGlobalSetting(name);
    }
    const Kind kind = objects_.back().kind;
    return kind == Kind::Node ? placesFbxNode(name)
                              : kind == Kind::Material && name == "DiffuseColor";
}

void FbxScene::addProperty(std::string_view name, const Vec3& value) {
    (isGlobalSetting(name) ? settings_ : content_.properties).emplace(name, value);
}

void FbxScene::endObject() {
    Content content = std::exchange(content_, {});
    const auto property = [&](std::string_view name, float usual = 0) {
        const auto found = content.properties.find(name);
        return found == content.properties.end() ? Vec3{usual, usual, usual} : found->second;
    };
    Object& object = objects_.back();
    if (object.kind == Kind::Mesh) {
        object.data = store_->addPoints(content.arrays["Vertices"]);
        if (object.look) {
            object.look->triangles = trianglesOfFbxMesh(content.arrays, *store_);
        }
    } else if (object.kind == Kind::Shape) {
        object.data = store_->addShape(content.arrays["Vertices"], content.arrays["Indexes"]);
    } else if (object.kind == Kind::Cluster) {
        object.look->influences = influencesOfFbxCluster(content.arrays);
    } else if (object.kind == Kind::Material) {
        object.look->colour = property("DiffuseColor", 1);
    } else if (object.kind == Kind::Node) {
        object.data = transforms_.size();
        transforms_.push_back(fbxTransformOf(content.properties));
    }
}

void FbxScene::addConnection(FbxValues values) {
    // Of the connections to a property, only that of a material's main texture matters.
    if (values[0] == "OO" || (values[0] == "OP" && values[3] == "DiffuseColor")) {
        childAndParentIds_.emplace_back(std::move(values[1]), std::move(values[2]));
    }
}

SceneTree FbxScene::build() && {
    Builder builder(objects_, transforms_, settings_["UpAxis"].x == kAxisZ);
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
    SceneTree tree = builder.finish();
    const float centimetres = settings_["UnitScaleFactor"].x;
    const float metres = kMetresInCentimetre * (centimetres > 0 ? centimetres : 1);
    tree.toUnity = Placement::scaled({metres, metres, metres});
    return tree;
}

}  // namespace facewire
