#include "core/avatar/read/project/model_asset.h"

// Inline, the analyser follows the hash down its path for a null text.
#ifdef __clang_analyzer__
#undef XXH_INLINE_ALL
#endif
#include <xxhash.h>

namespace facewire::project {
namespace {

constexpr ObjectId kIdsOfClass = 100'000;

std::string nameOfClass(int classId) {
    static const std::map<int, std::string> kNames{
        {unity::kGameObject, "GameObject"},
        {unity::kTransform, "Transform"},
        {unity::kMeshRenderer, "MeshRenderer"},
        {unity::kMesh, "Mesh"},
        {unity::kSkinnedRenderer, "SkinnedMeshRenderer"}};
    return kNames.at(classId);
}

ModelAsset::Reader importerOf(const Path& file, const Yaml& meta) {
    const Yaml& settings = meta["ModelImporter"]["meshes"];
    return [file, topNode = topNodeOf(meta), scale = settings["globalScale"].number(1),
            usesFileScale = settings["useFileScale"].flag(true)](ModelDetail detail) {
        Model model = readModel(file, detail, topNode);
        model.toUnity = Placement::scaled({scale, scale, scale}) *
                        (usesFileScale ? model.toUnity : Placement());
        return model;
    };
}

}  // namespace

TopNode topNodeOf(const Yaml& meta) {
    return meta["ModelImporter"]["meshes"]["preserveHierarchy"].flag() ? TopNode::Stays
                                                                       : TopNode::BecomesRoot;
}

ModelAsset::ModelAsset(Reader readMesh)
    : read_(std::move(readMesh)), model_(read_(ModelDetail::Names)), isMeshAlone_(true) {}

ModelAsset::ModelAsset(const Path& file, const Yaml& meta)
    : read_(importerOf(file, meta)), model_(read_(ModelDetail::Names)) {
    const Yaml& importer = meta["ModelImporter"];
    for (const Yaml& entry : importer["internalIDToNameTable"]) {
        for (const Yaml& id : entry["first"]) {
            listedIds_.emplace(std::pair(Yaml{.text = id.key}.id(), entry["second"].text), id.id());
        }
    }
    // The same table, before Unity 2019.
    for (const Yaml& entry : importer["fileIDToRecycleName"]) {
        const ObjectId id = Yaml{.text = entry.key}.id();
        listedIds_.emplace(std::pair(id / kIdsOfClass, entry.text), id);
    }
    for (const Yaml& entry : importer["externalObjects"]) {
        materials_.emplace(entry["first"]["name"].text, entry["second"].reference());
    }
    for (std::size_t mesh = 0; mesh < model_.meshes.size(); ++mesh) {
        meshes_.emplace(idOf(model_.surfaces[mesh].node, unity::kMesh), mesh);
    }
}

// What the table does not list has the hash of its class and its place.
ObjectId ModelAsset::idOf(std::size_t node, int classId) const {
    const std::string& name = model_.nodes[node].name;
    const bool isMesh = classId == unity::kMesh;
    if (const auto listed = listedIds_.find({classId, node == 0 && !isMesh ? "//RootNode" : name});
        listed != listedIds_.end()) {
        return listed->second;
    }
    const std::string type = nameOfClass(classId);
    const std::string place =
        isMesh ? name : pathOf(node) + (classId == unity::kGameObject ? "" : "/" + type);
    const std::string text = "Type:" + type + "->" + place + "0";
    return static_cast<ObjectId>(XXH64(text.data(), text.size(), 0));
}

std::optional<std::size_t> ModelAsset::meshWithId(ObjectId id) const {
    const auto found = meshes_.find(id);
    return found == meshes_.end() ? std::nullopt : std::optional(found->second);
}

Reference ModelAsset::materialFor(const std::string& name) const {
    const auto found = materials_.find(name);
    return found == materials_.end() ? Reference() : found->second;
}

std::string ModelAsset::pathOf(std::size_t node) const {
    return node == 0 ? "//RootNode/root"
                     : pathOf(model_.nodes[node].parent) + "/" + model_.nodes[node].name;
}

}  // namespace facewire::project
