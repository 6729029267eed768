#include "core/face/recipes/slots.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr float kJawOfOpenVowel = 0.63F;

}  // namespace

std::span<const Slot> allSlots() {
    using namespace shape;
    // clang-format off
    static const std::array<Slot, kRowsOfSlots> kTable{{
        {slot::Blink, "blink", Feature::Blink, Phrase::tr("Blink"), Phrase::tr("blink"),
         {EyeBlinkLeft, EyeBlinkRight}, EyeBlinkLeft},
        {slot::WinkLeft, "winkLeft", Feature::Wink, Phrase::tr("Wink, left"), Phrase::tr("wink"),
         {EyeBlinkLeft}, EyeBlinkLeft, {}, {"blinkLeft"}},
        {slot::WinkRight, "winkRight", Feature::Wink, Phrase::tr("Wink, right"), Phrase::tr("wink"),
         {EyeBlinkRight}, EyeBlinkRight, {}, {"blinkRight"}},
        {slot::Aa, "aa", Feature::Jaw, Phrase::tr("Open the mouth"), Phrase::tr("jaw"),
         {JawOpen}, JawOpen, {}, {}, {"aaMore"}},
        {slot::Smile, "smile", Feature::Smile, Phrase::tr("Smile"), Phrase::tr("smile"),
         {MouthSmileLeft, MouthSmileRight}, MouthSmileLeft, {}, {"smileLeft", "smileRight"}, {"smileMore"}},
        {slot::Frown, "frown", Feature::Frown, Phrase::tr("Frown"), Phrase::tr("frown"),
         {MouthFrownLeft, MouthFrownRight}, MouthFrownLeft, {}, {}, {"frownMore"}},
        {slot::BrowsUp, "browsUp", Feature::Brows, Phrase::tr("Raise the brows"), Phrase::tr("raised brows"),
         {BrowOuterUpLeft, BrowOuterUpRight}, BrowOuterUpLeft, {}, {}, {"browsUpMore"}},
        {slot::BrowsInner, "browsInner", Feature::Brows, Phrase::tr("Worried brows"), Phrase::tr("raised brows"),
         {BrowInnerUp}, BrowInnerUp, {}, {}, {"innerBrows"}},
        {slot::BrowsDown, "browsDown", Feature::Brows, Phrase::tr("Lower the brows"), Phrase::tr("lowered brows"),
         {BrowDownLeft, BrowDownRight}, BrowDownLeft, {}, {}, {"browsDownMore"}},
        {slot::Squint, "squint", Feature::Squint, Phrase::tr("Squint"), Phrase::tr("squint"),
         {EyeSquintLeft, EyeSquintRight}, EyeSquintLeft},
        {slot::Wide, "wide", Feature::Wide, Phrase::tr("Wide eyes"), Phrase::tr("wide eyes"),
         {EyeWideLeft, EyeWideRight}, EyeWideLeft},
        {slot::Ih, "ih", Feature::Vowels, Phrase::tr("Say \"ee\""), Phrase::tr("vowels"),
         {MouthStretchLeft, MouthStretchRight}, MouthStretchLeft},
        {slot::Ou, "ou", Feature::Vowels, Phrase::tr("Say \"oo\""), Phrase::tr("vowels"),
         {MouthPucker, MouthFunnel}, MouthPucker},
        {slot::E, "e", Feature::Vowels, Phrase::tr("Say \"eh\""), Phrase::tr("vowels"),
         {}, JawOpen, slot::Ih},
        {slot::Oh, "oh", Feature::Vowels, Phrase::tr("Say \"oh\""), Phrase::tr("vowels"),
         {}, MouthFunnel, slot::Ou},
        {slot::Tongue, "tongue", Feature::Tongue, Phrase::tr("Tongue"), Phrase::tr("tongue"),
         {TongueOut}, TongueOut},
        {slot::Puff, "puff", Feature::Cheeks, Phrase::tr("Puff the cheeks"), Phrase::tr("puffed cheeks"),
         {CheekPuff}, CheekPuff},
        {slot::Smirk, "smirk", Feature::Smile, Phrase::tr("Smile on one side"), Phrase::tr("a smirk"),
         {}, MouthSmileLeft, {}, {}, {"smirkLeft", "smirkRight"}},
        {slot::MouthSideways, "mouthSideways", Feature::Lips, Phrase::tr("Mouth sideways"), Phrase::tr("a sideways mouth"),
         {}, MouthLeft, {}, {}, {"mouthToLeft", "mouthToRight"}},
        {slot::JawSideways, "jawSideways", Feature::Lips, Phrase::tr("Jaw sideways"), Phrase::tr("a sideways jaw"),
         {}, JawLeft, {}, {}, {"jawToLeft", "jawToRight"}},
        {slot::UpperLip, "upperLip", Feature::Lips, Phrase::tr("Raise the upper lip"), Phrase::tr("each lip"),
         {}, MouthUpperUpLeft, {}, {}, {"mouthUpperUp"}},
        {slot::LowerLip, "lowerLip", Feature::Lips, Phrase::tr("Drop the lower lip"), Phrase::tr("each lip"),
         {}, MouthLowerDownLeft, {}, {}, {"mouthLowerDown"}},
        {slot::FrownOnOneSide, "frownOnOneSide", Feature::Frown, Phrase::tr("Frown on one side"), Phrase::tr("a frown on one side"),
         {}, MouthFrownLeft, {}, {}, {"frownOnLeft", "frownOnRight"}},
        {slot::OneBrowUp, "oneBrowUp", Feature::Brows, Phrase::tr("Raise one brow"), Phrase::tr("each brow"),
         {}, BrowOuterUpLeft, {}, {}, {"browUpLeft", "browUpRight"}},
        {slot::OneBrowDown, "oneBrowDown", Feature::Brows, Phrase::tr("Lower one brow"), Phrase::tr("each brow"),
         {}, BrowDownLeft, {}, {}, {"browDownOnLeft", "browDownOnRight"}},
        {slot::OuterBrows, "outerBrows", Feature::Brows, Phrase::tr("Raise the outer brows"), Phrase::tr("each brow"),
         {}, BrowOuterUpLeft},
        {slot::Extras, "extras", Feature::Extra},
        {slot::HalfLids, "halfLids", Feature::Squint, {}, {}, {}, EyeSquintLeft},
        {slot::Consonant, "consonant", Feature::Lips, {}, {}, {}, MouthClose},
    }};
    // clang-format on
    return kTable;
}

const Slot& slotAt(std::size_t index) {
    return allSlots()[index];
}

bool isOfOneSide(std::size_t index) {
    return isMadeSlot(index) && slotAt(index).madeMoves.size() == 2;
}

std::optional<std::size_t> slotOfMove(std::string_view name) {
    // A move that serves both sides of one of ARKit's pairs is named without a side.
    const std::size_t arkit =
        findShape(name).value_or(findShape(std::string(name) + "Left").value_or(kShapeCount));
    for (const Slot& row : allSlots().first(kSlotCount)) {
        // One lid alone is a wink.
        const bool isOfItsShapes =
            row.index != slot::Blink && std::ranges::count(row.arkitShapes, arkit) > 0;
        if (name == row.name || std::ranges::count(row.sidedMoves, name) > 0 ||
            std::ranges::count(row.madeMoves, name) > 0 || isOfItsShapes) {
            return row.index;
        }
    }
    return std::nullopt;
}

Feature featureOf(std::size_t arkitShape) {
    for (const Slot& row : allSlots()) {
        // ARKit's pucker or stretch is only a part of a vowel.
        if (row.does != Feature::Vowels && std::ranges::count(row.arkitShapes, arkitShape) > 0) {
            return row.does;
        }
    }
    if (isEyeLook(arkitShape)) {
        return Feature::Gaze;
    }
    return kShapeNames.at(arkitShape).starts_with("cheek") ? Feature::Cheeks : Feature::Lips;
}

Weights poseOf(std::size_t slot) {
    const Slot& row = slotAt(slot);
    Weights face{};
    for (const std::size_t shape : slotAt(row.opensFrom.value_or(row.index)).arkitShapes) {
        face[shape] = 1;
    }
    if (row.opensFrom) {
        face[shape::JawOpen] = kJawOfOpenVowel;
    }
    if (isMadeSlot(slot)) {
        face[row.nearestShape] = 1;
        face[mirroredShape(row.nearestShape)] = isOfOneSide(slot) ? 0 : 1;
    }
    return face;
}

}  // namespace facewire
