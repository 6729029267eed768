#pragma once

#include "core/live/health/self_check/read_back.h"

namespace facewire {

enum class Answer { Yes, Nothing, OtherSide, SomethingElse };

// One step of the test pattern, and what the user should see in a mirror.
struct CheckQuestion {
    Phrase text;
    std::optional<Weights> pose;  // Without one, each shape moves in turn.
    bool hasSide = false;
    bool goesByEyeBones = false;
    std::optional<Answer> answer{};
};

// Only of what that route can move.
std::vector<CheckQuestion> questionsFor(const RouteChoice& route);

Phrase wordsOf(Answer answer);

// `readBack` tells a fault of the link from one of the avatar.
CheckResult judgeAnswers(const std::vector<CheckQuestion>& questions, Verdict readBack);

}  // namespace facewire
