#include "core/avatar/write/decoder/status_layer.h"

#include "core/avatar/write/decoder/control_layers.h"
#include "core/avatar/write/decoder/face_emo.h"
#include "core/avatar/write/decoder/gesture_layers.h"
#include "core/avatar/write/decoder/voice_layer.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

// Each change of a gesture may overwrite it.
constexpr float kReapplyBesideGesturesSeconds = 0.2F;

// Long enough for FaceEmo to answer its bypass, and for a viseme that was caught to show.
constexpr float kAnswerSeconds = 0.15F;

// A viseme that outlasts the voice by this long is frozen.
constexpr float kFrozenAfterSeconds = 0.3F;

// The avatar's own gesture faces may obey it, and it may be a toggle in the user's menu.
constexpr const char* kExpressionsOff = "FacialExpressionsDisabled";
// Whether it was Facewire that set it.
constexpr const char* kSetExpressionsOff = "Facewire/Internal/SetExpressionsOff";

constexpr const char* kLipSyncState = "Lip Sync";
constexpr const char* kTakingMouth = "Taking the Mouth";
constexpr const char* kTrackedMouth = "Tracked Mouth";
constexpr const char* kAwaitingSilence = "Awaiting Silence";
constexpr const char* kWatchingViseme = "Watching a Viseme";
constexpr const char* kResuming = "Resuming";
constexpr const char* kStoodDown = "Stood Down";

std::string gestureName(std::size_t kind) {
    return "Gesture " + std::to_string(kind + 1);
}

std::string faceEmoName(std::size_t prefix) {
    return "FaceEmo " + std::to_string(prefix + 1);
}

// One of the first alternatives, and one of the others.
Alternatives bothOf(const Alternatives& first, const Alternatives& others) {
    Alternatives both;
    for (const Conditions& conditions : others) {
        std::ranges::move(andAlso(first, conditions), std::back_inserter(both));
    }
    return both;
}

void setExpressionsOff(State& state, bool isOff) {
    for (const char* parameter : {kExpressionsOff, kSetExpressionsOff}) {
        state.driver.push_back({parameter, ValueType::Bool, isOff ? 1.F : 0.F});
    }
}

class StatusBuilder {
public:
    StatusBuilder(const gestures::GestureFaces& faces, const Claims& claims)
        : faces_(faces), claims_(claims), kinds_(expressionKinds(faces)) {}

    Layer build() const {
        // Until Facewire first drives the face, it touches nothing that is the avatar's.
        State untouched{"Untouched", nothing()};
        addStarts(untouched);

        State stoodDown = announcing(kStoodDown, FaceOwner::Avatar, Control::Tracking);
        // Under VRCFury, the Animation that we set for a gesture is ours alone to undo.
        stoodDown.tracking.eyes = Control::Tracking;
        addStarts(stoodDown);

        std::vector<State> states{untouched, lipSync(), resuming(), stoodDown};
        if (claims_.mouth) {
            states.insert(states.end(),
                          {takingMouth(), trackedMouth(), awaitingSilence(), watchingViseme()});
        }
        // Gestures that are known are not switched off: they take turns with tracking.
        if (!faces_.hasExpressions()) {
            states.insert(states.end(), {starting(), ending()});
        }
        for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
            states.push_back(gesture(kind));
        }
        for (std::size_t prefix = 0; prefix < kFaceEmoPrefixes.size(); ++prefix) {
            states.push_back(faceEmo(prefix));
        }
        return {"Facewire Status", std::move(states)};
    }

private:
    State announcing(const std::string& name, FaceOwner owner, Control mouth) const {
        const bool isOurs = owner == FaceOwner::Tracking;
        State state{name, nothing()};
        state.driver = {{kDriving, ValueType::Int, static_cast<float>(owner)}};
        if (claims_.faceEmo) {
            state.driver.push_back({kFaceEmoBypass, ValueType::Bool, isOurs ? 1.F : 0.F});
        }
        if (isOurs) {
            state.tracking.eyes = Control::Tracking;
        }
        if (claims_.needsMouthOnTracking) {
            state.tracking.mouth = mouth;
        }
        if (claims_.mouth && mouth != Control::Unchanged) {
            state.tracking.mouth = mouth;
            state.driver.push_back(
                {kMouthTaken, ValueType::Bool, isOurs && mouth == Control::Animation ? 1.F : 0.F});
        }
        return state;
    }

    // The user's toggle is set only at a start and at an end.
    State starting() const {
        State state = announcing("Starting", FaceOwner::Tracking, Control::Unchanged);
        setExpressionsOff(state, true);
        addTransitions(state, kResuming, {{isTrue(kTrue)}}, kDwellSeconds);
        return state;
    }

    State ending() const {
        State state = announcing("Ending", FaceOwner::Avatar, Control::Unchanged);
        setExpressionsOff(state, false);
        addTransitions(state, kStoodDown, {{isTrue(kTrue)}}, kDwellSeconds);
        return state;
    }

    State driving(const std::string& name, Control mouth) const {
        State state = announcing(name, FaceOwner::Tracking, mouth);
        addEnds(state);
        addFaceEmo(state, {Conditions()});
        addGestures(state);
        return state;
    }

    // Animation freezes a viseme where it is, so the mouth is taken only in silence.
    State lipSync() const {
        State state = driving(kLipSyncState, Control::Tracking);
        if (claims_.mouth) {
            addTransitions(state, kTakingMouth,
                           andAlso({whenSilent(faces_)},
                                   {isFalse(parameter::kLipSync), isFalse(parameter::kMouthFree)}),
                           kDwellSeconds);
        }
        state.transitions.push_back(after(reapplySeconds(), kLipSyncState));
        return state;
    }

    State withMouth(const std::string& name, Control mouth) const {
        State state = driving(name, mouth);
        addTransitions(state, kLipSyncState,
                       {{isTrue(parameter::kLipSync)}, {isTrue(parameter::kMouthFree)}},
                       kDwellSeconds);
        return state;
    }

    // A word may start in the moment before VRChat acts.
    State takingMouth() const {
        State state = withMouth(kTakingMouth, Control::Animation);
        addTransitions(state, kLipSyncState, {{whenVisemeShows(faces_)}}, kDwellSeconds);
        state.transitions.push_back(after(kAnswerSeconds, kAwaitingSilence));
        return state;
    }

    State trackedMouth() const {
        State state = withMouth(kTrackedMouth, Control::Animation);
        state.transitions.push_back(after(reapplySeconds(), kAwaitingSilence));
        return state;
    }

    // Another layer may have given the mouth back meanwhile.
    State awaitingSilence() const {
        State state = withMouth(kAwaitingSilence, Control::Unchanged);
        addTransitions(state, kTrackedMouth, {whenSilent(faces_)}, kDwellSeconds);
        addTransitions(state, kWatchingViseme, {{whenVisemeShows(faces_), whenVoiceIsQuiet()}},
                       kDwellSeconds);
        state.transitions.push_back(after(reapplySeconds(), kAwaitingSilence));
        return state;
    }

    // Only lip sync can clear a frozen one.
    State watchingViseme() const {
        State state = withMouth(kWatchingViseme, Control::Unchanged);
        addTransitions(state, kAwaitingSilence, {whenSilent(faces_), {whenVoiceIsLoud()}},
                       kDwellSeconds);
        state.transitions.push_back(after(kFrozenAfterSeconds, kLipSyncState));
        return state;
    }

    // FaceEmo answers its bypass by stopping the eyes, which the next state undoes.
    State resuming() const {
        State state = driving(kResuming, Control::Tracking);
        state.transitions.push_back(after(kAnswerSeconds, kLipSyncState));
        return state;
    }

    // VRChat gets the eyes and the mouth as it would without Facewire.
    State gesture(std::size_t kind) const {
        const auto control = [](bool animates) {
            return animates ? Control::Animation : Control::Tracking;
        };
        State state = announcing(gestureName(kind), FaceOwner::Expression,
                                 control(kinds_[kind].animatesMouth));
        state.tracking.eyes = control(kinds_[kind].animatesEyes);
        addEnds(state);
        addFaceEmo(state, whenTrackingWins(faces_));
        addTransitions(state, kResuming, whenTrackingWins(faces_), kDwellSeconds);
        addGestures(state);
        return state;
    }

    // It lasts while the avatar's stock gestures have a face too, which the bypass would uncover.
    State faceEmo(std::size_t prefix) const {
        State state = announcing(faceEmoName(prefix), FaceOwner::Expression, Control::Tracking);
        addEnds(state);
        Alternatives rests = whenFaceEmoRests(kFaceEmoPrefixes.at(prefix), faces_);
        if (faces_.hasExpressions()) {
            rests = bothOf(rests, whenTrackingWins(faces_));
        }
        if (canHideFaceEmo()) {
            rests.push_back({isTrue(parameter::kTrackingWins)});
        }
        addTransitions(state, kResuming, rests, kDwellSeconds);
        return state;
    }

    void addStarts(State& state) const {
        if (!faces_.hasExpressions()) {
            addTransitions(state, "Starting", andAlso(whenDriving(), {isFalse(kExpressionsOff)}),
                           kDwellSeconds);
        }
        addTransitions(state, kResuming, whenDriving(), kDwellSeconds);
    }

    void addEnds(State& state) const {
        if (!faces_.hasExpressions()) {
            addTransitions(state, "Ending", andAlso(whenStoodDown(), {isTrue(kSetExpressionsOff)}),
                           kDwellSeconds);
        }
        addTransitions(state, kStoodDown, whenStoodDown(), kDwellSeconds);
    }

    void addFaceEmo(State& state, Alternatives when) const {
        if (canHideFaceEmo()) {
            when = andAlso(std::move(when), {isFalse(parameter::kTrackingWins)});
        }
        for (std::size_t prefix = 0; prefix < kFaceEmoPrefixes.size(); ++prefix) {
            addTransitions(state, faceEmoName(prefix),
                           bothOf(whenFaceEmoExpresses(kFaceEmoPrefixes.at(prefix), faces_), when),
                           kDwellSeconds);
        }
    }

    void addGestures(State& state) const {
        for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
            if (gestureName(kind) != state.name) {
                addTransitions(state, gestureName(kind),
                               andAlso({whenGestureWins(faces_)},
                                       {equals(kGesture, static_cast<float>(kind + 1))}),
                               kDwellSeconds);
            }
        }
    }

    // Whether the menu has Tracking Always Wins, and the bypass is ours to set.
    bool canHideFaceEmo() const { return claims_.faceEmo && faces_.hasExpressions(); }

    float reapplySeconds() const {
        return faces_.setsTracking ? kReapplyBesideGesturesSeconds : kReapplySeconds;
    }

    const gestures::GestureFaces& faces_;
    Claims claims_;
    std::vector<gestures::GestureFace> kinds_;
};

}  // namespace

Layer statusLayer(const gestures::GestureFaces& faces, const Claims& claims) {
    return StatusBuilder(faces, claims).build();
}

}  // namespace facewire::avatar
