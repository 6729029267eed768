#pragma once

#include <string_view>
#include <vector>

#include "core/live/in/takes/take.h"

// The real recordings. As with sample(), a missing one skips the test.
namespace facewire::test {

// Each letter is one person.
inline constexpr std::string_view kSampleSources = "abcd";

// By its name without ".csv", such as "a_speech".
Take sampleTake(std::string_view name);

// All takes of one source, in the order of their names.
std::vector<Take> sampleTakesOf(char source);

// The people of whom there is talk. In spite of its name, "a_speech" has none.
inline constexpr std::string_view kSampleTalkers = "cg";

// One person's talk as one take, at 60 frames a second.
Take sampleTalkOf(char talker);

// That of all of them.
Take allSampleTalk();

// The weights of the tracked rows.
std::vector<Weights> trackedFaces(const Take& take);

// The faces of six people: the sources a to d, then the iFacialMocap and the Live Link capture.
std::vector<std::vector<Weights>> samplePeople();

}  // namespace facewire::test
