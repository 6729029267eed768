#include "core/face/recipes/slots.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

using namespace shape;

constexpr std::string_view kExtrasName = "extras";

std::optional<std::size_t> slotNamed(std::string_view name) {
    const auto found = std::ranges::find(kSlotNames, name);
    return found == kSlotNames.end() ? std::nullopt
                                     : std::optional<std::size_t>(found - kSlotNames.begin());
}

}  // namespace

const std::vector<std::size_t>& arkitShapesOf(std::size_t slot) {
    static const std::array<std::vector<std::size_t>, kSlotCount> kShapes{{
        {EyeBlinkLeft, EyeBlinkRight},
        {EyeBlinkLeft},
        {EyeBlinkRight},
        {JawOpen},
        {MouthSmileLeft, MouthSmileRight},
        {MouthFrownLeft, MouthFrownRight},
        {BrowOuterUpLeft, BrowOuterUpRight},
        {BrowInnerUp},
        {BrowDownLeft, BrowDownRight},
        {EyeSquintLeft, EyeSquintRight},
        {EyeWideLeft, EyeWideRight},
        {MouthStretchLeft, MouthStretchRight},
        {MouthPucker, MouthFunnel},
        {},
        {},
        {TongueOut},
        {CheekPuff},
    }};
    return kShapes.at(slot);
}

std::optional<std::size_t> slotOfMove(std::string_view name) {
    if (const std::optional<std::size_t> own = slotNamed(name)) {
        return own;
    }
    if (name == "blinkLeft" || name == "blinkRight") {
        return name == "blinkLeft" ? slot::WinkLeft : slot::WinkRight;
    }
    if (name == "smileLeft" || name == "smileRight") {
        return slot::Smile;
    }
    // A move that serves both sides of one of ARKit's pairs is named without a side.
    const std::size_t arkit =
        findShape(name).value_or(findShape(std::string(name) + "Left").value_or(kShapeCount));
    for (std::size_t index = slot::WinkLeft; index < kSlotCount; ++index) {
        if (std::ranges::count(arkitShapesOf(index), arkit) > 0) {
            return index;
        }
    }
    return std::nullopt;
}

Weights poseOf(std::size_t slot) {
    Weights face{};
    const bool isOpenVowel = slot == slot::E || slot == slot::Oh;
    for (const std::size_t shape : arkitShapesOf(slot == slot::E    ? slot::Ih
                                                 : slot == slot::Oh ? slot::Ou
                                                                    : slot)) {
        face[shape] = 1;
    }
    face[JawOpen] = isOpenVowel ? 0.63F : face[JawOpen];
    return face;
}

ShapeChoices parseChoices(const std::string& text) {
    const Json lists = text.empty() ? Json::object() : parseJson(text, "avatar.choices");
    const auto isList = [](const Json& names) {
        return names.is_array() && names.size() <= kMaxChosenShapes &&
               std::all_of(names.begin(), names.end(),
                           [](const Json& name) { return name.is_string(); });
    };
    if (!lists.is_object() || !std::all_of(lists.begin(), lists.end(), isList)) {
        throw UserError(
            Phrase::tr("The setting avatar.choices does not hold lists of up to {0} blendshapes.")
                .with(kMaxChosenShapes),
            Phrase::tr("Reset it, and choose the shapes on the window's Avatar page."));
    }
    ShapeChoices choices;
    for (const auto& [name, shapes] : lists.items()) {
        if (const std::optional<std::size_t> slot =
                name == kExtrasName ? kExtras : slotNamed(name)) {
            choices[*slot] = shapes.get<std::vector<std::string>>();
        }
    }
    return choices;
}

std::string formatChoices(const ShapeChoices& choices) {
    Json lists;
    for (const auto& [slot, shapes] : choices) {
        lists[std::string(slot == kExtras ? kExtrasName : kSlotNames.at(slot))] = shapes;
    }
    return choices.empty() ? "" : lists.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace facewire
