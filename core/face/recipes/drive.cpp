#include "core/face/recipes/drive.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/face/lips.h"

namespace facewire {
namespace {

// What a recipe takes for the jaw at each gap of the usual talker. With the built-in range of "aa",
// half a syllable opens 37%, a whole one 54% and a double one 76%, which leaves room for a
// wide-open mouth.
struct GapAndJaw {
    float gap;
    float jaw;
};
constexpr float kJawOfShutLips = 0.115F;
constexpr float kJawOfWideLips = 0.65F;
constexpr std::array<GapAndJaw, 7> kJawByGap{{{0, 0},
                                              {kUsualShutGap + 0.03F, kJawOfShutLips},
                                              {kUsualShutGap + kUsualSyllable / 2, 0.315F},
                                              {kUsualShutGap + kUsualSyllable, 0.405F},
                                              {kUsualShutGap + 2 * kUsualSyllable, 0.52F},
                                              {kJawOfWideLips, kJawOfWideLips},
                                              {1, 1}}};

// A calibrated face still trembles, so this much of a range's start is kept.
constexpr float kLeastStart = 0.04F;

// An avatar's "ou" and "ih" part the lips, some as far as its "aa" does. So shut lips get only a
// hint of them, and parted lips a share of their opening.
constexpr float kVowelOfShutLips = 0.06F;
constexpr float kVowelShareOfOpening = 0.6F;
// "aa" gives way by this share of "ou", so that a round syllable is no wider than another.
constexpr float kJawGivesWay = 0.75F;

// Where `value` lies between the two, 0..1.
float placeBetween(float value, float low, float high) {
    return std::clamp((value - low) / (high - low), 0.F, 1.F);
}

float alongJawCurve(float value, float GapAndJaw::*from, float GapAndJaw::*to) {
    std::size_t next = 1;
    while (next + 1 < kJawByGap.size() && kJawByGap[next].*from < value) {
        ++next;
    }
    const GapAndJaw& low = kJawByGap[next - 1];
    const GapAndJaw& high = kJawByGap[next];
    return std::lerp(low.*to, high.*to, placeBetween(value, low.*from, high.*from));
}

float jawAt(float gap) {
    return alongJawCurve(gap, &GapAndJaw::gap, &GapAndJaw::jaw);
}

float totalOf(const Sum& terms, const Weights& face) {
    float total = 0;
    for (const Term& term : terms) {
        total += term.factor * face[term.shape];
    }
    return total;
}

// The gap stands for the jaw. It holds the lips already, so they count only by what the sum asks
// beyond that.
float totalWithLipGap(const Sum& terms, const Weights& face, float gap) {
    const float jawFactor = jawFactorIn(terms);
    float total = jawFactor * jawAt(gap);
    for (const Term& term : terms) {
        total += (term.factor - jawFactor * shareOfLipGap(term.shape)) * face[term.shape];
    }
    return total;
}

// A range starts above a resting face, and calibration has taken some or all of that off.
float startAfterRest(const Move& move, const Sum& terms, const Weights& rest) {
    return std::clamp(move.start - totalOf(terms, rest), std::min(move.start, kLeastStart),
                      move.start);
}

float leastDrive(const Move& move, const Weights& face, const Weights& rest,
                 std::optional<float> gap) {
    float least = move.from.empty() ? 0 : 1;
    for (const Sum& terms : move.from) {
        const float drive =
            gap && jawFactorIn(terms) > 0
                ? placeBetween(totalWithLipGap(terms, face, *gap), move.start, move.full)
                : placeBetween(totalOf(terms, face), startAfterRest(move, terms, rest), move.full);
        least = std::min(least, drive);
    }
    return least;
}

// An open mouth stretches and rounds the lips a little. Magnified, that would turn every wide "aa"
// into a narrower "e" or "oh".
Weights unmagnified(Weights face, const CalibrationEffect& calibration) {
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face[index] /= 1 + calibration.addedGain[index];
    }
    return face;
}

Weights withLipsAtEase(Weights face) {
    using namespace shape;
    for (const std::size_t index : {MouthPucker, MouthFunnel, MouthStretchLeft, MouthStretchRight,
                                    MouthUpperUpLeft, MouthUpperUpRight}) {
        face[index] = 0;
    }
    return face;
}

// The most that the lips' gap allows of a vowel that does not follow the jaw.
float vowelAllowedBy(float gap) {
    return kVowelOfShutLips +
           kVowelShareOfOpening * placeBetween(jawAt(gap), kJawOfShutLips, kJawOfWideLips);
}

}  // namespace

// ARKit's own jaw is made to be shown as it is tracked.
bool opensByLipGap(const Move& move) {
    return move.isTalk() && move.name != kShapeNames[shape::JawOpen];
}

float jawFactorIn(const Sum& terms) {
    const auto jaw = std::ranges::find(terms, std::size_t{shape::JawOpen}, &Term::shape);
    return jaw == terms.end() ? 0 : jaw->factor;
}

float driveAsWritten(const Move& move, const Weights& face) {
    return leastDrive(move, face, {}, std::nullopt);
}

float driveOf(const Move& move, const Weights& face, const FaceReading& reading) {
    const Weights& rest = reading.calibration.rest;
    if (!opensByLipGap(move)) {
        return leastDrive(move, face, rest, std::nullopt);
    }
    const float gap = reading.lipGap;
    if (std::ranges::any_of(move.from, [](const Sum& terms) { return jawFactorIn(terms) > 0; })) {
        return leastDrive(move, unmagnified(face, reading.calibration), rest, gap);
    }
    const float drive = leastDrive(move, face, rest, gap);
    const float allowed = vowelAllowedBy(gap);
    if (drive <= allowed) {
        return drive;
    }
    // Such as the smile that a grinning vowel stands in for.
    const float ofOtherShapes = leastDrive(move, withLipsAtEase(face), rest, gap);
    return std::lerp(std::clamp(ofOtherShapes, allowed, drive), drive, reading.lipsArePosed);
}

Weights withJawGivingWay(const Recipe& recipe, Weights values) {
    float round = 0;
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        if (recipe.moves[index].slot == slot::Ou && opensByLipGap(recipe.moves[index])) {
            round += values[index];
        }
    }
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        if (recipe.moves[index].does == Feature::Jaw && opensByLipGap(recipe.moves[index])) {
            values[index] = std::max(0.F, values[index] - kJawGivesWay * round);
        }
    }
    return values;
}

float weightBehind(const Move& move, std::size_t shape, float value) {
    if (shape != shape::JawOpen || move.does != Feature::Jaw || !opensByLipGap(move)) {
        return value * move.full;
    }
    // A move at rest has a resting face behind it, and not one at the start of its range.
    constexpr float kTooSmallToSee = 0.01F;
    const float jaw = std::lerp(move.start, move.full, value);
    return placeBetween(value, 0, kTooSmallToSee) *
           alongJawCurve(jaw, &GapAndJaw::jaw, &GapAndJaw::gap);
}

}  // namespace facewire
