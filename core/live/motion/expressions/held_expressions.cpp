#include "core/live/motion/expressions/held_expressions.h"

#include <algorithm>

#include "core/live/motion/expressions/expression_names.h"

namespace facewire {
namespace {

constexpr std::size_t kRoomForAName = 256;
constexpr double kSecondsOfAPlayedFace = 2;

bool isAnyShown(const Weights& weights) {
    return std::ranges::any_of(weights, [](float weight) { return weight != 0; });
}

}  // namespace

HeldExpressions::HeldExpressions(MotionPlayer& motions) : motions_(motions) {
    for (Place& place : places_) {
        place.name.reserve(kRoomForAName);
    }
}

void HeldExpressions::configure(const Layout& layout, std::span<const Expression> own,
                                double blendSeconds) {
    const bool isOtherLayout = &layout != layout_;
    layout_ = &layout;
    own_ = own;
    // The numbers mean other faces on another avatar.
    if (layout.id != layoutId_ || own.empty()) {
        layoutId_ = layout.id;
        ownFade_ = {};
        ownBlend_ = {};
    }
    blendSeconds_ = blendSeconds;
    for (Place& place : places_) {
        if (place.name.empty()) {
            continue;
        }
        // The pose stays as it was taken, since another variant of it would pop.
        const std::optional<Look> look = lookOf(place.name, motions_.pick(place.name));
        if (!look) {
            place.holders.reset();
        }
        place.look.ownNumber = numberOfExpression(place.name, own_);
        if (isOtherLayout) {
            place.look.extras = look ? look->extras : Weights();
        }
    }
}

bool HeldExpressions::play(double now, std::string_view name) {
    const Motion* motion = motions_.pick(name);
    const std::optional<Look> look = lookOf(name, motion);
    if (motion != nullptr) {
        motions_.request(now, *motion);
    }
    if (look && (isAnyShown(look->extras) || look->ownNumber > 0)) {
        const Look withoutPose{.extras = look->extras, .ownNumber = look->ownNumber};
        placeFor(now, name, true, withoutPose).playsUntil = now + look->seconds;
    }
    return look.has_value();
}

bool HeldExpressions::hold(double now, std::string_view name, Holder holder) {
    const std::optional<Look> look = lookOf(name, motions_.pick(name));
    if (look) {
        placeFor(now, name, false, *look).holders.set(static_cast<std::size_t>(holder));
    }
    return look.has_value();
}

void HeldExpressions::release(std::string_view name, std::optional<Holder> holder) {
    for (Place& place : places_) {
        if (!name.empty() && place.name != name) {
            continue;
        }
        if (holder) {
            place.holders.reset(static_cast<std::size_t>(*holder));
        } else {
            place.holders.reset();
        }
    }
}

std::vector<std::string> HeldExpressions::heldNames() const {
    std::vector<std::string> names;
    for (const Place& place : places_) {
        if (place.holders.any()) {
            names.push_back(place.name);
        }
    }
    return names;
}

Weights HeldExpressions::apply(double now, Face& face) {
    Weights extras{};
    for (Place& place : places_) {
        if (place.name.empty()) {
            continue;
        }
        const bool isOn = place.isOn(now);
        const float level = place.fade.follow(now, isOn, blendSeconds_);
        Face layer;
        for (std::size_t index = 0; index < kChannelCount; ++index) {
            layer.channel(index) = level * place.look.pose.channel(index);
        }
        // Eyes that are held wide must still blink.
        layer.weights[shape::EyeWideLeft] *= 1 - face.weights[shape::EyeBlinkLeft];
        layer.weights[shape::EyeWideRight] *= 1 - face.weights[shape::EyeBlinkRight];
        addLayer(face, layer);
        for (std::size_t move = 0; move < extras.size(); ++move) {
            extras[move] = std::max(extras[move], level * place.look.extras[move]);
        }
        if (!isOn && level == 0) {
            place.name.clear();
        }
    }
    ownBlend_ = ownFade_.follow(now, wantedOwn(now));
    keepOneEyeOpen(face.weights);
    return extras;
}

bool HeldExpressions::leavesRoomForVisemes() const {
    constexpr float kWideOpen = 0.5F;
    if (ownBlend_.to == 0) {
        return true;
    }
    const Expression& shown = own_[ownBlend_.to - 1];
    return shown.takes[region::Opening] < kWideOpen ||
           shown.hasShapeThatYields(ExpressionShape::Yields::ToVoice);
}

// The latest, but what was asked for by hand comes before what the face has set off.
std::size_t HeldExpressions::wantedOwn(double now) const {
    const auto rankOf = [now](const Place& place) {
        const bool isByHand = place.isPlayed ||
                              place.holders[static_cast<std::size_t>(Holder::User)] ||
                              place.holders[static_cast<std::size_t>(Holder::Menu)];
        return std::tuple(place.look.ownNumber > 0 && place.isOn(now), isByHand, place.askedAt);
    };
    const Place& first = *std::ranges::max_element(places_, {}, rankOf);
    return first.isOn(now) ? first.look.ownNumber : 0;
}

// The performer may wink with the other eye than the avatar does. That eye then only blinks.
void HeldExpressions::keepOneEyeOpen(Weights& face) const {
    const float blink = std::min(face[shape::EyeBlinkLeft], face[shape::EyeBlinkRight]);
    for (std::size_t index = 0; index < own_.size(); ++index) {
        const Expression& expression = own_[index];
        if (expression.isWink()) {
            const bool shutsLeft =
                expression.takes[region::LeftLid] > expression.takes[region::RightLid];
            float& open = face[shutsLeft ? shape::EyeBlinkRight : shape::EyeBlinkLeft];
            open = std::lerp(open, blink, ownBlend_.levelOf(index + 1));
        }
    }
}

std::optional<HeldExpressions::Look> HeldExpressions::lookOf(std::string_view name,
                                                             const Motion* motion) const {
    Look look{.seconds = kSecondsOfAPlayedFace, .ownNumber = numberOfExpression(name, own_)};
    const auto addExtra = [&](std::string_view blendshape, float weight) {
        for (std::size_t index = 0; layout_->recipe && index < layout_->recipe->moves.size();
             ++index) {
            const Move& move = layout_->recipe->moves[index];
            if (isExtraNamed(move, blendshape)) {
                look.extras[index] = std::min(1.F, weight * move.strength);
            }
        }
    };
    if (motion != nullptr) {
        look.pose = motion->peak;
        look.seconds = motion->duration;
        for (const auto& [blendshape, weight] : motion->extras) {
            addExtra(blendshape, weight);
        }
    } else if (name.starts_with(kExtraMotif)) {
        addExtra(name.substr(kExtraMotif.size()), 1);
    }
    const bool exists = motion != nullptr || isAnyShown(look.extras) || look.ownNumber > 0;
    return exists ? std::optional(look) : std::nullopt;
}

HeldExpressions::Place& HeldExpressions::placeFor(double now, std::string_view name, bool isPlayed,
                                                  const Look& look) {
    const auto same = std::ranges::find_if(
        places_, [&](const Place& one) { return one.name == name && one.isPlayed == isPlayed; });
    if (same != places_.end()) {
        same->askedAt = now;
        return *same;
    }
    // A free place, or else the one that shows least.
    Place& place = *std::ranges::min_element(places_, {}, [](const Place& one) {
        return std::tuple(!one.name.empty(), one.holders.any(), one.fade.level());
    });
    place.name = name;
    place.look = look;
    place.askedAt = now;
    place.holders.reset();
    place.playsUntil = -HUGE_VAL;
    place.isPlayed = isPlayed;
    place.fade = {};
    place.fade.restart(now);
    return place;
}

}  // namespace facewire
