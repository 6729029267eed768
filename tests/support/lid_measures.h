#pragma once

#include <string>
#include <vector>

#include "core/live/in/takes/take.h"

// Hits and false blinks on real recordings. Nobody filmed these people for us, so the blinks are
// labelled by a rule that a model wrote and checked against plots of the recordings.
namespace facewire::test {

// When each natural blink is deepest. Unlike the product, the rule sees the frames that follow.
std::vector<double> labelledBlinks(const Take& take);

// The same movements from a tracker of that rate, which reads the lids `size` times as deep.
Take asOtherTracker(const Take& take, double rate, float size);

struct LidFigures {
    int blinks = 0;
    int shut = 0;
    int falseBlinks = 0;
    double delaySum = 0;  // From the deepest frame until the lids are shut. It can be negative.
    double dipSum = 0;    // Of eyeLookDown.

    // Adds what is `shown` of a recording, or of its copy by asOtherTracker().
    void add(const Take& recording, const Take& shown);
};

// Of people a to g, by name.
std::vector<std::pair<std::string, Take>> phoneRecordings();

}  // namespace facewire::test
