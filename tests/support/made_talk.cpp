#include "tests/support/made_talk.h"

#include <array>
#include <cmath>
#include <numbers>

namespace facewire::test {

Face MadeTalker::parted(double time, float by) const {
    using namespace shape;
    const auto tremble = static_cast<float>(0.003 * std::sin(47 * time) * std::sin(11 * time));
    const float gap = shutGap + by + tremble;
    Face face;
    Weights& weights = face.weights;
    weights[MouthClose] = 0.15F;
    weights[MouthLowerDownLeft] = weights[MouthLowerDownRight] = 0.1F + 0.8F * gap;
    weights[JawOpen] = gap + weights[MouthClose] - 0.3F * weights[MouthLowerDownLeft];
    weights[MouthStretchLeft] = weights[MouthStretchRight] = 0.1F + 0.5F * weights[JawOpen];
    weights[MouthPucker] = weights[MouthFunnel] = 0.08F;
    clampToRange(face);
    return face;
}

Face MadeTalker::talking(double time) const {
    constexpr double kPhraseSeconds = 3;
    constexpr double kSyllableSeconds = 0.37;
    constexpr std::array kSizes{1.F, 0.7F, 1.3F, 0.9F, 0.6F, 1.2F};
    constexpr std::array kPuckers{0.F, 0.4F, 0.F, 0.F, 0.5F, 0.1F};
    const double place = std::fmod(time, kPhraseSeconds) / kSyllableSeconds;
    const auto number = static_cast<std::size_t>(place);
    if (number >= kSizes.size()) {
        return parted(time);
    }
    const auto share = static_cast<float>(std::pow(std::sin(std::numbers::pi * place), 2));
    Face face = parted(time, share * syllable * kSizes.at(number));
    face.weights[shape::MouthPucker] += share * kPuckers.at(number);
    return face;
}

}  // namespace facewire::test
