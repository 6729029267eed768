#pragma once

#include "tests/audience/watching.h"

// The figures of docs/reference/figures.md on what the audience sees.
namespace facewire::test {

struct SpeechFigures {
    double jawKept = 0;    // The share of the jaw's movement from 2 to 5 Hz, at its own best delay.
    double delay = 0;      // In seconds. It is the one that gives the least error.
    double error = 0;      // RMS in points of 100, lids apart.
    double roughness = 0;  // RMS second difference, as a share of the real face's.
};

// Of an avatar with ARKit's shapes. mouth.h measures one with vowels.
SpeechFigures measureSpeech(const Track& real, const Track& shown);

// The rows at which a natural blink is deepest: both lids fall by a quarter within 0.15 s to at
// least a half, and are halfway back within 0.25 s.
std::vector<std::size_t> naturalBlinks(const Take& rows);

// Of the left eye, by the moves of a blink or a wink.
std::vector<float> lidOf(const Layout& layout, const Track& track);

struct ShownBlinks {
    int count = 0;
    int shut = 0;        // Past 0.85.
    double seconds = 0;  // Past a half, in all.

    // Each blink has half a second to show.
    void add(const std::vector<std::size_t>& blinks, const std::vector<float>& lid);

    double shareShut() const { return static_cast<double>(shut) / count; }
    double meanSeconds() const { return seconds / count; }
};

// The take as a link delivers it that holds frames back for `shortest` to `longest` seconds, about
// twice a second.
Take stalled(Take take, double shortest, double longest, bool isRegular);

// The most by which a shape's step from one row to the next exceeds all that the clean link showed
// in the third of a second before.
float largestExtraStep(const Take& shown, const Take& clean, std::size_t shape);

}  // namespace facewire::test
