#include "core/live/pipeline/face_parts.h"

#include "core/face/layouts/lip_sync.h"

namespace facewire {
namespace {

constexpr double kSwitchSeconds = 0.3;
constexpr double kHybridTakesSeconds = 0.12;

// The voice keeps the mouth through the pauses between words.
constexpr double kLongestPause = 0.5;

}  // namespace

void FaceParts::apply(double now, OutputSettings::LipSync lipSync, bool voiceIsHeard,
                      PipelineOutput& output) {
    using LipSync = OutputSettings::LipSync;
    using Mouth = PipelineOutput::Mouth;
    if (voiceIsHeard) {
        voiceHeardAt_ = now;
    }
    const bool isHybrid = voiceCanShare_ && (menu_.hybrid || lipSync == LipSync::Hybrid);
    const bool speaks = isHybrid && now - voiceHeardAt_ < kLongestPause;
    output.eyesAreOff = menu_.eyesOff;
    output.lipSyncIsAuto = lipSync == LipSync::Auto;
    output.voiceIsHeard = voiceIsHeard;
    output.mouth = menu_.mouthOff || lipSync == LipSync::Voice ? Mouth::Voice
                   : speaks                                    ? Mouth::HybridSpeaking
                   : isHybrid                                  ? Mouth::HybridSilent
                                                               : Mouth::Tracked;

    const float eyes = 1 - eyes_.follow(now, menu_.eyesOff, kSwitchSeconds);
    const float mouth = 1 - mouth_.follow(now, output.mouth == Mouth::Voice, kSwitchSeconds);
    const float opening =
        1 - opening_.follow(now, speaks, speaks ? kHybridTakesSeconds : kSwitchSeconds);
    output.leftToLipSync = {};
    if (eyes * mouth * opening == 1) {
        return;
    }
    const Weights whole = output.face.weights;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        const FacePart part = partOf(channel);
        output.face.channel(channel) *= part == FacePart::Eyes    ? eyes
                                        : part == FacePart::Mouth ? mouth
                                                                  : 1;
    }
    output.reading.lipGap *= mouth * opening;
    for (const std::size_t index : kOpeningShapes) {
        output.face.weights[index] *= opening;
    }
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        output.leftToLipSync[index] =
            partOf(index) == FacePart::Mouth ? whole[index] - output.face.weights[index] : 0;
    }
}

}  // namespace facewire
