#include "core/avatar/write/decoder/voice_layer.h"

#include "core/avatar/write/decoder/gesture_layers.h"
#include "core/face/layouts/lip_sync.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

constexpr const char* kVoice = "Voice";

// A fade cannot be interrupted, so the next word waits this long at most.
constexpr float kTakenFadeSeconds = 0.1F;

AnimatorMotion openingClip(std::string name, std::vector<Keyframe> keys) {
    return play(
        {std::move(name), {{Curve::Target::Parameter, "", kTrackedOpening, std::move(keys)}}});
}

Condition whenNoVisemeShows(const gestures::GestureFaces& faces) {
    return atMost(gestures::kVisemeParameter, 0, faces.visemeIsFloat);
}

}  // namespace

Condition whenVisemeShows(const gestures::GestureFaces& faces) {
    return atLeast(gestures::kVisemeParameter, 1, faces.visemeIsFloat);
}

Condition whenVoiceIsLoud() {
    return greater(kVoice, kHeardVoice);
}

Condition whenVoiceIsQuiet() {
    return less(kVoice, kHeardVoice);
}

Conditions whenSilent(const gestures::GestureFaces& faces) {
    return {whenNoVisemeShows(faces), whenVoiceIsQuiet()};
}

Layer voiceLayer(const gestures::GestureFaces& faces, bool menuKeepsBoth) {
    Conditions mayYield{isFalse(kMouthTaken)};
    Alternatives mayNotYield{{isTrue(kMouthTaken)}};
    if (menuKeepsBoth) {
        mayYield.push_back(isFalse(parameter::kLipSync));
        mayNotYield.push_back({isTrue(parameter::kLipSync)});
    }

    // Under a gesture that may have turned lip sync off, only a viseme proves that it plays.
    Conditions loud{whenVoiceIsLoud()};
    Alternatives silent{whenSilent(faces)};
    for (const int number : gesturesThatStopLipSync(faces)) {
        loud.push_back(differs(kGesture, static_cast<float>(number)));
        silent.push_back({whenNoVisemeShows(faces), equals(kGesture, static_cast<float>(number))});
    }
    const Alternatives heard = andAlso({loud, {whenVisemeShows(faces)}}, mayYield);

    State tracked{"Tracked", openingClip("Opening Tracked", {{0, 1}})};
    addTransitions(tracked, "Heard", heard, kVoiceTakesSeconds);

    State speaking{"Heard", openingClip("Opening Left to the Voice", {{0, 0}})};
    addTransitions(speaking, "Tracked", mayNotYield, kTakenFadeSeconds);
    addTransitions(speaking, "Pause", silent, 0);

    // A clip stays at its last key, so this is also the wait for the next word.
    State pause{"Pause",
                openingClip("Opening Given Back", {{0, 0},
                                                   {kVoiceKeepsSeconds, 0},
                                                   {kVoiceKeepsSeconds + kVoiceGivesSeconds, 1}})};
    addTransitions(pause, "Tracked", mayNotYield, kTakenFadeSeconds);
    addTransitions(pause, "Heard", heard, kVoiceTakesSeconds);
    return {"Facewire Voice", {tracked, speaking, pause}};
}

}  // namespace facewire::avatar
