#include "core/avatar/write/decoder/face_emo.h"

namespace facewire::avatar {
namespace {

// An Int that goes on numbering the wanted face during the bypass. The resting face of any set of
// expressions but the first is above 0 too, so the hands must also be asked.
constexpr const char* kEmote = "SYNC_EM_EMOTE";
constexpr const char* kEmoteLock = "CN_EMOTE_LOCK_ENABLE";

}  // namespace

Alternatives whenFaceEmoExpresses(const std::string& prefix, const gestures::GestureFaces& faces) {
    Alternatives asked{{isTrue(prefix + kEmoteLock)}};
    for (std::size_t hand = 0; hand < 2; ++hand) {
        asked.push_back(
            {atLeast(gestures::kHandParameters.at(hand), 1, faces.handIsFloat.at(hand))});
    }
    return andAlso(asked, {greater(prefix + kEmote, 0)});
}

Alternatives whenFaceEmoRests(const std::string& prefix, const gestures::GestureFaces& faces) {
    Conditions unasked{isFalse(prefix + kEmoteLock)};
    for (std::size_t hand = 0; hand < 2; ++hand) {
        unasked.push_back(
            atMost(gestures::kHandParameters.at(hand), 0, faces.handIsFloat.at(hand)));
    }
    return {{equals(prefix + kEmote, 0)}, unasked};
}

}  // namespace facewire::avatar
