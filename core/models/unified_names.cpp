#include "core/models/unified_names.h"

#include "core/face/shapes.h"

namespace facewire {
namespace {

std::vector<ShapeParts> wholeOrBySide(const std::string& name) {
    return {{name}, {name + "Left", name + "Right"}};
}

std::vector<ShapeParts> wholeOrByLip(const std::string& name) {
    return {{name},
            {name + "Upper", name + "Lower"},
            {name + "Left", name + "Right"},
            {name + "UpperLeft", name + "UpperRight", name + "LowerLeft", name + "LowerRight"}};
}

// The main part alone comes close.
std::vector<ShapeParts> wholeOrByMuscle(const std::string& name, const std::string& main,
                                        const std::string& helper) {
    return {{name}, {main, helper}, {main}};
}

}  // namespace

std::vector<ShapeParts> unifiedForms(std::size_t shape) {
    std::string name(kShapeNames[shape]);
    name[0] += 'A' - 'a';
    const std::string side = name.ends_with("Left") ? "Left" : "Right";
    switch (shape) {
        case shape::EyeBlinkLeft:
        case shape::EyeBlinkRight:
            return {{"EyeClosed" + side}};
        case shape::BrowDownLeft:
        case shape::BrowDownRight:
            return wholeOrByMuscle(name, "BrowLowerer" + side, "BrowPinch" + side);
        case shape::MouthSmileLeft:
        case shape::MouthSmileRight:
            return wholeOrByMuscle(name, "MouthCornerPull" + side, "MouthCornerSlant" + side);
        case shape::MouthLeft:
        case shape::MouthRight:
            return {{name}, {"MouthUpper" + side, "MouthLower" + side}};
        case shape::BrowInnerUp:
        case shape::CheekPuff:
            return wholeOrBySide(name);
        case shape::MouthClose:
            return {{"MouthClosed"}};
        case shape::MouthFunnel:
            return wholeOrByLip("LipFunnel");
        case shape::MouthPucker:
            return wholeOrByLip("LipPucker");
        case shape::MouthRollUpper:
            return wholeOrBySide("LipSuckUpper");
        case shape::MouthRollLower:
            return wholeOrBySide("LipSuckLower");
        case shape::MouthShrugUpper:
            return {{"MouthRaiserUpper"}};
        case shape::MouthShrugLower:
            return {{"MouthRaiserLower"}};
        default:
            return {{name}};
    }
}

}  // namespace facewire
