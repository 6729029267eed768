#include "core/avatar/write/decoder/native_layers.h"

#include "core/avatar/write/decoder/control_layers.h"
#include "core/avatar/write/decoder/voice_layer.h"
#include "core/avatar/write/native/native_face.h"
#include "core/face/layouts/lip_sync.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

// VRChat's own, on every client.
constexpr const char* kUserFaceTracking = "UserFaceTracking";

State weighing(const std::string& name, std::vector<SetWeight> weights) {
    State state{name, nothing()};
    state.setWeights = std::move(weights);
    return state;
}

// A behaviour may be ignored just after loading, as Tracking Control is.
Layer reapplying(Layer layer) {
    for (State& state : layer.states) {
        if (!state.setWeights.empty()) {
            state.transitions.push_back(after(kReapplySeconds, state.name));
        }
    }
    return layer;
}

Layer faceSetLayer(const NativeSharing& sharing) {
    State off =
        weighing("Off", {{kFaceSet, 0, kYieldFadeSeconds}, {kOwnLidsSet, 1, kYieldFadeSeconds}});
    State on = weighing("On", {{kFaceSet, 1, kYieldFadeSeconds},
                               {kOwnLidsSet, sharing.replacesLids ? 0.F : 1.F, kYieldFadeSeconds}});
    addTransitions(off, on.name, {{whenFaceIs(FaceOwner::Tracking)}}, kDwellSeconds);
    addTransitions(on, off.name, {{whenNotShowing()}}, kDwellSeconds);
    return reapplying({"Facewire Native Face", {off, on}});
}

// Tracking Control would stop the tracked mouth along with the visemes, so these have a set.
Layer mouthSetLayer(const gestures::GestureFaces& faces, const NativeSharing& sharing) {
    const auto mouth = [&](const std::string& name, float opening, float seconds, float visemes) {
        State state = weighing(name, {{kOpeningSet, opening, seconds}});
        if (sharing.canStopVisemes) {
            state.setWeights.push_back({kVisemeSet, visemes, kVoiceTakesSeconds});
        }
        return state;
    };
    State off = mouth("Off", 0, kYieldFadeSeconds, 1);
    State silent = mouth("Silent", 1, kVoiceGivesSeconds, 1);
    State heard = mouth("Heard", 0, kVoiceTakesSeconds, 1);
    State pause{"Pause", nothing()};
    State tracked = mouth("Tracked", 1, kYieldFadeSeconds, 0);

    addTransitions(off, silent.name, {{whenFaceIs(FaceOwner::Tracking)}}, kDwellSeconds);
    for (State* state : {&silent, &heard, &pause, &tracked}) {
        addTransitions(*state, off.name, {{whenNotShowing()}}, kDwellSeconds);
        if (sharing.canStopVisemes && state != &tracked) {
            addTransitions(*state, tracked.name,
                           {{isFalse(parameter::kLipSync), isLow(parameter::kNativeFreesMouth)}},
                           kDwellSeconds);
        }
    }
    addTransitions(tracked, silent.name,
                   {{isTrue(parameter::kLipSync)}, {isHigh(parameter::kNativeFreesMouth)}},
                   kDwellSeconds);

    Alternatives whenHeard{{whenVoiceIsLoud()}, {whenVisemeShows(faces)}};
    if (sharing.menuKeepsBoth) {
        whenHeard = andAlso(whenHeard, {isFalse(parameter::kLipSync)});
        addTransitions(heard, silent.name, {{isTrue(parameter::kLipSync)}}, kDwellSeconds);
    }
    if (sharing.hasLipSync) {
        addTransitions(silent, heard.name, whenHeard, kDwellSeconds);
    }
    addTransitions(heard, pause.name, {whenSilent(faces)}, 0);
    addTransitions(pause, heard.name, whenHeard, kDwellSeconds);
    pause.transitions.push_back(after(kVoiceKeepsSeconds, silent.name));
    return reapplying({"Facewire Native Mouth", {off, silent, heard, pause, tracked}});
}

}  // namespace

Layer senderLayer() {
    const auto sender = [](const std::string& name, float isActive) {
        State state{name, nothing()};
        state.driver = {{std::string(parameter::kActive), ValueType::Bool, isActive}};
        return state;
    };
    State none = sender("None", 0);
    State sending = sender("Sending", 1);
    addTransitions(none, sending.name, {{isTrue(kUserFaceTracking)}}, kDwellSeconds);
    addTransitions(sending, none.name, {{isFalse(kUserFaceTracking)}}, kDwellSeconds);
    return {"Facewire Sender", {none, sending}};
}

std::vector<Layer> setLayers(const gestures::GestureFaces& faces, const NativeSharing& sharing) {
    return {faceSetLayer(sharing), mouthSetLayer(faces, sharing)};
}

}  // namespace facewire::avatar
