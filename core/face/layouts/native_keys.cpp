#include "core/face/layouts/native_keys.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire {
namespace {

// A star stands for two keys: Right, then Left.
constexpr std::string_view kKeysInPairs =
    "EyeLookOutRight EyeLookInRight EyeLookUpRight EyeLookDownRight EyeLookOutLeft EyeLookInLeft "
    "EyeLookUpLeft EyeLookDownLeft EyeClosed* EyeDilation* EyeConstrict* EyeSquint* EyeWide* "
    "BrowPinch* BrowLowerer* BrowInnerUp* BrowOuterUp* NasalDilation* NasalConstrict* "
    "CheekSquint* CheekPuff* CheekSuck* JawOpen Jaw* JawForward JawBackward JawClench "
    "JawMandibleRaise MouthClosed LipSuckUpper* LipSuckLower* LipSuckCorner* LipFunnelUpper* "
    "LipFunnelLower* LipPuckerUpper* LipPuckerLower* MouthUpperUp* MouthUpperDeepen* NoseSneer* "
    "MouthLowerDown* MouthUpper* MouthLower* MouthCornerPull* MouthCornerSlant* MouthFrown* "
    "MouthStretch* MouthDimple* MouthRaiserUpper MouthRaiserLower MouthPress* MouthTightener* "
    "TongueOut TongueUp TongueDown Tongue* TongueRoll TongueBendDown TongueCurlUp TongueSquish "
    "TongueFlat TongueTwist* SoftPalateClose ThroatSwallow NeckFlex*";

std::vector<std::string> spelledOutKeys() {
    std::vector<std::string> keys;
    for (std::string_view rest = kKeysInPairs; !rest.empty();) {
        std::string key(takeUntil(rest, ' '));
        if (key.ends_with('*')) {
            key.pop_back();
            keys.push_back(key + "Right");
            key += "Left";
        }
        keys.push_back(key);
    }
    return keys;
}

}  // namespace

const std::vector<std::string>& nativeKeys() {
    static const std::vector<std::string> keys = spelledOutKeys();
    return keys;
}

std::optional<std::size_t> findNativeKey(std::string_view name) {
    const std::vector<std::string>& keys = nativeKeys();
    const auto found = std::ranges::find(keys, name);
    return found == keys.end() ? std::nullopt : std::optional<std::size_t>(found - keys.begin());
}

}  // namespace facewire
