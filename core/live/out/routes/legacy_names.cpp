#include "core/live/out/routes/legacy_names.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace facewire {
namespace {

using namespace shape;
using Side = UnifiedExpression::Side;
using Group = UnifiedExpression::Group;

// Where an expanded lid is open, and neither wide nor closing.
constexpr float kOpenLid = 0.8F;

float unseen(const Face& /*face*/) {
    return 0;
}

float jawOpen(const Face& face) {
    return face.weights[JawOpen] - face.weights[MouthClose];
}

float smile(const Face& face) {
    return std::max(face.weights[MouthSmileLeft], face.weights[MouthDimpleLeft]);
}

float legacySad(const Face& face) {
    const float frown = (face.weights[MouthFrownLeft] + face.weights[MouthFrownRight]) / 2;
    return std::max(0.F, std::max(frown, face.weights[MouthStretchLeft]) - smile(face));
}

template <std::size_t Lip>
float partedLip(const Face& face) {
    return face.weights[Lip] + (1 - face.weights[MouthPucker]) * face.weights[MouthFunnel];
}

float eitherLipInside(const Face& face) {
    return std::max(face.weights[MouthRollUpper], face.weights[MouthRollLower]);
}

template <int Step>
float tongueStep(const Face& face) {
    return std::clamp(2 * face.weights[TongueOut] - (Step - 1), 0.F, 1.F);
}

float tongueSteps(const Face& face) {
    return 2 * face.weights[TongueOut] - 1;
}

float openness(const Face& face) {
    return 1 - face.weights[EyeBlinkLeft];
}

float squeeze(const Face& face) {
    return (1 - std::pow(openness(face), 0.15F)) * face.weights[EyeSquintLeft];
}

template <bool Squeezes>
float expanded(const Face& face) {
    return kOpenLid * openness(face) + (1 - kOpenLid) * face.weights[EyeWideLeft] -
           (Squeezes ? squeeze(face) : 0);
}

template <bool Squeezes>
float expandedPiece(const Face& face) {
    const float lid = expanded<Squeezes>(face);
    return lid > kOpenLid ? face.weights[EyeWideLeft] : lid >= 0 ? openness(face) : squeeze(face);
}

float isWide(const Face& face) {
    return expanded<false>(face) > kOpenLid ? 1 : 0;
}

float isSqueezed(const Face& face) {
    return expanded<true>(face) < 0 ? 1 : 0;
}

struct Term {
    std::string_view name;
    UnifiedExpression::Formula ofLeft;
    Side alone = Side::Mean;
};

// Each of these three may be followed by Left or Right.
constexpr auto kTerms = std::to_array<Term>({
    {"JawOpen", jawOpen},
    {"JawForward", just<JawForward>},
    {"MouthApeShape", just<MouthClose>},
    {"MouthPout", just<MouthPucker>},
    {"MouthUpperOverturn", just<MouthFunnel>},
    {"MouthLowerOverturn", just<MouthFunnel>},
    {"MouthUpperInside", just<MouthRollUpper>},
    {"MouthLowerInside", just<MouthRollLower>},
    {"MouthLowerOverlay", just<MouthShrugLower>},
    {"MouthSmile", smile},
    {"MouthSad", legacySad},
    {"MouthUpperUp", partedLip<MouthUpperUpLeft>},
    {"MouthLowerDown", partedLip<MouthLowerDownLeft>},
    {"CheekPuff", just<CheekPuff>},
    {"PuffSuck", just<CheekPuff>},
    {"CheekSuck", unseen},
    {"MouthTightener", unseen},
    {"TongueLongStep1", tongueStep<1>},
    {"TongueLongStep2", tongueStep<2>},
    {"TongueSteps", tongueSteps},
    {"Tongue", unseen},
    {"TongueX", unseen},
    {"TongueY", unseen},
    {"TongueUp", unseen},
    {"TongueDown", unseen},
    {"TongueRoll", unseen},
    {"BrowInnerUp", just<BrowInnerUp>},
    {"BrowsInnerUp", just<BrowInnerUp>},
    {"BrowOuterUp", just<BrowOuterUpLeft>},
    {"BrowsOuterUp", just<BrowOuterUpLeft>, Side::Larger},
    {"BrowDown", just<BrowDownLeft>},
    {"BrowsDown", just<BrowDownLeft>, Side::Larger},
    {"EyeSquint", just<EyeSquintLeft>},
    {"EyesSquint", just<EyeSquintLeft>},
    {"CheekSquint", just<CheekSquintLeft>},
    {"CheeksSquint", just<CheekSquintLeft>},
    {"MouthDimple", just<MouthDimpleLeft>},
    {"MouthPress", just<MouthPressLeft>},
    {"MouthStretch", just<MouthStretchLeft>},
    {"NoseSneer", just<NoseSneerLeft>},
    {"MouthRaiserUpper", just<MouthShrugUpper>},
    {"MouthRaiserLower", just<MouthShrugLower>},
});

// A mix is one of the first minus one of the second.
constexpr auto kFirstOfMixes = std::to_array<Term>({
    {"JawOpen", jawOpen},
    {"MouthUpperUp", partedLip<MouthUpperUpLeft>},
    {"MouthLowerDown", partedLip<MouthLowerDownLeft>},
    {"MouthUpperInside", just<MouthRollUpper>},
    {"MouthLowerInside", just<MouthRollLower>},
    {"Smile", smile},
    {"Puff", just<CheekPuff>},
});
constexpr auto kSecondOfMixes = std::to_array<Term>({
    {"Ape", just<MouthClose>},
    {"Puff", just<CheekPuff>},
    {"Suck", unseen},
    {"Forward", just<JawForward>},
    {"Overlay", just<MouthShrugLower>},
    {"Pout", just<MouthPucker>},
    {"UpperInside", just<MouthRollUpper>},
    {"LowerInside", just<MouthRollLower>},
    {"Inside", eitherLipInside, Side::Larger},
    {"UpperOverturn", just<MouthFunnel>},
    {"LowerOverturn", just<MouthFunnel>},
    {"Overturn", just<MouthFunnel>},
    {"Sad", legacySad},
});

// These follow LeftEye, RightEye, or a word for both.
struct EyeTerm {
    std::string_view name;
    UnifiedExpression::Formula ofLeft;
    Group group = Group::Face;
    UnifiedExpression::Formula piece = nullptr;
};

constexpr auto kEyeTerms = std::to_array<EyeTerm>({
    {"Lid", openness, Group::Lids},
    {"LidExpanded", expanded<false>, Group::Lids, expandedPiece<false>},
    {"LidExpandedSqueeze", expanded<true>, Group::Lids, expandedPiece<true>},
    {"Widen", just<EyeWideLeft>},
    {"Squeeze", just<EyeSquintLeft>},
    {"WidenToggle", isWide},
    {"SqueezeToggle", isSqueezed},
});

// The names that only differ from v2's in their spelling, if at all.
constexpr auto kRespelt = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"EyesX", "EyeX"},
    {"EyesY", "EyeY"},
    {"LeftEyeX", "EyeLeftX"},
    {"LeftEyeY", "EyeLeftY"},
    {"RightEyeX", "EyeRightX"},
    {"RightEyeY", "EyeRightY"},
    {"EyesDilation", "PupilDilation"},
    {"EyesPupilDiameter", "PupilDiameter"},
    {"JawX", "JawX"},
    {"JawLeft", "JawLeft"},
    {"JawRight", "JawRight"},
    {"MouthX", "MouthX"},
    {"MouthUpper", "MouthUpperX"},
    {"MouthLower", "MouthLowerX"},
    {"MouthUpperLeft", "MouthUpperLeft"},
    {"MouthUpperRight", "MouthUpperRight"},
    {"MouthLowerLeft", "MouthLowerLeft"},
    {"MouthLowerRight", "MouthLowerRight"},
});

bool take(std::string_view& rest, std::string_view word) {
    const bool isThere = rest.starts_with(word);
    rest.remove_prefix(isThere ? word.size() : 0);
    return isThere;
}

Side takeSide(std::string_view& rest, Side alone) {
    return take(rest, "Left") ? Side::Left : take(rest, "Right") ? Side::Right : alone;
}

std::optional<UnifiedExpression> findAmong(std::span<const Term> terms, std::string_view name) {
    for (const Term& term : terms) {
        if (std::string_view rest = name; take(rest, term.name)) {
            if (const Side side = takeSide(rest, term.alone); rest.empty()) {
                return UnifiedExpression{term.ofLeft, side};
            }
        }
    }
    return std::nullopt;
}

std::optional<UnifiedExpression> findMix(std::string_view name) {
    for (const Term& first : kFirstOfMixes) {
        std::string_view rest = name;
        if (!take(rest, first.name)) {
            continue;
        }
        const Side side = takeSide(rest, Side::Mean);
        if (const std::optional<UnifiedExpression> second = findAmong(kSecondOfMixes, rest)) {
            // In SmileSadLeft, the side is that of both.
            const bool sharesSide = second->ofLeft == legacySad || second->side == Side::Larger;
            return UnifiedExpression{first.ofLeft, sharesSide ? second->side : side, Group::Face,
                                     second->ofLeft, second->side};
        }
    }
    return std::nullopt;
}

std::optional<UnifiedExpression> findEye(std::string_view name, bool asPieces) {
    const Side side = takeSide(name, Side::Mean);
    take(name, "Combined");
    if (!take(name, "Eyes") && !take(name, "Eye")) {
        return std::nullopt;
    }
    const auto term = std::ranges::find(kEyeTerms, name, &EyeTerm::name);
    if (term == kEyeTerms.end()) {
        return std::nullopt;
    }
    return UnifiedExpression{asPieces && term->piece != nullptr ? term->piece : term->ofLeft, side,
                             term->group};
}

}  // namespace

std::optional<LegacyExpression> findLegacyExpression(std::string_view name, bool asPieces) {
    const auto respelt = std::ranges::find(kRespelt, name, &decltype(kRespelt)::value_type::first);
    std::optional<UnifiedExpression> found =
        respelt != kRespelt.end() ? findExpression(respelt->second) : findAmong(kTerms, name);
    if (!found) {
        found = findMix(name);
    }
    if (!found) {
        found = findEye(name, asPieces);
    }
    if (!found) {
        return std::nullopt;
    }
    return LegacyExpression{*found, name.ends_with("Toggle"), found->ofLeft == unseen};
}

}  // namespace facewire
