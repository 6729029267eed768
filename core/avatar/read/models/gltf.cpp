#include <algorithm>
#include <unordered_set>

#include "core/avatar/read/models/gltf_geometry.h"
#include "core/avatar/read/models/gltf_json.h"
#include "core/avatar/read/models/model_formats.h"
#include "core/avatar/read/models/vrm_clips.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

// Names follow UniVRM, through which VRM and GLB avatars reach Unity.
namespace facewire {
namespace {

using gltf::elements;
using gltf::member;

constexpr std::size_t kMaxJsonMegabytes = 32;
constexpr std::size_t kNoParent = SIZE_MAX;

class GltfReader {
public:
    GltfReader(const Json& document, const Path& model) : document_(document), model_(model) {}

    SceneTree read(gltf::BinaryChunk chunk, GeometryStore* store) {
        if (!member(member(document_, "asset"), "version").is_string()) {
            throw UserError(Phrase::tr("{0} holds JSON, but no glTF model.").with(describe(model_)),
                            Phrase::tr("Choose the avatar's .prefab, .fbx, .vrm or .glb file."));
        }
        for (const Json& mesh : elements(member(document_, "meshes"))) {
            tree_.meshes.push_back({shapesOf(mesh)});
        }
        const Json::array_t& nodes = elements(member(document_, "nodes"));
        parents_.assign(nodes.size(), kNoParent);
        for (const Json& node : nodes) {
            addNode(node);
        }
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (parents_[index] == kNoParent) {
                tree_.root.children.push_back(index);
            }
        }
        makeNamesUnique();
        tree_.clips = gltf::vrmClips(document_, tree_);
        const Json& extensions = member(document_, "extensions");
        const bool isVrm0 = member(extensions, "VRM").is_object();
        tree_.isVrm = isVrm0 || member(extensions, "VRMC_vrm").is_object();
        if (isVrm0) {
            tree_.toUnity = Placement::scaled({-1, 1, -1});  // It faces the other way.
        }
        if (store != nullptr) {
            gltf::addGeometry(document_, model_, chunk, *store, tree_);
        }
        return std::move(tree_);
    }

private:
    // VRM 1.0 and Blender name the targets on the mesh, older VRM 0.x on each primitive.
    std::vector<std::string> shapesOf(const Json& mesh) const {
        const Json::array_t* names = &elements(member(member(mesh, "extras"), "targetNames"));
        std::size_t count = 0;
        for (const Json& primitive : elements(member(mesh, "primitives"))) {
            count = std::max(count, elements(member(primitive, "targets")).size());
            if (names->empty()) {
                names = &elements(member(member(primitive, "extras"), "targetNames"));
            }
        }
        std::vector<std::string> shapes;
        shapes.reserve(count);
        for (std::size_t index = 0; index < count; ++index) {
            shapes.push_back(index < names->size() ? nameOr((*names)[index], index)
                                                   : std::to_string(index));
        }
        return shapes;
    }

    void addNode(const Json& source) {
        const std::size_t index = tree_.nodes.size();
        SceneTree::Node node{nameOr(member(source, "name"), index)};
        std::replace(node.name.begin(), node.name.end(), '/', '_');
        if (const Json& mesh = member(source, "mesh"); !mesh.is_null()) {
            node.mesh = indexBelow(mesh, tree_.meshes.size());
        }
        for (const Json& entry : elements(member(source, "children"))) {
            const std::size_t child = indexBelow(entry, parents_.size());
            if (parents_[child] != kNoParent) {
                refuseDamagedModel(model_, Phrase::tr("a node has two parents"));
            }
            parents_[child] = index;
            node.children.push_back(child);
        }
        tree_.nodes.push_back(std::move(node));
    }

    // A mesh that shares its name with a bone is renamed on import, so its path changes.
    void makeNamesUnique() {
        std::unordered_set<std::string> taken;
        int counter = 0;
        for (std::size_t index = 0; index < tree_.nodes.size(); ++index) {
            SceneTree::Node& node = tree_.nodes[index];
            std::string name = node.name;
            if (taken.contains(name) && node.children.empty() && parents_[index] != kNoParent) {
                name = tree_.nodes[parents_[index]].name + "-" + node.name;
            }
            while (!taken.insert(name).second) {
                name = node.name + std::to_string(++counter);
            }
            node.name = name;
        }
    }

    std::string nameOr(const Json& name, std::size_t index) const {
        const auto* text = name.get_ptr<const std::string*>();
        if (text == nullptr || trimmed(*text).empty()) {
            return std::to_string(index);
        }
        if (text->size() > kMaxModelNameBytes) {
            refuseOversizedModel(model_, kMaxModelNameBytes, Phrase::tr("bytes in a name"));
        }
        return *text;
    }

    std::size_t indexBelow(const Json& index, std::size_t count) const {
        if (!index.is_number() || index < 0 || index >= count) {
            refuseDamagedModel(model_,
                               Phrase::tr("it refers to a node or mesh that it does not have"));
        }
        return index.get<std::size_t>();
    }

    const Json& document_;
    const Path& model_;
    SceneTree tree_;
    std::vector<std::size_t> parents_;
};

void checkJsonSize(std::uint64_t bytes, const Path& model) {
    if (bytes > kMaxJsonMegabytes << 20) {
        refuseOversizedModel(model, kMaxJsonMegabytes, Phrase::tr("MB of JSON"));
    }
}

// It follows the JSON, if there is one.
gltf::BinaryChunk binaryChunk(ModelFile& file) {
    if (file.size() - file.position() < 8) {
        return {};
    }
    const std::uint64_t size = file.readLittleEndian(4);
    const bool isBinary = file.read(4).starts_with("BIN");
    return {file.position(), isBinary ? size : 0};
}

}  // namespace

SceneTree readGlb(ModelFile& file, GeometryStore* store) {
    file.seek(kGlbMagic.size());
    if (file.readLittleEndian(4) != 2) {
        throw UserError(
            Phrase::tr("The model {0} is not in glTF format 2.").with(describe(file.path())),
            Phrase::tr("Export it again as glTF 2.0, VRM or FBX."));
    }
    if (file.readLittleEndian(4) > file.size()) {
        refuseDamagedModel(file.path(), Phrase::tr("it is cut short"));
    }
    const std::uint64_t length = file.readLittleEndian(4);
    if (file.read(4) != "JSON") {
        refuseDamagedModel(file.path(), Phrase::tr("its description is missing"));
    }
    checkJsonSize(length, file.path());
    const std::string text = file.read(length);
    Json document;
    try {
        document = parseJson(text, "");
    } catch (const UserError&) {
        // That message would ask the user to edit a binary file.
        refuseDamagedModel(file.path(), Phrase::tr("its description is not valid JSON"));
    }
    return GltfReader(document, file.path()).read(binaryChunk(file), store);
}

SceneTree readGltf(const Path& model, GeometryStore* store) {
    checkJsonSize(ModelFile(model).size(), model);
    return GltfReader(readJsonFile(model, 2 * kMaxJsonMegabytes << 20), model).read({}, store);
}

}  // namespace facewire
