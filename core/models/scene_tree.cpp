#include "core/models/scene_tree.h"

#include "core/models/model_file.h"

namespace facewire {
namespace {

// A small file can show one mesh at many nodes, which multiplies its names.
constexpr std::size_t kMaxListedMegabytes = 64;

class MeshLister {
public:
    MeshLister(const SceneTree& tree, const Path& model) : tree_(tree), model_(model) {}

    std::vector<ModelMesh> list() {
        visit(tree_.root, 0);
        return std::move(meshes_);
    }

private:
    void visit(const SceneTree::Node& node, std::size_t depth) {
        if (depth > kMaxSceneDepth) {
            refuseOversizedModel(model_, kMaxSceneDepth, "levels in its hierarchy");
        }
        if (node.mesh) {
            add(tree_.shapesOfMesh[*node.mesh]);
        }
        const std::size_t length = path_.size();
        for (const std::size_t index : node.children) {
            const SceneTree::Node& child = tree_.nodes[index];
            path_.append(depth == 0 ? "" : "/").append(child.name);
            visit(child, depth + 1);
            path_.resize(length);
        }
    }

    void add(const std::vector<std::string>& shapes) {
        bytes_ += sizeof(ModelMesh) + path_.size();
        for (const std::string& shape : shapes) {
            bytes_ += sizeof(std::string) + shape.size();
        }
        if (bytes_ > kMaxListedMegabytes << 20) {
            refuseOversizedModel(model_, kMaxListedMegabytes, "MB of mesh and shape names");
        }
        meshes_.push_back({path_, shapes});
    }

    const SceneTree& tree_;
    const Path& model_;
    std::string path_;
    std::size_t bytes_ = 0;
    std::vector<ModelMesh> meshes_;
};

}  // namespace

std::vector<ModelMesh> listMeshes(const SceneTree& tree, const Path& model) {
    return MeshLister(tree, model).list();
}

}  // namespace facewire
