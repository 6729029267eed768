#include "core/avatar/rigging/name_checks.h"

#include <algorithm>
#include <set>

#include "core/avatar/rigging/twins.h"
#include "core/face/face.h"

namespace facewire::rigging {
namespace {

constexpr float kLeastNamedTravel = 0.005F;    // In units.
constexpr float kFurthestFromMouth = 3;        // In heights of the eyes above it.
constexpr float kMostPushAgainstName = 0.15F;  // Of a shape's travel.

// How much of a shape's energy must lie in the upper face to bear out its name.
constexpr float kUpperShareIfArkitNamed = 0.7F;
constexpr float kUpperShareIfBlinkNamed = 0.5F;

// Null if the shape moves nothing that could be seen.
const Movement* movementOf(const MeasuredFace& face, const std::string& mesh,
                           const std::string& shape) {
    const auto found = std::ranges::find_if(face.movements, [&](const Movement& movement) {
        return !movement.isClip &&
               std::ranges::count(movement.targets, ShapeTarget{mesh, shape}) > 0;
    });
    return found == face.movements.end() || found->is.travel < kLeastNamedTravel * face.unit
               ? nullptr
               : &*found;
}

// 1 for up, -1 for down, and 0 where ARKit's shape may go either way.
float directionOf(std::size_t shape) {
    const std::string_view name = kShapeNames[shape];
    const auto has = [&](std::string_view part) {
        return name.find(part) != std::string_view::npos;
    };
    if (has("Down") || has("Frown") || shape == shape::JawOpen) {
        return -1;
    }
    return has("Smile") || has("Wide") || has("InnerUp") || has("OuterUp") || has("LookUp") ? 1 : 0;
}

bool movesLike(std::size_t shape, const Movement& movement, const MeasuredFace& face) {
    const std::string_view name = kShapeNames[shape];
    const bool liesBetween = name.starts_with("cheek") || name.starts_with("nose");
    const bool isInPlace =
        liesBetween ||
        (partOf(shape) == FacePart::Mouth ? face.isAtMouth(movement, kMouthShareIfArkitNamed)
                                          : face.upperShare(movement) > kUpperShareIfArkitNamed);
    return isInPlace && length(movement.is.centre) < kFurthestFromMouth * face.eyeHeight &&
           directionOf(shape) * movement.is.push.y > -kMostPushAgainstName * movement.is.travel;
}

// An ordinary avatar's "eye_blink" or "mouth_smile" is one expression among its others.
bool isLeftToCasting(std::size_t shape, const BoundShape& bound, const MeshBinding& binding) {
    const Feature feature = featureOf(shape);
    const bool isUnsided =
        hasSide(shape) && std::ranges::count(binding.shapes[mirroredShape(shape)], bound) > 0;
    return isLid(shape) || (isUnsided && feature != Feature::Lips && feature != Feature::Gaze &&
                            feature != Feature::Cheeks);
}

std::optional<std::size_t> rightPlace(std::size_t shape, const BoundShape& bound,
                                      const MeshBinding& binding, const MeasuredFace& face) {
    const Movement* movement = movementOf(face, binding.path, bound.name);
    if (movement == nullptr || isLeftToCasting(shape, bound, binding) ||
        !movesLike(shape, *movement, face)) {
        return std::nullopt;
    }
    const bool isLeft = kShapeNames[shape].ends_with("Left");
    return hasSide(shape) && movement->is.isOn(isLeft ? Side::Right : Side::Left)
               ? mirroredShape(shape)
               : shape;
}

bool repeatsAnEarlierVowel(const Movement& vowel, const MeasuredFace& face) {
    const auto placeOf = [](const Movement& one) {
        return std::ranges::find(kVowels, one.name.role);
    };
    return vowel.name.isVowel() && std::ranges::any_of(face.movements, [&](const Movement& other) {
               return placeOf(other) < placeOf(vowel) && repeatsVowel(vowel, other);
           });
}

std::string faultOf(const ExpressionName& name, const Movement* movement,
                    const MeasuredFace& face) {
    if (movement == nullptr) {
        return "moves nothing";
    }
    if (name.isVowel()) {
        if (!face.isAtMouth(*movement, kMouthShareIfVowelNamed)) {
            return "does not move the mouth";
        }
        return repeatsAnEarlierVowel(*movement, face) ? "is a copy of another vowel" : "";
    }
    if (face.upperShare(*movement) < kUpperShareIfBlinkNamed) {
        return "does not move the eyes";
    }
    const Summary& is = movement->is;
    if (is.isOn(name.side)) {
        return "";
    }
    return is.isOn(Side::Left)    ? "moves the left eye"
           : is.isOn(Side::Right) ? "moves the right eye"
                                  : "moves both eyes";
}

// Without ARKit's jaw, a lone "Mouth Pout" or "Mouth Close" is an expression that has such a name
// by chance. It must not push the vowels out.
void leaveMouthToVowels(const Casting& casting, std::vector<MeshBinding>& bindings) {
    if (!targetsOf(bindings, shape::JawOpen).empty()) {
        return;
    }
    for (MeshBinding& binding : bindings) {
        binding.shapes[shape::MouthClose].clear();
        if (casting.moves.contains(slot::Ou)) {
            binding.shapes[shape::MouthPucker].clear();
            binding.shapes[shape::MouthFunnel].clear();
        }
    }
}

}  // namespace

void checkArkitNames(const MeasuredFace& face, const Casting& casting,
                     std::vector<MeshBinding>& bindings) {
    for (MeshBinding& binding : bindings) {
        MeshBinding checked{binding.path, {}, binding.closingOpensJaw};
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            for (const BoundShape& bound : binding.shapes[shape]) {
                const std::optional<std::size_t> place = rightPlace(shape, bound, binding, face);
                if (place && std::ranges::count(checked.shapes[*place], bound) == 0) {
                    checked.shapes[*place].push_back(bound);
                }
            }
        }
        binding = std::move(checked);
    }
    leaveMouthToVowels(casting, bindings);
}

std::vector<std::pair<std::string, std::string>> misnamedShapes(
    const MeasuredFace& face, const std::vector<ModelMesh>& meshes) {
    std::vector<std::pair<std::string, std::string>> misnamed;
    std::set<std::string> sound;
    for (const ModelMesh& mesh : meshes) {
        for (const std::string& shape : mesh.shapes) {
            const ExpressionName name = readExpressionName(shape);
            if (!name.isVowel() && name.role != slot::Blink) {
                continue;
            }
            const std::string fault = faultOf(name, movementOf(face, mesh.path, shape), face);
            if (fault.empty()) {
                sound.insert(shape);
            } else if (std::ranges::count(misnamed, std::pair(shape, fault)) == 0) {
                misnamed.emplace_back(shape, fault);
            }
        }
    }
    // Every mesh of a model may list the shapes that only its face uses.
    std::erase_if(misnamed, [&](const auto& entry) { return sound.contains(entry.first); });
    return misnamed;
}

}  // namespace facewire::rigging
