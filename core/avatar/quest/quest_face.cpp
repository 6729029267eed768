#include "core/avatar/quest/quest_face.h"

#include <algorithm>
#include <set>

#include "core/avatar/expressions/expression_plan.h"
#include "core/avatar/rigging/movement.h"

namespace facewire {
namespace {

using rigging::scaled;

constexpr float kShareOfOneSide = 0.5F;
constexpr float kJawInPlaceOfAnOpenVowel = 0.7F;

enum class MoveSide { Both, Left, Right };

MoveSide sideOfMove(const Move& move) {
    if (move.name.ends_with("Left")) {
        return MoveSide::Left;
    }
    return move.name.ends_with("Right") ? MoveSide::Right : MoveSide::Both;
}

// More of a smile is no smile, though the two share a slot.
bool onlyAddsToItsSlot(const Move& move) {
    return move.slot && std::ranges::count(slotAt(*move.slot).madeMoves, move.name) > 0;
}

bool doTheSame(const Move& one, const Move& other) {
    const bool areTwoOfArkits = findShape(one.name) && findShape(other.name);
    return one.name == other.name || (one.slot && one.slot == other.slot && !areTwoOfArkits &&
                                      !onlyAddsToItsSlot(one) && !onlyAddsToItsSlot(other));
}

ShapeTargets together(ShapeTargets some, const ShapeTargets& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

ShapeTargets firstOf(std::initializer_list<ShapeTargets> choices) {
    const auto* found = std::ranges::find_if_not(choices, &ShapeTargets::empty);
    return found == choices.end() ? ShapeTargets() : *found;
}

ShapeTargets questShapesNamed(const std::string& name, const ModelStudy& study) {
    ShapeTargets found;
    for (const ModelMesh& mesh : study.meshes) {
        const ShapeName shape(mesh.path, name);
        const bool isOfFace =
            study.faceMeshes.empty() || std::ranges::count(study.faceMeshes, mesh.path) > 0;
        if (study.twins.contains(shape)) {
            found.push_back(study.twins.at(shape));
        } else if (isOfFace && !study.vrchat.writes(shape) &&
                   std::ranges::count(mesh.shapes, name) > 0) {
            found.push_back({mesh.path, name});
        }
    }
    return found;
}

class QuestCaster {
public:
    QuestCaster(const Recipe& own, const ModelStudy& study) : own_(own), study_(study) {
        for (const Move& move : own.moves) {
            shareOfVrchat_ = std::max(shareOfVrchat_, move.eyesClosedAmount);
        }
    }

    bool vrchatClosesLids() const { return shareOfVrchat_ > 0 || study_.vrchat.closesLids(); }

    // The same names come first, since they carry the user's choices.
    ShapeTargets shapesFor(const Move& move) const {
        if (closesLids(move.does)) {
            return sideOfMove(move) == MoveSide::Both ? wholeBlinkFor(move)
                                                      : firstOf({namesakes(move), oneLidFor(move)});
        }
        if (move.does == Feature::Extra) {
            return namesakes(move);
        }
        // The open vowels take their share from the jaw, so without them the mouth would shut.
        const bool isOpenVowel = move.slot && slotAt(*move.slot).opensFrom;
        const Move jaw{.name = "aa", .does = Feature::Jaw, .slot = slot::Aa};
        return firstOf(
            {namesakes(move), standIns(move),
             isOpenVowel ? scaled(standIns(jaw), kJawInPlaceOfAnOpenVowel) : ShapeTargets()});
    }

private:
    // All or none, since teeth must not move without their lips. An expression can do without its
    // tears.
    ShapeTargets namesakes(const Move& move) const {
        std::map<std::string, float> weights;  // The PC's meshes may be one mesh here.
        for (const ShapeTarget& target : move.shapes) {
            weights.emplace(target.shape, target.weight);
        }
        ShapeTargets all;
        for (const auto& [name, weight] : weights) {
            const ShapeTargets found = questShapesNamed(name, study_);
            if (found.empty() && move.does != Feature::Extra) {
                return {};
            }
            all = together(std::move(all), scaled(found, weight));
        }
        return all;
    }

    // The PC's recipe makes room for a move only in the parts that it moves there.
    static bool hasRoom(const Move& standIn, const Move& move) {
        return move.does == Feature::Jaw || (standIn.shares & ~move.shares).none();
    }

    ShapeTargets standIns(const Move& move) const {
        ShapeTargets all;
        for (const Move& other : own_.moves) {
            if (!doTheSame(move, other) || !hasRoom(other, move)) {
                continue;
            }
            if (sideOfMove(move) == MoveSide::Both || sideOfMove(move) == sideOfMove(other)) {
                all = together(std::move(all), other.shapes);
            } else if (sideOfMove(other) == MoveSide::Both) {
                all = together(std::move(all), scaled(other.shapes, kShareOfOneSide));
            }
        }
        return all;
    }

    ShapeTargets ownLids(Feature does, MoveSide side) const {
        const auto found = std::ranges::find_if(own_.moves, [&](const Move& move) {
            return move.does == does && sideOfMove(move) == side;
        });
        return found == own_.moves.end() ? ShapeTargets() : found->shapes;
    }

    ShapeTargets bothLids(Feature does) const {
        const ShapeTargets left = ownLids(does, MoveSide::Left);
        const ShapeTargets right = ownLids(does, MoveSide::Right);
        return left.empty() || right.empty() ? ShapeTargets() : together(left, right);
    }

    ShapeTargets blinkWithoutVrchat() const {
        return shareOfVrchat_ == 0 ? ownLids(Feature::Blink, MoveSide::Both) : ShapeTargets();
    }

    ShapeTargets oneLidFor(const Move& move) const {
        const ShapeTargets blink = ownLids(Feature::Blink, sideOfMove(move));
        const ShapeTargets wink = ownLids(Feature::Wink, sideOfMove(move));
        if (move.does == Feature::Wink) {
            return firstOf({wink, blink});
        }
        // A blink must not depend on the build script, if the avatar has one that does not.
        const ShapeTargets half = scaled(blinkWithoutVrchat(), kShareOfOneSide);
        return std::ranges::any_of(wink, &ShapeTarget::isMade) ? firstOf({blink, half, wink})
                                                               : firstOf({blink, wink, half});
    }

    // VRChat closes the lids of both versions by the PC's share, and the shapes do the rest.
    ShapeTargets wholeBlinkFor(const Move& move) const {
        const float byVrchat = vrchatClosesLids() ? move.eyesClosedAmount : 0;
        const ShapeTargets alone =
            firstOf({blinkWithoutVrchat(), bothLids(Feature::Blink), bothLids(Feature::Wink)});
        const ShapeTargets rest = byVrchat < 1 ? scaled(alone, 1 - byVrchat) : ShapeTargets();
        return move.eyesClosedAmount == shareOfVrchat_
                   ? firstOf({namesakes(move), ownLids(Feature::Blink, MoveSide::Both), rest})
                   : rest;
    }

    const Recipe& own_;
    const ModelStudy& study_;
    float shareOfVrchat_ = 0;  // In the Quest version's own blink.
};

}  // namespace

Recipe movesOnQuest(Recipe onPc, const Recipe& own, const ModelStudy& quest) {
    const QuestCaster caster(own, quest);
    for (Move& move : onPc.moves) {
        // A move that shows nothing on the PC is not sent.
        move.shapes = move.shapes.empty() ? ShapeTargets() : caster.shapesFor(move);
        if (!caster.vrchatClosesLids()) {
            move.eyesClosedAmount = 0;
        }
    }
    return onPc;
}

Expressions expressionsOnQuest(const Expressions& onPc, const ModelStudy& quest) {
    Expressions onQuest;
    for (const Expression& expression : onPc) {
        Expression shown{expression.name};
        std::set<std::string> names;  // The PC's meshes may be one mesh here.
        for (const ExpressionShape& part : expression.shapes) {
            if (!names.insert(part.shape).second) {
                continue;
            }
            for (const ShapeTarget& found : questShapesNamed(part.shape, quest)) {
                shown.shapes.push_back({found.mesh, found.shape, found.weight * part.weight});
            }
        }
        shown.eyesClosedAmount = quest.vrchat.closesLids() ? expression.eyesClosedAmount : 0;
        onQuest.push_back(expressions::measured(std::move(shown), quest));
    }
    return onQuest;
}

}  // namespace facewire
