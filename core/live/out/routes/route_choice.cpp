#include "core/live/out/routes/route_choice.h"

#include <algorithm>
#include <cctype>

#include "core/base/text.h"
#include "core/face/layouts/parameters.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/routes/decoder_route.h"
#include "core/live/out/routes/fitted_route.h"
#include "core/live/out/routes/mapped_route.h"
#include "core/live/out/routes/native_eyes.h"
#include "core/live/out/routes/native_route.h"
#include "core/live/out/routes/vrcft_route.h"

namespace facewire {
namespace {

constexpr std::size_t kLongestLayoutId = 32;

bool has(const AvatarInfo& avatar, std::string_view start) {
    return avatar.inputs &&
           std::any_of(avatar.inputs->begin(), avatar.inputs->end(),
                       [&](const AvatarInput& input) { return input.name.starts_with(start); });
}

// From "Facewire/<id>/<ending>".
std::string_view layoutIdIn(std::string_view name, std::string_view ending) {
    if (takeUntil(name, '/') != "Facewire") {
        return {};
    }
    const std::string_view id = takeUntil(name, '/');
    const bool isPlain = std::all_of(id.begin(), id.end(),
                                     [](unsigned char c) { return c < 128 && std::isalnum(c); });
    return name == ending && isPlain && id.size() <= kLongestLayoutId ? id : std::string_view();
}

Upload uploadOf(const AvatarInfo& avatar, const std::vector<std::string>& layoutIds) {
    if (!avatar.inputs) {
        return {};
    }
    Upload upload{true, layoutIds.empty() ? "" : layoutIds.front(), "",
                  has(avatar, parameter::kHead[0])};
    for (const AvatarInput& input : *avatar.inputs) {
        if (input.name.starts_with(parameter::kExportPrefix)) {
            upload.exportId =
                printable(input.name.substr(parameter::kExportPrefix.size()), kLongestLayoutId);
        }
    }
    return upload;
}

bool isOfHead(const AvatarInput& input) {
    return (input.name + " " + input.address).find("v2/Head/") != std::string::npos;
}

bool takesVrcft(const AvatarInfo& avatar) {
    return avatar.inputs && VrcftRoute(*avatar.inputs).drivesAnything();
}

RouteKind bestWithoutDecoder(const AvatarInfo& avatar) {
    return avatar.takesNativeFace.value_or(false) ? RouteKind::Native
           : takesVrcft(avatar)                   ? RouteKind::Vrcft
                                                  : RouteKind::Eyes;
}

// `hasLayout` is whether the avatar has the choice's layout, or is taken to.
void settleNative(RouteKind wanted, const AvatarInfo& avatar, bool hasLayout, RouteChoice& choice) {
    const bool mayBeOurs = choice.kind == RouteKind::Decoder || choice.kind == RouteKind::Native;
    if (mayBeOurs && choice.layout->native && hasLayout) {
        choice.isMapped = avatar.takesNativeFace.value_or(true);
        // An upload that VRChat gives no face can still look about and blink.
        choice.kind = choice.isMapped || wanted != RouteKind::Auto ? RouteKind::Native
                                                                   : bestWithoutDecoder(avatar);
    }
    if (choice.kind == RouteKind::Native) {
        choice.isGuess = choice.isMapped ? !avatar.inputs : !avatar.takesNativeFace.has_value();
        choice.isUnsupported = !avatar.takesNativeFace.value_or(true);
    }
}

bool takesHead(const AvatarInfo& avatar, const RouteChoice& choice) {
    if (choice.kind == RouteKind::Decoder || choice.isMapped) {
        return has(avatar, parameter::kHead[0]);
    }
    return choice.kind == RouteKind::Vrcft && avatar.inputs &&
           std::ranges::any_of(*avatar.inputs, isOfHead);
}

}  // namespace

std::vector<std::string> layoutIdsOf(const AvatarInfo& avatar) {
    std::vector<std::string> ids;
    if (!avatar.inputs) {
        return ids;
    }
    for (const std::string_view ending : {"Native", "Expression", "Face0"}) {
        for (const AvatarInput& input : *avatar.inputs) {
            if (const std::string_view id = layoutIdIn(input.name, ending); !id.empty()) {
                ids.emplace_back(id);
            }
        }
    }
    // Another tool's avatars have Ints of the same names, with their fields in an unknown order.
    if (has(avatar, "PerfectSyncValue0") && has(avatar, "Facewire/")) {
        ids.emplace_back(kClassicId);
    }
    return ids;
}

RouteChoice chooseRoute(RouteKind wanted, const AvatarInfo& avatar,
                        const std::shared_ptr<const Layout>& usual,
                        const std::shared_ptr<const Layout>& named) {
    const std::vector<std::string> ids = layoutIdsOf(avatar);
    const auto fits = [&](const std::shared_ptr<const Layout>& layout) {
        return layout && std::count(ids.begin(), ids.end(), layout->id) > 0;
    };
    RouteChoice choice;
    choice.kind = wanted;
    const bool namedIsBetter = fits(named) && (!fits(usual) || named->faceId == usual->id);
    choice.layout = namedIsBetter ? named : usual;
    choice.isGuess = !avatar.inputs;
    choice.upload = uploadOf(avatar, ids);
    choice.isEarlierDecoder = !ids.empty() && !has(avatar, parameter::kBlink);

    if (wanted == RouteKind::Auto || wanted == RouteKind::Decoder) {
        choice.missingLayout = ids.empty() || fits(choice.layout) ? "" : ids.front();
        const bool staysUnknown = !avatar.inputs && !avatar.takesNativeFace.value_or(false);
        const bool isForced = wanted == RouteKind::Decoder && ids.empty();
        const bool usesDecoder = fits(choice.layout) || staysUnknown || isForced;
        choice.kind = usesDecoder ? RouteKind::Decoder : bestWithoutDecoder(avatar);
        choice.isUnsupported =
            isForced && avatar.inputs && !has(avatar, usual->tables[0].parameter);
    } else if (wanted == RouteKind::Vrcft) {
        choice.isUnsupported = avatar.inputs && !takesVrcft(avatar);
    }
    const bool isAssumed = !avatar.inputs && wanted != RouteKind::Decoder;
    settleNative(wanted, avatar, fits(choice.layout) || isAssumed, choice);
    const bool isKnown = !choice.isGuess || choice.kind == RouteKind::Eyes;
    choice.lacksHead = isKnown && !takesHead(avatar, choice);
    return choice;
}

ExpressionNames expressionNamesFor(const Setup& setup, const RouteChoice& choice) {
    return {*setup.motions, *choice.layout, choice.expressions(), setup.settings};
}

Face asSent(const Face& face, const RouteChoice& choice) {
    Face sent = face;
    if (choice.isGazeAndBlinkOnly()) {
        sent = {{}, withGazeAngles(face).angles};
        sent.weights[shape::EyeBlinkLeft] = sent.weights[shape::EyeBlinkRight] =
            std::get<float>(lidsValue(face.weights));
    }
    if (choice.lacksHead) {
        std::fill_n(sent.angles.begin(), angle::LeftEyePitch, 0.F);
    }
    return sent;
}

std::unique_ptr<Route> makeRoute(const RouteChoice& choice, const AvatarInfo& avatar) {
    const auto fitted = [&](std::unique_ptr<Route> whole) -> std::unique_ptr<Route> {
        if (avatar.inputs) {
            return std::make_unique<FittedRoute>(std::move(whole), *avatar.inputs);
        }
        return whole;
    };
    if (choice.isMapped) {
        return fitted(std::make_unique<MappedRoute>(choice.layout));
    }
    if (choice.kind == RouteKind::Native) {
        return std::make_unique<NativeRoute>();
    }
    if (choice.kind == RouteKind::Vrcft) {
        return std::make_unique<VrcftRoute>(avatar.inputs ? *avatar.inputs : vrcftTemplateInputs());
    }
    // The decoder's route holds the lids open for its own blink, which this avatar would not get.
    if (choice.kind == RouteKind::Eyes || choice.isUnsupported) {
        return std::make_unique<EyesRoute>();
    }
    return fitted(
        std::make_unique<DecoderRoute>(*choice.layout, has(avatar, parameter::kGazeByShapes)));
}

}  // namespace facewire
