#pragma once

#include "core/avatar/read/models/model_reader.h"
#include "tests/audience/watching.h"

// How an avatar with vowels talks: its mesh, as another player sees it, against the person's lips.
namespace facewire::test {

// With its made shapes.
Model modelAsUploaded(const Path& file);

// For each row, the share of the avatar's "aa" that all its blendshapes together put on the mesh.
std::vector<float> openingSeen(const Performance& performance, const Uploaded& upload,
                               const Model& model, const Seat& seat = {});

struct TalkFigures {
    double syllable = 0;     // The median opening at the peaks of the person's syllables.
    double shut = 0;         // The opening that nine in ten rows with the lips together stay under.
    double correlation = 0;  // With the gap between the lips.
};

// From `start` seconds on, at the delay that fits best. `face` is as the phone sent it.
TalkFigures measureTalk(const Track& face, const std::vector<float>& opening, double start = 0);

// Stands for another person, whose mouth moves `size` times as far from a jaw that rests lower.
Take asAnotherTalker(Take take, float size, float restingJaw);

Take atHalfTheRate(const Take& take);

// The settings that the guide's calibration would give, from a resting face and the biggest ones.
std::vector<std::string> calibrationFrom(const Take& neutral, const Take& range);

}  // namespace facewire::test
