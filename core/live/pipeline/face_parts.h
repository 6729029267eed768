#pragma once

#include "core/live/motion/liveliness/fade.h"
#include "core/live/pipeline/feedback.h"
#include "core/live/pipeline/output.h"

namespace facewire {

// Takes the eyes, the mouth or only its opening away from tracking, and gives them back, smoothly.
class FaceParts {
public:
    void setMenu(const MenuSwitches& menu) { menu_ = menu; }

    // An avatar that cannot play visemes over a tracked mouth must keep its opening.
    void setVoiceCanShare(bool can) { voiceCanShare_ = can; }

    bool eyesAreOff() const { return menu_.eyesOff; }

    // Changes the output's face, and says there who has the mouth.
    void apply(double now, OutputSettings::LipSync lipSync, bool voiceIsHeard,
               PipelineOutput& output);

private:
    MenuSwitches menu_;
    bool voiceCanShare_ = true;
    double voiceHeardAt_ = -HUGE_VAL;
    Fade eyes_;
    Fade mouth_;
    Fade opening_;
};

}  // namespace facewire
