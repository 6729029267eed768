#include <algorithm>

#include "core/avatar/read/models/known_names.h"
#include "core/avatar/read/models/name_families.h"
#include "core/avatar/read/models/shape_names.h"

namespace facewire {
namespace {

// For each ARKit shape, the names that make it, as indices into the list that was searched.
struct Match {
    std::array<std::vector<std::size_t>, kShapeCount> names;
    bool closingOpensJaw = false;
};

// From the names in a family's forms to the indices of the mesh's own, and of their followers.
using Found = std::map<std::string, std::vector<std::size_t>>;

Found namesOfFamily(const NameFamily& family, const KnownNames& known) {
    Found found;
    for (const auto& [spelling, index] : known.own) {
        const auto name = family.spellings.find(spelling);
        if (name == family.spellings.end()) {
            continue;
        }
        // Of "eyeBlink_L" and "eyeBlinkLeft", the one that is written out counts.
        std::vector<std::size_t>& indices = found[name->second];
        if (indices.empty() || spelling == foldedName(name->second)) {
            indices = {index};
            for (auto [at, end] = known.followers.equal_range(spelling); at != end; ++at) {
                indices.push_back(at->second);
            }
        }
    }
    return found.size() >= family.atLeast ? found : Found();
}

Match matchNames(const std::vector<std::string>& names, std::string_view meshPath) {
    const KnownNames known = findKnownNames(names, meshPath);
    Match match;
    for (const NameFamily& family : nameFamilies()) {
        const Found found = namesOfFamily(family, known);
        const auto isWhole = [&](const NameForm& form) {
            return std::ranges::all_of(
                form, [&](const std::string& name) { return found.contains(name); });
        };
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            const auto form = std::ranges::find_if(family.forms[shape], isWhole);
            if (form == family.forms[shape].end()) {
                continue;
            }
            std::vector<std::size_t>& indices = match.names[shape];
            if (!indices.empty() &&
                known.setOf[indices[0]] <= known.setOf[found.at(form->front())[0]]) {
                continue;
            }
            indices.clear();
            for (const std::string& name : *form) {
                indices.insert(indices.end(), found.at(name).begin(), found.at(name).end());
                match.closingOpensJaw = match.closingOpensJaw || family.alsoOpensJaw.contains(name);
            }
        }
    }
    return match;
}

// A clip says what its maker meant, so it wins over the names of blendshapes.
void followClips(const Model& model, std::vector<MeshBinding>& bindings) {
    std::vector<std::string> names;
    names.reserve(model.clips.size());
    for (const ModelClip& clip : model.clips) {
        names.push_back(clip.name);
    }
    const Match match = matchNames(names, "");
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        if (match.names[shape].empty()) {
            continue;
        }
        for (MeshBinding& binding : bindings) {
            binding.shapes[shape].clear();
        }
        for (const std::size_t clip : match.names[shape]) {
            for (const ModelClip::Part& part : model.clips[clip].parts) {
                bindings[part.mesh].shapes[shape].push_back(
                    {model.meshes[part.mesh].shapes[part.shape], part.weight});
            }
        }
    }
}

}  // namespace

MeshBinding matchShapes(const ModelMesh& mesh) {
    const Match match = matchNames(mesh.shapes, mesh.path);
    MeshBinding binding{mesh.path, {}, match.closingOpensJaw};
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        for (const std::size_t index : match.names[shape]) {
            binding.shapes[shape].push_back({mesh.shapes[index]});
        }
    }
    return binding;
}

std::vector<MeshBinding> matchShapes(const Model& model) {
    std::vector<MeshBinding> bindings;
    bindings.reserve(model.meshes.size());
    for (const ModelMesh& mesh : model.meshes) {
        bindings.push_back(matchShapes(mesh));
    }
    followClips(model, bindings);
    return bindings;
}

ShapeTargets targetsOf(const std::vector<MeshBinding>& meshes, std::size_t shape) {
    ShapeTargets targets;
    for (const MeshBinding& mesh : meshes) {
        for (const BoundShape& bound : mesh.shapes.at(shape)) {
            const bool servesBothSides =
                hasSide(shape) && std::ranges::count(mesh.shapes[mirroredShape(shape)], bound.name,
                                                     &BoundShape::name) > 0;
            targets.push_back(
                {mesh.path, bound.name, servesBothSides ? bound.weight / 2 : bound.weight});
        }
    }
    return targets;
}

std::vector<std::size_t> boundShapes(const std::vector<MeshBinding>& meshes) {
    std::vector<std::size_t> shapes;
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        if (std::ranges::any_of(
                meshes, [shape](const MeshBinding& mesh) { return !mesh.shapes[shape].empty(); })) {
            shapes.push_back(shape);
        }
    }
    return shapes;
}

}  // namespace facewire
