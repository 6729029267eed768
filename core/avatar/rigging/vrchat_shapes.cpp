#include "core/avatar/rigging/vrchat_shapes.h"

#include <algorithm>

#include "core/avatar/rigging/recipe_builder.h"
#include "core/base/text.h"

namespace facewire::rigging {
namespace {

ShapeName shapeNameOf(const ShapeTarget& target) {
    return {target.mesh, target.shape};
}

// A descriptor may name a blink that is empty, or closes one eye.
bool closesBothEyes(const Movements& movements) {
    return std::ranges::any_of(movements, [](const Movement& movement) {
        return movement.isEyelids && (movement.is.energy > 0 ? movement.is.isOn(Side::Both)
                                                             : movement.name.side == Side::Both);
    });
}

// Whichever of the usual names truly blinks. "vrc.blink_left" closes both eyes on some models.
std::optional<ShapeName> likeliestBlink(const ModelStudy& study) {
    std::optional<ShapeName> likeliest;
    for (const ShapeTargets& blink : study.casting.lids.both) {
        for (const ShapeTarget& target : blink) {
            if (shapeNameOf(target) == study.vrchat.blink) {
                return study.vrchat.blink;
            }
            if (!likeliest && (study.vrchat.isOfEyelids(shapeNameOf(target)) ||
                               lowerCase(target.shape).starts_with("vrc.blink"))) {
                likeliest = shapeNameOf(target);
            }
        }
    }
    return likeliest;
}

// With no blink for each eye to use instead, a shape that is called a blink is the descriptor's.
std::optional<ShapeName> blinkOfAnotherName(const ModelStudy& study) {
    const LidShapes& lids = study.casting.lids;
    if (study.wasMadeForTracking() || (!lids.exact[0].empty() && !lids.exact[1].empty())) {
        return std::nullopt;
    }
    for (const ShapeTargets& blink : lids.both) {
        if (readExpressionName(blink.front().shape).suggests(slot::Blink)) {
            return shapeNameOf(blink.front());
        }
    }
    return std::nullopt;
}

void assumeTheBlink(ModelStudy& study) {
    std::optional<ShapeName> blink = likeliestBlink(study);
    if (!blink) {
        blink = blinkOfAnotherName(study);
        if (!blink) {
            return;
        }
        // Any of its copies is as likely to be.
        std::erase_if(study.casting.lids.both,
                      [&](const ShapeTargets& one) { return shapeNameOf(one.front()) != blink; });
    }
    if (study.vrchat.blink) {
        study.vrchat.lookShapes.push_back(*study.vrchat.blink);
    }
    study.vrchat.blink = blink;
    study.casting.lids.vrchatCloses = true;
}

class Replacer {
public:
    Replacer(const project::Descriptor& vrchat, const Twins& twins, std::vector<std::string>& left)
        : vrchat_(vrchat), twins_(twins), left_(left) {}

    void replaceIn(Move& move) {
        // Where VRChat has a share of a blink already, a twin would close the lids twice.
        const bool takesTwins = move.eyesClosedAmount == 0;
        ShapeTargets kept;
        float ofEyelids = 0;
        bool isLost = false;
        for (const ShapeTarget& target : move.shapes) {
            const ShapeName shape = shapeNameOf(target);
            if (!vrchat_.writes(shape)) {
                kept.push_back(target);
            } else if (takesTwins && twins_.contains(shape)) {
                kept.push_back(scaled({twins_.at(shape)}, target.weight).front());
            } else if (closesLids(move.does) && vrchat_.isOfEyelids(shape)) {
                ofEyelids += target.weight;
            } else {
                leave(target.shape);
                isLost = true;
            }
        }
        move.shapes = kept;
        if (isLost) {
            move.shapes.clear();  // Teeth must not move without their lips.
            move.strength = 0;    // Nor may it take room from other moves.
        }
        move.eyesClosedAmount = std::clamp(ofEyelids, move.eyesClosedAmount, 1.F);
    }

    // Returns those of ARKit's shapes that are lost.
    ShapeSet replaceIn(std::vector<MeshBinding>& meshes) {
        ShapeSet lost;
        for (MeshBinding& mesh : meshes) {
            for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
                for (BoundShape& part : mesh.shapes[shape]) {
                    if (!replace(mesh.path, part)) {
                        lost.set(shape);
                    }
                }
            }
        }
        return lost;
    }

    void leave(const std::string& name) {
        if (std::ranges::count(left_, name) == 0) {
            left_.push_back(name);
        }
    }

private:
    // False if it is VRChat's, and has no twin.
    bool replace(const std::string& mesh, BoundShape& part) {
        const ShapeName shape(mesh, part.name);
        if (const auto twin = twins_.find(shape); twin != twins_.end()) {
            part = {twin->second.shape, twin->second.weight * part.weight};
        } else if (vrchat_.writes(shape)) {
            if (shape != vrchat_.blink) {
                leave(part.name);
            }
            return false;
        }
        return true;
    }

    const project::Descriptor& vrchat_;
    const Twins& twins_;
    std::vector<std::string>& left_;
};

void unbind(const ShapeSet& shapes, std::vector<MeshBinding>& meshes) {
    for (MeshBinding& mesh : meshes) {
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            if (shapes[shape]) {
                mesh.shapes[shape].clear();
            }
        }
    }
    std::erase_if(meshes, [](const MeshBinding& mesh) { return boundShapes({mesh}).empty(); });
}

std::optional<slot::Index> vowelOf(const std::string& viseme) {
    const ExpressionName name = readExpressionName(viseme);
    // "vrc.v_ch" looks like "ih", but is not its first name.
    return name.isVowel() && name.rank == 0 ? name.role : std::nullopt;
}

void noteUncastVowels(const ModelStudy& study, const Recipe& recipe, Replacer& replacer) {
    if (std::ranges::count(recipe.moves, kShapeNames[shape::JawOpen], &Move::name) > 0) {
        return;  // ARKit's mouth needs no vowels.
    }
    for (const auto& [shape, viseme] : study.vrchat.visemes) {
        const std::optional<slot::Index> vowel = vowelOf(viseme);
        if (vowel && !study.casting.moves.contains(*vowel) &&
            targetsOfSlot(recipe, *vowel).empty()) {
            replacer.leave(shape.second);
        }
    }
}

// Lips that close over a jaw which never opens would pass through each other.
void stillLipsWithoutJaw(Recipe& recipe) {
    const auto jaw = std::ranges::find(recipe.moves, kShapeNames[shape::JawOpen], &Move::name);
    const auto lips = std::ranges::find(recipe.moves, kShapeNames[shape::MouthClose], &Move::name);
    if (jaw != recipe.moves.end() && jaw->shapes.empty() && lips != recipe.moves.end()) {
        lips->shapes.clear();
    }
}

void replaceInRecipe(Recipe& recipe, Replacer& replacer) {
    for (Move& move : recipe.moves) {
        replacer.replaceIn(move);
    }
    stillLipsWithoutJaw(recipe);
}

std::vector<ModelMesh> meshesOf(const Recipe& recipe) {
    std::map<std::string, std::vector<std::string>> shapes;
    for (const Move& move : recipe.moves) {
        for (const ShapeTarget& target : move.shapes) {
            shapes[target.mesh].push_back(target.shape);
        }
    }
    std::vector<ModelMesh> meshes;
    meshes.reserve(shapes.size());
    for (const auto& [path, names] : shapes) {
        meshes.push_back({path, names});
    }
    return meshes;
}

}  // namespace

void markVrchatShapes(const ModelStudy& study, Movements& movements) {
    // A descriptor without lip sync is often only not filled in yet.
    const project::Descriptor usual =
        study.vrchat.hasLipSync ? project::Descriptor() : project::assumedDescriptor(study.meshes);
    for (Movement& movement : movements) {
        for (const ShapeTarget& target : movement.targets) {
            if (study.vrchat.writes(shapeNameOf(target))) {
                movement.ofVrchat.push_back(target);
            }
            movement.isEyelids |= shapeNameOf(target) == study.vrchat.blink;
            movement.isAvoided |=
                !movement.ofVrchat.empty() || usual.visemes.contains(shapeNameOf(target));
        }
    }
}

void leaveLidsToVrchat(const Movements& movements, ModelStudy& study) {
    LidShapes& lids = study.casting.lids;
    const project::Descriptor& vrchat = study.vrchat;
    if (study.descriptor) {
        lids.vrchatCloses =
            vrchat.hasLidBones || (lids.vrchatCloses.value_or(true) && closesBothEyes(movements));
    } else {
        assumeTheBlink(study);
    }
    if (lids.vrchatCloses.value_or(false)) {
        study.casting.doubtful.erase(slot::Blink);
    }
    const auto isTaken = [&](const ShapeTarget& one) { return vrchat.writes(shapeNameOf(one)); };
    const auto hasTaken = [&](const ShapeTargets& all) {
        return std::ranges::any_of(all, isTaken);
    };
    if (const auto own = std::ranges::find_if(lids.both, hasTaken); own != lids.both.end()) {
        std::ranges::remove_copy_if(*own, std::back_inserter(lids.besideVrchat), isTaken);
    }
    std::erase_if(lids.both, hasTaken);
}

void addCastVowelsAsTwins(ModelStudy& study) {
    for (const auto& [shape, viseme] : study.vrchat.visemes) {
        const std::optional<slot::Index> vowel = vowelOf(viseme);
        // A whole vowel cannot stand in for ARKit's pucker or funnel, which add to the jaw.
        if (!vowel || !study.casting.moves.contains(*vowel) ||
            (vowel != slot::Aa && findShape(shape.second))) {
            continue;
        }
        const ShapeTargets& cast = study.casting.moves.at(*vowel);
        if (const auto twin = std::ranges::find(cast, shape.first, &ShapeTarget::mesh);
            twin != cast.end()) {
            study.twins.emplace(shape, *twin);
        }
    }
}

void leaveOutOfGestures(ModelStudy& study) {
    gestures::GestureFaces& faces = study.gestures;
    for (ShapeValues* held : {&faces.blinkShapes, &faces.ownShapes, &faces.sharedShapes}) {
        std::erase_if(*held, [&](const auto& entry) { return study.vrchat.writes(entry.first); });
    }
}

void leaveToVrchat(const ModelStudy& study, const CorrectedMatches& matches, AvatarPlan& plan) {
    std::vector<std::string> leftOfMeshes;
    ShapeSet lost = Replacer(study.vrchat, study.twins, leftOfMeshes).replaceIn(plan.meshes);
    if (lost[shape::JawOpen]) {
        lost.set(shape::MouthClose);
    }
    unbind(lost, plan.meshes);

    // Only a recipe can close a lid through VRChat.
    if (!plan.recipe && (lost[shape::EyeBlinkLeft] || lost[shape::EyeBlinkRight])) {
        plan.recipe = buildRecipe(matches.named, study, matches.decided);
    }
    if (!plan.recipe) {
        plan.leftToVrchat = leftOfMeshes;
        return;
    }
    Replacer replacer(study.vrchat, study.twins, plan.leftToVrchat);
    replaceInRecipe(*plan.recipe, replacer);
    noteUncastVowels(study, *plan.recipe, replacer);
}

AvatarPlan leaveToVrchat(const ModelStudy* study, Recipe recipe) {
    const project::Descriptor vrchat =
        study != nullptr ? study->vrchat : project::assumedDescriptor(meshesOf(recipe));
    const Twins twins = study != nullptr ? study->twins : Twins();
    AvatarPlan plan;
    Replacer replacer(vrchat, twins, plan.leftToVrchat);
    replaceInRecipe(recipe, replacer);
    plan.recipe = std::move(recipe);
    return plan;
}

}  // namespace facewire::rigging
