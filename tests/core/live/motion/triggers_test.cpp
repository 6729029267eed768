// The triggers on real people. The times of their faces were read off plots of the takes.
#include <gmock/gmock.h>

#include "core/live/in/takes/take_reader.h"
#include "core/live/pipeline/render.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using Onsets = std::map<std::size_t, std::vector<double>>;

// When each trigger of a feeling comes on, in seconds of the take.
Onsets onsetsIn(const Take& take, const std::vector<std::string>& settings = {}) {
    Onsets onsets;
    std::array<bool, kTriggerNames.size()> before{};
    renderOutputs(playTake(take, false), setupWith(settings), 1, [&](const PipelineOutput& output) {
        for (std::size_t index = trigger::Laugh; index < before.size(); ++index) {
            if (output.triggered[index] && !before[index]) {
                onsets[index].push_back(output.time);
            }
        }
        before = output.triggered;
    });
    return onsets;
}

// Person g also holds the brows up or down through whole words, as signers do.
TEST(FeelingTriggers, AreNotSetOffByRealTalk) {
    EXPECT_EQ(onsetsIn(allSampleTalk()), Onsets());
    for (const std::string& name : listedSamples("talk/")) {
        EXPECT_EQ(onsetsIn(readTake(sample(name))), Onsets()) << name;
    }
    EXPECT_EQ(onsetsIn(sampleTake("a_speech")), Onsets());
    EXPECT_EQ(onsetsIn(sampleTake("a_neutral")), Onsets());
}

TEST(FeelingTriggers, AreSetOffByRealFaces) {
    struct Moment {
        const char* take;
        trigger::Index face;
        double from;
        double to;
    };
    const std::vector<Moment> moments{
        {"a_range", trigger::Laugh, 18.5, 19.6},       {"c_expressive", trigger::Laugh, 12.6, 14},
        {"c_expressive", trigger::Surprise, 14, 15.3}, {"c_expressive", trigger::Frown, 15.4, 17.5},
        {"c_expressive", trigger::Wink, 17.5, 18.5},   {"b_range_1", trigger::Surprise, 4, 6.5},
        {"b_range_1", trigger::Frown, 14.8, 16.8},     {"b_range_1", trigger::Laugh, 60.5, 62.4},
        {"b_range_2", trigger::Frown, 6, 8.3},         {"b_range_2", trigger::Wink, 86.5, 88},
        {"b_range_2", trigger::Wink, 90.6, 92},        {"b_range_2", trigger::Surprise, 95.5, 98.2},
        {"b_range_2", trigger::Laugh, 107, 111.5}};
    std::map<std::string, Onsets> byTake;
    for (const auto& [take, face, from, to] : moments) {
        if (!byTake.contains(take)) {
            byTake[take] = onsetsIn(sampleTake(take));
        }
        EXPECT_THAT(byTake[take][face],
                    testing::Contains(testing::AllOf(testing::Gt(from), testing::Lt(to))))
            << kTriggerNames[face] << " in " << take;
    }
    EXPECT_THAT(byTake["b_range_1"][trigger::Wink], testing::IsEmpty()) << "it has only blinks";
}

TEST(FeelingTriggers, TellOneFaceFromAnother) {
    using namespace shape;
    const std::vector<std::pair<Face, std::vector<std::size_t>>> faces{
        {faceWith({{MouthSmileLeft, 0.9}, {MouthSmileRight, 0.9}}), {}},
        {faceWith({{JawOpen, 1}}), {}},
        {faceWith({{EyeBlinkLeft, 1}, {EyeBlinkRight, 1}}), {}},
        {faceWith({{MouthSmileLeft, 0.9},
                   {MouthSmileRight, 0.9},
                   {JawOpen, 0.4},
                   {BrowDownLeft, 0.7},
                   {BrowDownRight, 0.7}}),
         {trigger::Laugh}},
        {faceWith({{BrowDownLeft, 0.8}, {BrowDownRight, 0.8}}), {trigger::Frown}},
        {faceWith({{MouthFrownLeft, 0.8}, {MouthFrownRight, 0.8}}), {trigger::Frown}},
        {faceWith({{EyeWideLeft, 0.8}, {EyeWideRight, 0.8}, {BrowInnerUp, 0.8}}),
         {trigger::Surprise}},
        {faceWith({{EyeBlinkLeft, 0.9}, {BrowDownLeft, 0.9}, {BrowDownRight, 0.7}}),
         {trigger::Wink}}};
    for (const auto& [face, expected] : faces) {
        std::vector<std::size_t> setOff;
        for (const auto& entry : onsetsIn(makeTake(2.5, 60, [&](double time) {
                 FaceFrame frame{face};
                 frame.face.weights[EyeLookUpLeft] =
                     static_cast<float>(0.02 + 0.01 * std::sin(time));
                 return frame;
             }))) {
            setOff.push_back(entry.first);
        }
        EXPECT_EQ(setOff, expected);
    }
}

}  // namespace
}  // namespace facewire::test
