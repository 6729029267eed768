#include "core/avatar/write/native/plain_keys.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/face/layouts/native_keys.h"
#include "core/face/lips.h"
#include "core/face/recipes/drive.h"

namespace facewire::avatar {
namespace {

// ARKit's names, without their sides, that the keys spell otherwise.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kRenamed{
    {{"eyeBlink", "EyeClosed"},
     {"browDown", "BrowLowerer"},
     {"mouthClose", "MouthClosed"},
     {"mouthFunnel", "LipFunnelUpper"},
     {"mouthPucker", "LipPuckerUpper"},
     {"mouthRollUpper", "LipSuckUpper"},
     {"mouthRollLower", "LipSuckLower"},
     {"mouthShrugUpper", "MouthRaiserUpper"},
     {"mouthShrugLower", "MouthRaiserLower"},
     {"mouthSmile", "MouthCornerPull"}}};

// A formula has no variables, so the app's reading of the lips would not fit. The numbers from here
// on stand in for it. They were fitted to it on the sample takes, for every set of vowels.

// The jaw at a gap between the lips is kWidestJaw - kJawBend / (gap + kGapOffset).
constexpr float kWidestJaw = 0.9F;
constexpr float kJawBend = 0.29F;
constexpr float kGapOffset = 0.322F;
// A range that starts beyond a syllable takes the gap itself.
constexpr float kEndOfSyllable = 0.4F;

// A vowel that does not follow the jaw gets this much, unless the lips are posed on purpose.
constexpr float kHintOfVowel = 0.1F;
constexpr float kVowelPerOpening = 1.46F;
constexpr float kLeastPose = 0.5F;
constexpr float kWholePose = 0.66F;

// The share of the round vowel by which the jaw gives way.
constexpr float kWayForRoundVowel = 0.5F;

std::string clamped(const std::string& formula) {
    return fmt::format("clamp({},0,1)", formula);
}

std::string combined(std::string_view function, const std::vector<std::string>& formulas) {
    std::string all = formulas.empty() ? "0" : formulas.front();
    for (std::size_t index = 1; index < formulas.size(); ++index) {
        all = fmt::format("{}({},{})", function, all, formulas[index]);
    }
    return all;
}

// Keys with the same factor share it. Nothing starts with a minus sign, which VRChat's documents do
// not promise to take.
std::string linearFormula(const Sum& terms, float scale, float constant) {
    constexpr float kSteps = 1000;
    std::map<std::size_t, float> factors;
    for (const Term& term : terms) {
        const std::vector<std::size_t> keys = keysOfShape(term.shape);
        for (const std::size_t key : keys) {
            factors[key] += scale * term.factor / static_cast<float>(keys.size());
        }
    }
    std::map<float, std::vector<std::string>, std::greater<>> byFactor;
    for (const auto& [key, factor] : factors) {
        byFactor[std::round(factor * kSteps) / kSteps].push_back(nativeKeys()[key]);
    }
    byFactor.erase(0);
    constant = std::round(constant * kSteps) / kSteps;
    std::string text = constant > 0 ? fmt::format("+{}", constant) : "";
    for (const auto& [factor, names] : byFactor) {
        const std::string sum = joined(names, "+");
        text += factor > 0 ? "+" : "-";
        text += std::abs(factor) == 1 ? "" : fmt::format("{}*", std::abs(factor));
        text += names.size() > 1 ? "(" + sum + ")" : sum;
    }
    text += constant < 0 ? fmt::to_string(constant) : "";
    return text.starts_with('+') ? text.substr(1) : "0" + text;
}

// 0 where the sum is at `start`, and 1 at `full`.
std::string rampFormula(const Sum& terms, float start, float full) {
    return linearFormula(terms, 1 / (full - start), -start / (full - start));
}

Sum gapBetweenLips() {
    Sum gap;
    for (const std::size_t index : kShapesOfLipGap) {
        gap.push_back({index, shareOfLipGap(index)});
    }
    return gap;
}

bool followsLipGap(const Move& move, const Sum& terms) {
    return opensByLipGap(move) && jawFactorIn(terms) > 0;
}

std::string rampOfLipGap(const Move& move, Sum terms) {
    const float jawFactor = jawFactorIn(terms);
    for (Term& term : terms) {
        term.factor -= jawFactor * shareOfLipGap(term.shape);
    }
    if (move.start >= kEndOfSyllable * jawFactor) {
        for (const Term& term : gapBetweenLips()) {
            terms.push_back({term.shape, jawFactor * term.factor});
        }
        return rampFormula(terms, move.start, move.full);
    }
    const float top = jawFactor * kWidestJaw;
    return fmt::format("{}-{:.3f}/max({},{})",
                       rampFormula(terms, move.start - top, move.full - top),
                       jawFactor * kJawBend / (move.full - move.start),
                       linearFormula(gapBetweenLips(), 1, kGapOffset), kGapOffset);
}

// Shut lips get only a hint of such a vowel. A smile that it stands in for is not held back.
std::string heldToOpening(const Move& move, const Sum& terms, const std::string& ramp) {
    using namespace shape;
    std::vector<std::string> allowed{
        linearFormula({{JawOpen, 1}, {MouthClose, -1}}, kVowelPerOpening, kHintOfVowel)};
    Sum stretch;
    Sum others;
    for (const Term& term : terms) {
        if (term.shape == MouthPucker || term.shape == MouthFunnel) {
            allowed.push_back(rampFormula({{term.shape, 1}}, kLeastPose, kWholePose));
        } else if (term.shape == MouthStretchLeft || term.shape == MouthStretchRight) {
            stretch.push_back({term.shape, 0.5F});
        } else if (term.shape != MouthUpperUpLeft && term.shape != MouthUpperUpRight) {
            others.push_back(term);
        }
    }
    if (!stretch.empty()) {
        allowed.push_back(rampFormula(stretch, kLeastPose, kWholePose));
    }
    if (std::ranges::any_of(others, [](const Term& term) { return term.factor > 0; })) {
        allowed.push_back(rampFormula(others, move.start, move.full));
    }
    return combined("min", {ramp, combined("max", allowed)});
}

class PlainMoves {
public:
    explicit PlainMoves(const Recipe& recipe)
        : moves_(recipe.moves),
          closesOverJaw_(std::ranges::count(moves_, kShapeNames[shape::JawOpen], &Move::name) > 0 &&
                         !recipe.follows(shape::MouthClose)) {}

    std::string formulaOf(std::size_t index) const {
        const Move& move = moves_[index];
        const std::string less = subtractedFrom(move);
        std::vector<std::string> bounds = roomFor(index);
        if (less.empty() && bounds.empty() && isOneShape(move)) {
            return meanOfKeys(keysOfShape(move.from[0][0].shape));
        }
        std::string drive = driveOf(move, move.from, true);
        if (less.empty() && bounds.empty() && move.strength <= 1) {
            return drive;
        }
        bounds.insert(bounds.begin(), drive + less);
        return clamped(combined("min", bounds));
    }

private:
    bool isOneShape(const Move& move) const {
        return move.from.size() == 1 && move.from[0].size() == 1 && move.from[0][0].factor == 1 &&
               move.start == 0 && move.full == 1 && move.strength == 1 && !opensByLipGap(move) &&
               !(closesOverJaw_ && move.from[0][0].shape == shape::JawOpen);
    }

    std::string rampOf(const Move& move, Sum terms) const {
        if (followsLipGap(move, terms)) {
            return rampOfLipGap(move, terms);
        }
        if (closesOverJaw_ && jawFactorIn(terms) > 0) {
            terms.push_back({shape::MouthClose, -jawFactorIn(terms)});
        }
        return rampFormula(terms, move.start, move.full);
    }

    std::string driveOf(const Move& move, const std::vector<Sum>& sums, bool heedsLips) const {
        const bool isHeldBack =
            heedsLips && opensByLipGap(move) && std::ranges::none_of(sums, [&](const Sum& terms) {
                return followsLipGap(move, terms);
            });
        std::vector<std::string> ramps;
        for (const Sum& terms : sums) {
            const std::string ramp = rampOf(move, terms);
            ramps.push_back(isHeldBack ? heldToOpening(move, terms, ramp) : ramp);
        }
        const std::string drive = clamped(combined("min", ramps));
        return move.strength == 1 ? drive : fmt::format("{:.3f}*{}", move.strength, drive);
    }

    // Where this move is above 0, an earlier one's sum that both have is not the least of them.
    std::string subtractedFrom(const Move& move) const {
        const auto isOfBoth = [&](const Sum& theirs) {
            return std::ranges::any_of(move.from, [&](const Sum& ours) {
                return ours == theirs || (followsLipGap(move, ours) && jawFactorIn(theirs) > 0);
            });
        };
        std::string less;
        for (const std::size_t earlier : move.minus) {
            const Move& other = moves_[earlier];
            std::vector<Sum> sums = other.from;
            std::erase_if(sums, isOfBoth);
            less += "-" + driveOf(other, sums.empty() ? other.from : sums, false);
        }
        for (const Move& round : moves_) {
            // If "oh" is taken from it, the jaw has made way for that already.
            if (move.does == Feature::Jaw && opensByLipGap(move) && round.slot == slot::Ou &&
                opensByLipGap(round) && round.minus.empty() && round.strength > 0) {
                less += fmt::format("-{}*{}", kWayForRoundVowel, driveOf(round, round.from, false));
            }
        }
        return less;
    }

    // For each part that it shares. A move's drive stands also for those that are taken from it.
    std::vector<std::string> roomFor(std::size_t index) const {
        std::vector<std::string> rooms;
        for (std::size_t part = 0; part < kPartNames.size(); ++part) {
            std::string taken;
            for (std::size_t earlier = 0; earlier < index && moves_[index].shares[part];
                 ++earlier) {
                const Move& other = moves_[earlier];
                const bool isCovered =
                    std::ranges::any_of(std::span(moves_).first(index + 1), [&](const Move& later) {
                        return later.shares[part] && later.strength > 0 &&
                               std::ranges::count(later.minus, earlier) > 0;
                    });
                if (other.shares[part] && other.strength > 0 && !isCovered) {
                    taken += "-" + driveOf(other, other.from, false);
                }
            }
            if (!taken.empty() && std::ranges::count(rooms, "1" + taken) == 0) {
                rooms.push_back("1" + taken);
            }
        }
        return rooms;
    }

    const std::vector<Move>& moves_;
    bool closesOverJaw_;  // As in Recipe::valuesFor.
};

}  // namespace

std::vector<std::size_t> keysOfShape(std::size_t arkitShape) {
    std::string name(kShapeNames.at(arkitShape));
    for (const auto& [ours, theirs] : kRenamed) {
        if (name.starts_with(ours)) {
            name.replace(0, ours.size(), theirs);
        }
    }
    name[0] = static_cast<char>(std::toupper(name[0]));
    std::vector<std::string> names{name, name + "Right", name + "Left"};
    if (arkitShape == shape::MouthLeft || arkitShape == shape::MouthRight) {
        const std::string side = arkitShape == shape::MouthLeft ? "Left" : "Right";
        names = {"MouthUpper" + side, "MouthLower" + side};
    }
    std::vector<std::size_t> keys;
    for (const std::string& one : names) {
        if (const std::optional<std::size_t> key = findNativeKey(one)) {
            keys.push_back(*key);
        }
    }
    return keys;
}

std::string meanOfKeys(std::span<const std::size_t> keys) {
    std::vector<std::string> names;
    for (const std::size_t key : keys) {
        names.push_back(nativeKeys().at(key));
    }
    return names.size() == 1 ? names[0] : fmt::format("({})/{}", joined(names, "+"), names.size());
}

std::string plainFormula(const Recipe& recipe, std::size_t move) {
    return PlainMoves(recipe).formulaOf(move);
}

}  // namespace facewire::avatar
