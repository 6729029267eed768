#include "core/face/expressions/expression_blend.h"

#include <algorithm>

#include "core/face/lips.h"

namespace facewire {
namespace {

std::optional<region::Index> regionOfFeature(Feature feature) {
    switch (feature) {
        case Feature::Squint:
        case Feature::Wide:
            return region::Eyes;
        case Feature::Jaw:
        case Feature::Vowels:
        case Feature::Tongue:
            return region::Opening;
        case Feature::Smile:
        case Feature::Frown:
        case Feature::Lips:
            return region::Lips;
        case Feature::Brows:
            return region::Brows;
        default:
            return std::nullopt;
    }
}

}  // namespace

const ExpressionBlend& ExpressionFade::follow(double now, std::size_t wanted) {
    if (wanted != blend_.to && now - startedAt_ >= kExpressionFadeSeconds) {
        blend_ = {blend_.to, wanted};
        startedAt_ = now;
    }
    blend_.share = static_cast<float>(std::min(1., (now - startedAt_) / kExpressionFadeSeconds));
    return blend_;
}

std::optional<region::Index> regionOf(const Move& move) {
    if (closesLids(move.does)) {
        if (move.shares[part::LeftLid] == move.shares[part::RightLid]) {
            return region::BothLids;
        }
        return move.shares[part::LeftLid] ? region::LeftLid : region::RightLid;
    }
    if (move.does == Feature::Extra) {
        return std::nullopt;
    }
    if (move.movesALid() && !move.isTalk()) {
        return region::Eyes;
    }
    return move.isOpeningShape() ? region::Opening : regionOfFeature(move.does);
}

std::optional<region::Index> regionOf(std::size_t arkitShape) {
    if (isLid(arkitShape)) {
        return arkitShape == shape::EyeBlinkLeft ? region::LeftLid : region::RightLid;
    }
    return std::ranges::count(kOpeningShapes, arkitShape) > 0
               ? region::Opening
               : regionOfFeature(featureOf(arkitShape));
}

RegionShares roomUnder(const ExpressionBlend& blend, std::span<const Expression> all) {
    RegionShares room{};
    room.fill(1);
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (std::size_t place = 0; place < room.size(); ++place) {
            room[place] -= blend.levelOf(index + 1) * all[index].takes[place];
        }
    }
    return room;
}

Weights withinRoom(Weights values, const Recipe* recipe, const RegionShares& room) {
    const std::size_t count = recipe != nullptr ? recipe->moves.size() : kShapeCount;
    for (std::size_t index = 0; index < count; ++index) {
        if (const auto place =
                recipe != nullptr ? regionOf(recipe->moves[index]) : regionOf(index)) {
            values[index] *= std::max(0.F, room[*place]);
        }
    }
    return values;
}

float eyesClosedUnder(const ExpressionBlend& blend, std::span<const Expression> all,
                      const Recipe* recipe, const Weights& values) {
    float amount = 0;
    if (recipe != nullptr) {
        amount = recipe->eyesClosedAmount(
            all.empty() ? values : withinRoom(values, recipe, roomUnder(blend, all)));
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        amount += blend.levelOf(index + 1) * all[index].eyesClosedAmount;
    }
    return std::min(amount, 1.F);
}

}  // namespace facewire
