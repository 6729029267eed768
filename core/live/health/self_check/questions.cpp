#include "core/live/health/self_check/questions.h"

#include <algorithm>

namespace facewire {

std::vector<CheckQuestion> questionsFor(const RouteChoice& route) {
    using namespace shape;
    const std::optional<Recipe>& recipe = route.layout->recipe;
    const bool hasRecipe = route.usesLayout() && recipe;
    std::vector<CheckQuestion> questions;
    const auto ask = [&](const Phrase& text, std::initializer_list<std::size_t> shapes) {
        Weights pose{};
        for (const std::size_t index : shapes) {
            pose.at(index) = 1;
        }
        const bool isGaze = pose[EyeLookOutLeft] > 0;
        const bool everyAvatarCan = isGaze || pose[EyeBlinkRight] > 0;
        if (everyAvatarCan ||
            (!route.isGazeAndBlinkOnly() && (!hasRecipe || recipe->follows(*shapes.begin())))) {
            questions.push_back({text, pose, pose != mirrored(pose), isGaze});
        }
    };
    ask(Phrase::tr("Do both of the avatar's eyes close fully?"), {EyeBlinkLeft, EyeBlinkRight});
    ask(Phrase::tr("Does it look to your left?"), {EyeLookOutLeft, EyeLookInRight});
    ask(Phrase::tr("Does it wink with the eye on your left?"), {EyeBlinkLeft});
    ask(Phrase::tr("Does its mouth open?"), {JawOpen});
    ask(Phrase::tr("Does it smile?"), {MouthSmileLeft, MouthSmileRight});
    ask(Phrase::tr("Do its brows rise?"), {BrowInnerUp, BrowOuterUpLeft, BrowOuterUpRight});
    if (!route.isGazeAndBlinkOnly()) {
        questions.push_back({Phrase::tr("Now each shape moves in turn, which takes up to a minute. "
                                        "Does the avatar move cleanly, with no flashes?"),
                             std::nullopt});
    }
    return questions;
}

Phrase wordsOf(Answer answer) {
    return std::array{Phrase::tr("Yes"), Phrase::tr("Nothing moves"), Phrase::tr("The other side"),
                      Phrase::tr("Something else")}
        .at(static_cast<std::size_t>(answer));
}

CheckResult judgeAnswers(const std::vector<CheckQuestion>& questions, Verdict readBack) {
    const auto anyIs = [&](const std::optional<Answer>& answer) {
        return std::ranges::count(questions, answer, &CheckQuestion::answer) > 0;
    };
    const auto faults = std::ranges::count_if(questions, [](const CheckQuestion& one) {
        return one.answer.value_or(Answer::Yes) != Answer::Yes;
    });
    if (faults == 0) {
        return anyIs(std::nullopt)
                   ? CheckResult{Verdict::Note, Phrase::tr("Not every question was answered.")}
                   : CheckResult{Verdict::Good, Phrase::tr("The avatar showed every move.")};
    }
    // VRChat moves the eye bones by itself, whatever is wrong with the avatar's shapes.
    if (std::ranges::all_of(questions, [](const CheckQuestion& one) {
            return one.goesByEyeBones || one.answer == Answer::Nothing;
        })) {
        return {
            Verdict::Broken, Phrase::tr("The avatar's face did not move."),
            readBack == Verdict::Good
                ? Phrase::tr("The values arrive, so look at the avatar. Turn on face tracking "
                             "in its menu. If it has Facewire's decoder, export from its "
                             "prefab and upload again.")
                : Phrase::tr("Turn on Options > OSC in VRChat, and choose Reset Config there.")};
    }
    return {Verdict::Broken,
            Phrase::tr("{0} of {1} moves looked wrong.").with(faults, questions.size()),
            anyIs(Answer::OtherSide)
                ? Phrase::tr("In a VRChat mirror, the sides should be as in a real one. If they "
                             "are not, please send us the report.")
                : Phrase::tr("Compare the avatar with the faces in Facewire's window, and please "
                             "send us the report.")};
}

}  // namespace facewire
