#include "core/avatar/write/decoder/avatar_parameters.h"

#include "core/face/layouts/decoder_motion.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

using Declared = std::vector<AvatarParameter>;

AvatarParameter& declare(Declared& all, std::string_view name, ValueType type, bool synced) {
    return all.emplace_back(AvatarParameter{std::string(name), type, synced});
}

void declarePackedFace(Declared& all, const Layout& layout) {
    for (const PoseTable& table : layout.tables) {
        declare(all, table.parameter, ValueType::Int, true);
    }
    if (!layout.expressions.empty()) {
        declare(all, layout.expressionParameter(), ValueType::Int, true);
    }
    declare(all, parameter::kActive, ValueType::Bool, true);
    declare(all, parameter::kMouthFree, ValueType::Bool, true);
    if (playsBlinks(layout.form)) {
        declare(all, parameter::kBlink, ValueType::Bool, true);
        declare(all, parameter::kBlinkHidesLids, ValueType::Bool, true);
    }
}

void declareNativeFace(Declared& all, const Layout& layout) {
    declare(all, layout.nativeParameter(), ValueType::Bool, false);
    declare(all, parameter::kNativeSending, ValueType::Float, false);
    declare(all, parameter::kNativeFreesMouth, ValueType::Float, false);
}

void declareToggles(Declared& all, bool gestures) {
    AvatarParameter& enabled = declare(all, parameter::kEnabled, ValueType::Bool, true);
    enabled.saved = true;
    enabled.initial = 1;
    declare(all, parameter::kLipSync, ValueType::Bool, true).saved = true;
    declare(all, parameter::kInStations, ValueType::Bool, true).saved = true;
    if (gestures) {
        declare(all, parameter::kTrackingWins, ValueType::Bool, true).saved = true;
    }
}

}  // namespace

std::vector<AvatarParameter> avatarParameters(const Layout& layout, bool head, bool gestures) {
    Declared all;
    if (layout.native) {
        declareNativeFace(all, layout);
    } else {
        declarePackedFace(all, layout);
    }
    declareToggles(all, gestures);
    if (head) {
        for (const std::string_view axis : parameter::kHead) {
            declare(all, axis, ValueType::Int, true);
        }
    }
    if (!layout.native) {
        declare(all, parameter::kHeartbeat, ValueType::Bool, false);
    }
    declare(all, parameter::kPrecise, ValueType::Bool, false);
    declare(all, parameter::kCommand, ValueType::Int, false);
    for (const std::string_view name :
         {parameter::kEyesOff, parameter::kMouthOff, parameter::kHybrid}) {
        declare(all, name, ValueType::Bool, false).saved = true;
    }
    if (!layout.native) {
        for (const std::size_t shape : layout.shownShapes()) {
            declare(all, parameter::shapeFloat(layout.nameOf(shape)), ValueType::Float, false);
        }
    }
    return all;
}

}  // namespace facewire::avatar
