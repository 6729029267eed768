#include "core/avatar/fitting/regions.h"

namespace facewire {

// Found by a search for the least error on people left out of the fit. What matters is that each
// table has two or three movements to follow, not that they are neighbours on the face. The lids
// are alone, so that they close fully and never stir with the mouth.
const Regions& fineRegions() {
    using namespace shape;
    static const Regions regions{{
        {EyeBlinkLeft, EyeBlinkRight, EyeWideLeft, EyeWideRight},
        {EyeLookInLeft, EyeLookInRight, EyeLookOutLeft, EyeLookOutRight, MouthShrugUpper},
        {EyeLookDownLeft, EyeLookDownRight, EyeLookUpLeft, EyeLookUpRight, JawLeft, JawRight},
        {BrowDownLeft, BrowDownRight, BrowInnerUp, BrowOuterUpLeft, BrowOuterUpRight},
        {EyeSquintLeft, EyeSquintRight, MouthDimpleLeft, MouthDimpleRight},
        {CheekSquintLeft, CheekSquintRight, JawForward, TongueOut},
        {JawOpen, MouthClose, MouthShrugLower},
        {MouthSmileLeft, MouthSmileRight, MouthFrownLeft, MouthFrownRight, MouthRollUpper},
        {MouthFunnel, MouthStretchLeft, MouthStretchRight},
        {MouthPucker, CheekPuff, MouthUpperUpLeft, MouthUpperUpRight},
        {MouthLowerDownLeft, MouthLowerDownRight, MouthPressLeft, MouthPressRight, MouthRollLower},
        {NoseSneerLeft, NoseSneerRight, MouthLeft, MouthRight},
    }};
    return regions;
}

}  // namespace facewire
