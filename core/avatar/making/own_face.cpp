#include "core/avatar/making/own_face.h"

#include <algorithm>

#include "core/avatar/rigging/avatar_plan.h"
#include "core/avatar/rigging/recipe_builder.h"

namespace facewire::making {
namespace {

void addOwnMoves(const ModelStudy& study, OwnFace& face) {
    const Recipe plain = rigging::buildRecipe(study.trusted, study.casting, {});
    for (std::size_t slot = 0; slot < kSlotCount; ++slot) {
        if (ShapeTargets targets = targetsOfSlot(plain, slot); !targets.empty()) {
            face.moves[slot] = std::move(targets);
        }
    }
    for (const Move& move : plain.moves) {
        if (move.slot && move.name.ends_with("Left")) {
            face.sided.insert(*move.slot);
        }
        if (move.eyesClosedAmount == 1 && move.does == Feature::Blink &&
            study.casting.lids.vrchatCloses) {
            if (study.vrchat.blink) {
                face.moves[slot::Blink].push_back(
                    {study.vrchat.blink->first, study.vrchat.blink->second});
            } else {
                face.moves.erase(slot::Blink);  // Bones close the lids.
            }
        }
    }
}

void addVisemes(const ModelStudy& study, OwnFace& face) {
    for (const auto& [shape, standardName] : study.vrchat.visemes) {
        const auto vowel = slotOfMove(standardName.substr(standardName.rfind('_') + 1));
        if (!vowel || face.visemes.contains(*vowel)) {
            continue;
        }
        ShapeTargets& targets = face.visemes[*vowel];
        targets.push_back({shape.first, shape.second});
        for (const ModelMesh& mesh : study.meshes) {
            if (mesh.path != shape.first && std::ranges::count(mesh.shapes, shape.second) > 0) {
                targets.push_back({mesh.path, shape.second});
            }
        }
    }
}

}  // namespace

std::optional<OwnFace> ownFaceOf(const ModelStudy& study) {
    if (!study.place) {
        return std::nullopt;
    }
    const float scale = 1 / study.place->unit;
    OwnFace face{.toFace = Placement::scaled({scale, scale, scale}) * study.place->toFace,
                 .eyeHeight = study.place->eyeHeight * scale,
                 .eyeDepth = study.place->eyeDepth * scale,
                 .resting = study.gestures.resting,
                 .smileOpensMouth = study.casting.smileOpensMouth};
    addOwnMoves(study, face);
    addVisemes(study, face);
    return face;
}

}  // namespace facewire::making
