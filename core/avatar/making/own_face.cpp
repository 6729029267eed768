#include "core/avatar/making/own_face.h"

#include <algorithm>

#include "core/avatar/rigging/avatar_plan.h"
#include "core/avatar/rigging/recipe_builder.h"

namespace facewire::making {
namespace {

// With the weights that the move adds to what the shapes rest at.
ShapeTargets shapesAdded(const Move& move, const ModelStudy& study, const ShapeValues& resting) {
    ShapeTargets targets = move.shapes;
    for (ShapeTarget& target : targets) {
        if (const auto rest = resting.find({target.mesh, target.shape}); rest != resting.end()) {
            target.weight = spanAbove(rest->second, target.weight, move.movesALid());
        }
    }
    if (move.eyesClosedAmount > 0 && study.casting.lids.vrchatCloses) {
        if (!study.vrchat.blink) {
            return {};  // Bones close the lids.
        }
        targets.push_back({study.vrchat.blink->first, study.vrchat.blink->second});
    }
    return targets;
}

void addOwnMoves(const ModelStudy& study, OwnFace& face) {
    const Recipe plain = rigging::buildRecipe(study.trusted, study, {});
    for (const Move& move : plain.moves) {
        const ShapeTargets added = shapesAdded(move, study, face.resting);
        for (std::size_t slot = 0; slot < kSlotCount && !added.empty(); ++slot) {
            if (move.isOf(slot)) {
                face.moves[slot].insert(face.moves[slot].end(), added.begin(), added.end());
            }
        }
        if (const std::optional<std::size_t> own = move.slot; own && move.name.ends_with("Left")) {
            face.sided.insert(*own);
        }
        face.smileOpensMouth |= move.isOf(slot::Smile) && move.shares[part::Mouth];
    }
}

// A mesh with no blendshape may not be skinned, and then could show none.
void addMeshes(const ModelStudy& study, OwnFace& face) {
    for (const ModelMesh& mesh : study.meshes) {
        if (!mesh.shapes.empty() && std::ranges::count(study.faceMeshes, mesh.path) > 0) {
            face.meshes.insert(mesh.path);
        }
    }
    for (const auto* shapes : {&face.moves, &face.visemes}) {
        for (const auto& [slot, targets] : *shapes) {
            for (const ShapeTarget& target : targets) {
                face.meshes.insert(target.mesh);
            }
        }
    }
}

// The descriptor may name a mesh that the user has left out.
bool isStudied(const ShapeName& shape, const ModelStudy& study) {
    const auto mesh = std::ranges::find(study.meshes, shape.first, &ModelMesh::path);
    return mesh != study.meshes.end() && std::ranges::count(mesh->shapes, shape.second) > 0;
}

void addVisemes(const ModelStudy& study, OwnFace& face) {
    for (const auto& [shape, standardName] : study.vrchat.visemes) {
        const auto vowel = slotOfMove(standardName.substr(standardName.rfind('_') + 1));
        const bool misleads = std::ranges::count(study.misnamed, shape.second,
                                                 &std::pair<std::string, std::string>::first) > 0;
        if (!vowel || misleads || !isStudied(shape, study) || face.visemes.contains(*vowel)) {
            continue;
        }
        ShapeTargets& targets = face.visemes[*vowel];
        targets.push_back({shape.first, shape.second});
        for (const ModelMesh& mesh : study.meshes) {
            if (std::ranges::count(study.faceMeshes, mesh.path) > 0 &&
                std::ranges::count(mesh.shapes, shape.second) > 0 &&
                !study.vrchat.writes({mesh.path, shape.second})) {
                targets.push_back({mesh.path, shape.second});
            }
        }
    }
}

}  // namespace

std::optional<OwnFace> ownFaceOf(const ModelStudy& study) {
    if (!study.place || isFullSet(study.named)) {
        return std::nullopt;
    }
    const float scale = 1 / study.place->unit;
    OwnFace face{.toFace = Placement::scaled({scale, scale, scale}) * study.place->toFace,
                 .eyeHeight = study.place->eyeHeight * scale,
                 .eyeDepth = study.place->eyeDepth * scale,
                 .resting = study.gestures.resting};
    std::erase_if(face.resting, [&](const auto& rest) { return study.vrchat.writes(rest.first); });
    addOwnMoves(study, face);
    addVisemes(study, face);
    addMeshes(study, face);
    return face;
}

}  // namespace facewire::making
