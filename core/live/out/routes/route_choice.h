#pragma once

#include <memory>

#include "core/face/layouts/upload.h"
#include "core/live/motion/expressions/expression_names.h"
#include "core/live/out/routes/avatar_info.h"
#include "core/live/out/routes/route.h"
#include "core/live/pipeline/setup.h"
#include "core/settings/settings.h"

namespace facewire {

using RouteKind = OutputSettings::Route;

// The layouts that the avatar's parameters name. Each is "classic" or a short run of letters and
// digits. One with expressions comes before the one of its face alone.
std::vector<std::string> layoutIdsOf(const AvatarInfo& avatar);

struct RouteChoice {
    RouteKind kind = RouteKind::Decoder;  // Never Auto.
    std::shared_ptr<const Layout> layout;
    std::string missingLayout;      // The avatar has our decoder, but for tables that we lack.
    bool isGuess = false;           // Nothing says that the avatar takes it.
    bool isEarlierDecoder = false;  // It is known to play no blinks.
    bool isUnsupported = false;  // It was chosen by hand, and the avatar is known not to take it.
    bool lacksHead = false;      // The avatar is known to have nothing that turns its head.
    Upload upload{};
    bool isMapped = false;  // It takes the native face by the layout's mapping.

    bool isGazeAndBlinkOnly() const { return kind == RouteKind::Eyes || isUnsupported; }
    bool usesDecoder() const { return kind == RouteKind::Decoder && !isUnsupported; }
    // Whether the layout's recipe and expressions are what the avatar shows.
    bool usesLayout() const { return usesDecoder() || isMapped; }

    // Those of its own that the avatar can show.
    std::span<const Expression> expressions() const {
        return usesLayout() ? layout->expressions : std::span<const Expression>();
    }
};

// It keeps references into both.
ExpressionNames expressionNamesFor(const Setup& setup, const RouteChoice& choice);

// As much of a face as reaches the avatar.
Face asSent(const Face& face, const RouteChoice& choice);

// `usual` is the layout of the settings, and `named` one that the avatar names, if we have it.
RouteChoice chooseRoute(RouteKind wanted, const AvatarInfo& avatar,
                        const std::shared_ptr<const Layout>& usual,
                        const std::shared_ptr<const Layout>& named);

std::unique_ptr<Route> makeRoute(const RouteChoice& choice, const AvatarInfo& avatar);

}  // namespace facewire
