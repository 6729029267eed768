#include "core/avatar/read/models/scene_tree.h"

#include <algorithm>

#include "core/avatar/read/models/model_file.h"

namespace facewire {
namespace {

// A small file can show one mesh at many nodes, which multiplies its names.
constexpr std::size_t kMaxListedMegabytes = 64;

// Past this many points, triangles, weights and offsets, a mesh stands only at its first node.
constexpr std::size_t kMostItemsBeforeCopies = 1'000'000;

// Unity's import keeps this many.
constexpr std::size_t kMostBonesOfPoint = 4;

// A prefab can show one mesh hundreds of times. With this, the limit on points bounds the weights.
void dropLightestBonesIfTooMany(Surface& surface) {
    if (surface.influences.size() <= kMostBonesOfPoint * surface.pointCount) {
        return;
    }
    std::ranges::stable_sort(surface.influences, std::greater(), &Influence::weight);
    std::vector<std::size_t> bonesOfPoint(surface.pointCount);
    std::vector<Influence> kept;
    for (const Influence& influence : surface.influences) {
        if (++bonesOfPoint[influence.point] <= kMostBonesOfPoint) {
            kept.push_back(influence);
        }
    }
    surface.influences = std::move(kept);
}

class Flattener {
public:
    Flattener(const SceneTree& tree, const Path& file, GeometryStore* store)
        : tree_(tree),
          store_(store),
          model_{file, {}},
          firstListing_(tree.meshes.size()),
          usesLeft_(tree.meshes.size()),
          listedNodes_(tree.nodes.size()) {
        for (const SceneTree::Node& node : tree.nodes) {
            if (node.mesh) {
                ++usesLeft_[*node.mesh];
            }
        }
    }

    Model flatten() {
        model_.toUnity = tree_.toUnity;
        model_.isVrm = tree_.isVrm;
        visit(tree_.root, {}, 0, 0);
        for (Surface& surface : model_.surfaces) {
            for (Influence& influence : surface.influences) {
                influence.bone = listedNodes_[influence.bone];
            }
        }
        for (const ModelClip& clip : tree_.clips) {
            addClip(clip);
        }
        if (store_ != nullptr) {
            model_.geometry = std::move(geometry_);
        }
        return std::move(model_);
    }

private:
    void visit(const SceneTree::Node& node, const Placement& parent, std::size_t parentIndex,
               std::size_t depth) {
        if (depth > kMaxSceneDepth) {
            refuseOversizedModel(model_.file, kMaxSceneDepth,
                                 Phrase::tr("levels in its hierarchy"));
        }
        const Placement placement = parent * node.placement;
        const std::size_t ownIndex = model_.nodes.size();
        model_.nodes.push_back({node.name, parentIndex, placement.origin, node.placement});
        if (node.mesh) {
            model_.surfaces.push_back(
                {ownIndex, static_cast<std::uint32_t>(geometry_.points.size())});
            addMesh(*node.mesh,
                    node.meshIgnoresNodes ? Placement() : placement * node.meshPlacement);
        }
        const std::size_t length = path_.size();
        for (const std::size_t index : node.children) {
            const SceneTree::Node& child = tree_.nodes[index];
            path_.append(depth == 0 ? "" : "/").append(child.name);
            listedNodes_[index] = static_cast<std::uint32_t>(model_.nodes.size());
            visit(child, placement, ownIndex, depth + 1);
            path_.resize(length);
        }
    }

    void addMesh(std::size_t index, const Placement& placement) {
        const SceneTree::Mesh& mesh = tree_.meshes[index];
        model_.surfaces.back().placement = placement;
        bytes_ += sizeof(ModelMesh) + path_.size();
        for (const std::string& shape : mesh.shapes) {
            bytes_ += sizeof(std::string) + shape.size();
        }
        if (bytes_ > kMaxListedMegabytes << 20) {
            refuseOversizedModel(model_.file, kMaxListedMegabytes,
                                 Phrase::tr("MB of mesh and shape names"));
        }
        geometry_.shapesOfMesh.emplace_back(store_ != nullptr ? mesh.shapes.size() : 0);
        const bool isShownAgain = --usesLeft_[index] > 0;
        if (!firstListing_[index] || items_ < kMostItemsBeforeCopies) {
            firstListing_[index] = firstListing_[index].value_or(model_.meshes.size());
            for (const SceneTree::Piece& piece : mesh.pieces) {
                addPiece(piece, placement, isShownAgain);
                addSurface(piece, placement);
            }
            dropLightestBonesIfTooMany(model_.surfaces.back());
            addMaterials(mesh);
        }
        model_.meshes.push_back({path_, mesh.shapes});
    }

    void addPiece(const SceneTree::Piece& piece, const Placement& placement, bool isShownAgain) {
        const auto first = static_cast<std::uint32_t>(geometry_.points.size());
        for (const Vec3& point : store_->takePoints(piece.points, isShownAgain)) {
            geometry_.points.push_back(checked(placement.point(point)));
        }
        for (std::size_t index = 0; index < piece.shapes.size(); ++index) {
            const std::optional<GeometryStore::Id>& id = piece.shapes[index];
            const Offsets offsets = id ? store_->takeShape(*id, isShownAgain) : Offsets();
            items_ += 1 + offsets.size();
            Offsets& shape = geometry_.shapesOfMesh.back().at(index);
            if (shape.empty()) {
                shape.reserve(offsets.size());
            }
            for (const Offset& offset : offsets) {
                if (first + offset.vertex >= geometry_.points.size()) {
                    refuseDamagedModel(
                        model_.file,
                        Phrase::tr("a blendshape moves a vertex that its mesh does not have"));
                }
                shape.push_back({first + offset.vertex, checked(placement.direction(offset.by))});
            }
        }
    }

    // After the piece's points.
    void addSurface(const SceneTree::Piece& piece, const Placement& placement) {
        Surface& surface = model_.surfaces.back();
        const std::uint32_t first = surface.pointCount;
        surface.pointCount =
            static_cast<std::uint32_t>(geometry_.points.size()) - surface.firstPoint;
        const auto isThere = [&](std::uint32_t point) {
            return point < surface.pointCount - first;
        };
        items_ += 1 + surface.pointCount - first + piece.triangles.size() + piece.influences.size();
        const bool mirrors = placement.volume() < 0;
        for (Triangle triangle : piece.triangles) {
            if (!std::ranges::all_of(triangle.points, isThere)) {
                refuseDamagedModel(
                    model_.file, Phrase::tr("a triangle has a vertex that its mesh does not have"));
            }
            for (std::uint32_t& point : triangle.points) {
                point += first;
            }
            if (mirrors) {
                triangle.turnOver();
            }
            surface.triangles.push_back(triangle);
        }
        for (const Influence& influence : piece.influences) {
            if (isThere(influence.point)) {
                surface.influences.push_back(
                    {first + influence.point, influence.bone, influence.weight});
            }
        }
    }

    // Unity numbers a mesh's materials in the order that its triangles first use them.
    void addMaterials(const SceneTree::Mesh& mesh) {
        Surface& surface = model_.surfaces.back();
        std::array<std::optional<std::uint32_t>, kMaxMaterialSlots> numbers;
        for (Triangle& triangle : surface.triangles) {
            std::optional<std::uint32_t>& number = numbers.at(triangle.slot);
            if (!number) {
                number = static_cast<std::uint32_t>(surface.materials.size());
                const auto material =
                    triangle.slot < mesh.slots.size() ? mesh.slots[triangle.slot] : std::nullopt;
                surface.materials.push_back(material ? tree_.materials[*material] : Material());
            }
            triangle.slot = *number;
        }
    }

    Vec3 checked(const Vec3& vector) const {
        return {store_->checked(vector.x), store_->checked(vector.y), store_->checked(vector.z)};
    }

    void addClip(const ModelClip& clip) {
        ModelClip listed{clip.name, {}};
        for (const ModelClip::Part& part : clip.parts) {
            if (const std::optional<std::size_t> mesh = firstListing_[part.mesh]) {
                listed.parts.push_back({*mesh, part.shape, part.weight});
            }
        }
        if (!listed.parts.empty()) {
            model_.clips.push_back(std::move(listed));
        }
    }

    const SceneTree& tree_;
    GeometryStore* store_;
    Model model_;
    ModelGeometry geometry_;
    std::vector<std::optional<std::size_t>> firstListing_;
    std::vector<int> usesLeft_;
    std::vector<std::uint32_t> listedNodes_;
    std::string path_;
    std::size_t bytes_ = 0;
    std::size_t items_ = 0;
};

}  // namespace

Model flattened(const SceneTree& tree, const Path& file, GeometryStore* store) {
    return Flattener(tree, file, store).flatten();
}

}  // namespace facewire
