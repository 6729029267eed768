#include "core/avatar/rigging/recipe_builder.h"

#include <algorithm>
#include <set>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/avatar/rigging/movement.h"
#include "core/base/resources.h"
#include "core/face/recipes/recipe_file.h"

namespace facewire::rigging {
namespace {

constexpr std::array<std::size_t, 2> kLids{shape::EyeBlinkLeft, shape::EyeBlinkRight};
constexpr float kShareOfEachSide = 0.5F;
constexpr float kStepsOfWeight = 1000;  // As a recipe's file holds them.

bool haveAShapeInCommon(const ShapeTargets& some, const ShapeTargets& others) {
    return std::ranges::any_of(some, [&](const ShapeTarget& one) {
        return std::ranges::any_of(others, [&](const ShapeTarget& other) {
            return one.mesh == other.mesh && one.shape == other.shape;
        });
    });
}

Parts partsOf(std::size_t shape) {
    const Feature feature = featureOf(shape);
    Parts parts;
    if (feature == Feature::Blink || feature == Feature::Squint || feature == Feature::Wide) {
        parts.set(kShapeNames[shape].ends_with("Left") ? part::LeftLid : part::RightLid);
    }
    return parts;
}

// As the moves of resources/recipes/moves.json are named.
std::map<std::string, ShapeTargets> byNameOfMove(const Casting& casting) {
    std::map<std::string, ShapeTargets> named;
    for (const auto& [index, targets] : casting.moves) {
        named.emplace(slotAt(index).name, targets);
    }
    for (std::size_t side = 0; side < 2; ++side) {
        if (!casting.smileSides[side].empty()) {
            named.emplace(slotAt(slot::Smile).sidedMoves[side], casting.smileSides[side]);
        }
    }
    return named;
}

bool isOfLids(const Json& entry) {
    const std::optional<std::size_t> index = slotOfMove(entry.at("name").get<std::string>());
    return index && isLidSlot(*index);
}

class Builder {
public:
    Builder(const std::vector<MeshBinding>& arkit, const ModelStudy& study, const ShapeSet& decided,
            const ChosenTargets& chosen)
        : cast_(byNameOfMove(study.casting)),
          effects_(study.effects),
          ihIsAGrin_(study.casting.ihIsAGrin),
          decided_(decided) {
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            own_[shape] = targetsOf(arkit, shape);
            taken_.insert(taken_.end(), own_[shape].begin(), own_[shape].end());
        }
        closingOpensJaw_ = std::ranges::any_of(arkit, &MeshBinding::closingOpensJaw);
        castLids(study.casting.lids);
        if (!chosen.empty() && isLidSlot(chosen.begin()->first)) {
            partBlinkFromWinks();
        }
        for (const auto& [slot, targets] : chosen) {
            choose(slot, targets);
        }
    }

    // Earlier moves have the first claim on a part, so the blink comes before all else.
    Recipe build() {
        addOwn(true);
        const Json standIns = builtInJson("recipes/moves.json").front().at("moves");
        for (const Json& entry : standIns) {
            if (isOfLids(entry)) {
                addStandIn(entry);
            }
        }
        for (const Json& entry : standIns) {
            if (goesFirst(entry)) {
                addStandIn(entry);
            }
        }
        addOwn(false);
        for (const Json& entry : standIns) {
            addStandIn(entry);
        }
        shareMouthWithVowels();
        return std::move(recipe_);
    }

private:
    // A smile comes with a squint, and a tongue with an open jaw. If their shapes show those
    // already, they would be left no room. Talk still comes before a smile that opens the mouth.
    bool goesFirst(const Json& entry) const {
        const auto cast = cast_.find(entry.at("name").get<std::string>());
        if (cast == cast_.end() || entry.contains("shares") || entry.contains("minus")) {
            return false;
        }
        const Parts moved = effectOf(effects_, cast->second).movedParts();
        return moved[part::Mouth] ? slotOfMove(cast->first) == slot::Tongue : moved.any();
    }

    // Whether ARKit's own pair closes the lids, else the best that the casting has.
    void castLids(LidShapes lids) {
        if (!own_[kLids[0]].empty() && own_[kLids[0]] == own_[kLids[1]]) {
            const ShapeTargets both = scaled(own_[kLids[0]], 2);
            if (decided_[kLids[0]] || decided_[kLids[1]]) {
                lids = {};
            }
            if (std::ranges::count(lids.both, both) == 0) {
                lids.both.push_back(both);
            }
            own_[kLids[0]] = own_[kLids[1]] = {};
        } else if (!own_[kLids[0]].empty() && !own_[kLids[1]].empty()) {
            return;
        } else {
            leaveLidsToUser(lids);
        }
        castBestLids(std::move(lids));
    }

    void castBestLids(LidShapes lids) {
        for (std::size_t side = 0; side < 2; ++side) {
            if (!lids.exact[side].empty()) {
                lids.winking[side] = lids.exact[side];
            }
        }
        const auto isPair = [](const std::array<ShapeTargets, 2>& sides) {
            return !sides[0].empty() && !sides[1].empty();
        };
        const bool hasWholeBlink = !lids.both.empty() || lids.vrchatCloses.value_or(false);
        if (isPair(lids.exact) || (!hasWholeBlink && isPair(lids.winking))) {
            cast_["blinkLeft"] = lids.winking[0];
            cast_["blinkRight"] = lids.winking[1];
            return;
        }
        if (lids.vrchatCloses) {
            cast_["blink"] = lids.both.empty() ? lids.besideVrchat : lids.both.front();
            eyesClosedAmount_ = lids.both.empty() && *lids.vrchatCloses ? 1 : 0;
        } else {
            castWholeBlink(lids.both);
        }
        for (std::size_t side = 0; side < 2; ++side) {
            if (!lids.winking[side].empty()) {
                cast_[side == 0 ? "winkLeft" : "winkRight"] = lids.winking[side];
            }
        }
    }

    void leaveLidsToUser(LidShapes& lids) {
        for (std::size_t side = 0; side < 2; ++side) {
            ShapeTargets& own = own_[kLids[side]];
            if (!own.empty() || decided_[kLids[side]]) {
                lids.winking[side].clear();
                lids.exact[side] = std::exchange(own, {});
            }
        }
        if (decided_[kLids[0]] && decided_[kLids[1]]) {
            lids.both.clear();
        }
    }

    // Any of these may be the descriptor's blink, which VRChat overwrites with EyesClosedAmount.
    // So each gets an equal share, and so does VRChat: whichever it overwrites, the sum is a blink.
    void castWholeBlink(const std::vector<ShapeTargets>& blinks) {
        const auto count = static_cast<float>(std::max<std::size_t>(1, blinks.size()));
        eyesClosedAmount_ = std::floor(kStepsOfWeight / count) / kStepsOfWeight;
        ShapeTargets& targets = cast_["blink"];
        for (const ShapeTargets& blink : blinks) {
            const ShapeTargets share = scaled(blink, eyesClosedAmount_);
            targets.insert(targets.end(), share.begin(), share.end());
        }
    }

    // Where one shape serves an eye's blink and its wink, choosing either must leave the other.
    void partBlinkFromWinks() {
        if (cast_.contains("blink")) {
            return;
        }
        ShapeTargets& blink = cast_["blink"];
        for (const auto& [lid, side] :
             {std::pair(kLids[0], "Left"), std::pair(kLids[1], "Right")}) {
            const auto cast = cast_.extract(std::string("blink") + side);
            ShapeTargets& wink = cast_[std::string("wink") + side];
            wink = cast ? cast.mapped() : own_[lid];
            own_[lid].clear();
            blink.insert(blink.end(), wink.begin(), wink.end());
        }
    }

    void choose(std::size_t slot, const ShapeTargets& targets) {
        const std::string name(slotAt(slot).name);
        if (slot == slot::Blink) {
            const ShapeTargets& before = cast_[name];
            const bool onlyAdds =
                !before.empty() && std::ranges::all_of(before, [&](const ShapeTarget& one) {
                    return std::ranges::count(targets, one) > 0;
                });
            if (!onlyAdds) {
                eyesClosedAmount_ = 0;
            }
        }
        for (const std::size_t shape : slotAt(slot).arkitShapes) {
            own_[shape].clear();
        }
        std::erase_if(cast_, [&](const auto& entry) { return slotOfMove(entry.first) == slot; });
        // Without a blink to subtract, the winks would blink.
        if (!targets.empty() || slot == slot::Blink) {
            cast_[name] = targets;
        }
        chosen_.insert(name);
        taken_.insert(taken_.end(), targets.begin(), targets.end());
    }

    void addOwn(bool lids) {
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            const std::size_t twin = mirroredShape(shape);
            const bool servesBoth = hasSide(shape) && own_[shape] == own_[twin];
            if (own_[shape].empty() || isLid(shape) != lids || (servesBoth && twin < shape)) {
                continue;
            }
            Move move{.name = std::string(kShapeNames[shape]),
                      .does = featureOf(shape),
                      .from = {{{shape, 1}}},
                      .shares = partsOf(shape),
                      .shapes = own_[shape]};
            if (servesBoth) {
                move.name.resize(move.name.find_last_of("LR"));
                move.from = {{{shape, kShareOfEachSide}, {twin, kShareOfEachSide}}};
                move.shares |= partsOf(twin);
                move.shapes = scaled(move.shapes, 2);
            }
            if (shape == shape::JawOpen && closingOpensJaw_) {
                move.from[0].push_back({shape::MouthClose, -1});
            }
            add(std::move(move));
        }
    }

    void addStandIn(Json entry) {
        const std::string name = entry.at("name");
        const auto cast = cast_.find(name);
        const std::vector<std::string> without = takeList(entry, "without");
        const bool needsGrin = entry.erase("ifAGrin") > 0;
        const bool isChosen = chosen_.contains(name);
        if (cast == cast_.end() || (needsGrin && !ihIsAGrin_) || has(name) ||
            (isCovered(takeList(entry, "standsFor")) && !isChosen) ||
            std::ranges::any_of(without,
                                [this](const std::string& other) { return willHave(other); }) ||
            (!isOfLids(entry) && !isChosen && haveAShapeInCommon(cast->second, taken_))) {
            return;
        }
        std::vector<std::string> minus = takeList(entry, "minus");
        std::erase_if(minus, [this](const std::string& other) { return !has(other); });
        entry["minus"] = minus;
        Move move = moveFromJson(entry, recipe_.moves, "The built-in recipe");
        move.shapes = cast->second;
        if (!isOfLids(entry)) {
            move.shares |= effectOf(effects_, move.shapes).movedParts();
        }
        move.eyesClosedAmount = name == "blink" ? eyesClosedAmount_ : 0;
        taken_.insert(taken_.end(), move.shapes.begin(), move.shapes.end());
        add(std::move(move));
    }

    void add(Move move) {
        move.slot = slotOfMove(move.name);
        if (recipe_.moves.size() < kMaxMoves) {
            recipe_.moves.push_back(std::move(move));
        }
    }

    bool has(const std::string& name) const {
        return std::ranges::count(recipe_.moves, name, &Move::name) > 0;
    }

    bool willHave(const std::string& name) const {
        const std::size_t shape = slotAt(slotOfMove(name).value_or(0)).nearestShape;
        return cast_.contains(name) || cast_.contains(name + "Left") || !own_[shape].empty() ||
               decided_[shape];
    }

    bool isCovered(const std::vector<std::string>& shapes) const {
        return std::ranges::any_of(shapes, [this](const std::string& name) {
            const std::size_t shape = findShape(name).value_or(kShapeCount);
            return !own_.at(shape).empty() || decided_[shape];
        });
    }

    // ARKit's own mouth shapes are made to add up. A vowel is a whole mouth, and is not.
    void shareMouthWithVowels() {
        const auto jaw = std::ranges::find(recipe_.moves, "jawOpen", &Move::name);
        if (jaw != recipe_.moves.end() &&
            std::ranges::count(recipe_.moves, Feature::Vowels, &Move::does) > 0) {
            jaw->shares.set(part::Mouth);
        }
    }

    std::array<ShapeTargets, kShapeCount> own_;
    std::map<std::string, ShapeTargets> cast_;
    const ShapeEffects& effects_;
    bool ihIsAGrin_;
    ShapeSet decided_;
    std::set<std::string> chosen_;
    ShapeTargets taken_;
    bool closingOpensJaw_ = false;
    float eyesClosedAmount_ = 0;
    Recipe recipe_;
};

}  // namespace

std::vector<std::string> takeList(Json& entry, const char* key) {
    const Json value = entry.value(key, Json::array());
    entry.erase(key);
    return (value.is_array() ? value : Json::array({value})).get<std::vector<std::string>>();
}

Recipe buildRecipe(const std::vector<MeshBinding>& arkit, const ModelStudy& study,
                   const ShapeSet& decided, const ChosenTargets& chosen) {
    return Builder(arkit, study, decided, chosen).build();
}

}  // namespace facewire::rigging
