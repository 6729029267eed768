#include "core/avatar/read/models/vrm_clips.h"

#include <algorithm>

#include "core/avatar/read/models/gltf_json.h"
#include "core/base/text.h"

namespace facewire::gltf {
namespace {

std::string textIn(const Json& object, const char* key) {
    const auto* text = member(object, key).get_ptr<const std::string*>();
    return text == nullptr ? "" : *text;
}

class ClipReader {
public:
    explicit ClipReader(const SceneTree& tree) : tree_(tree) {}

    void readVersion0(const Json& vrm) {
        for (const Json& group :
             elements(member(member(vrm, "blendShapeMaster"), "blendShapeGroups"))) {
            const std::string preset = lowerCase(trimmed(textIn(group, "presetName")));
            ModelClip clip{
                preset.empty() || preset == "unknown" ? textIn(group, "name") : "preset." + preset,
                {}};
            for (const Json& bind : elements(member(group, "binds"))) {
                addPart(clip, natural(member(bind, "mesh")), bind, 100);
            }
            keep(std::move(clip));
        }
    }

    void readVersion1(const Json& expressions, const std::string& prefix) {
        if (!expressions.is_object()) {
            return;
        }
        for (const auto& [name, expression] : expressions.items()) {
            ModelClip clip{prefix + name, {}};
            for (const Json& bind : elements(member(expression, "morphTargetBinds"))) {
                const std::uint64_t node = natural(member(bind, "node")).value_or(UINT64_MAX);
                if (node < tree_.nodes.size()) {
                    addPart(clip, tree_.nodes[node].mesh, bind, 1);
                }
            }
            keep(std::move(clip));
        }
    }

    std::vector<ModelClip> clips;

private:
    void addPart(ModelClip& clip, std::optional<std::uint64_t> mesh, const Json& bind,
                 double fullWeight) const {
        const std::optional<std::uint64_t> shape = natural(member(bind, "index"));
        const Json& weight = member(bind, "weight");
        if (mesh && *mesh < tree_.meshes.size() && shape &&
            *shape < tree_.meshes[*mesh].shapes.size() && weight.is_number() && weight > 0 &&
            clip.parts.size() < kMostPartsOfVrmClip) {
            clip.parts.push_back(
                {*mesh, *shape,
                 static_cast<float>(std::min(1., weight.get<double>() / fullWeight))});
        }
    }

    void keep(ModelClip clip) {
        if (clips.size() < kMostVrmClips && clip.name.size() <= kMaxModelNameBytes) {
            clips.push_back(std::move(clip));
        }
    }

    const SceneTree& tree_;
};

}  // namespace

std::vector<ModelClip> vrmClips(const Json& document, const SceneTree& tree) {
    const Json& extensions = member(document, "extensions");
    const Json& expressions = member(member(extensions, "VRMC_vrm"), "expressions");
    ClipReader reader(tree);
    reader.readVersion0(member(extensions, "VRM"));
    reader.readVersion1(member(expressions, "preset"), "preset.");
    reader.readVersion1(member(expressions, "custom"), "");
    return std::move(reader.clips);
}

}  // namespace facewire::gltf
