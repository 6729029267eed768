#include <algorithm>

#include <gmock/gmock.h>

#include "core/avatar/fitting/face_variations.h"
#include "core/avatar/fitting/personal_fit.h"
#include "core/avatar/fitting/table_fit.h"
#include "core/face/layouts/fidelity.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/stock_layouts.h"
#include "tests/core/face/layout_promises.h"
#include "tests/support/baseline_layouts.h"
#include "tests/support/checks.h"
#include "tests/support/sample_takes.h"
#include "tests/support/stock_fit.h"

namespace facewire {
namespace {

using namespace shape;
using test::weightsWith;
using testing::HasSubstr;

// A made-up person who moves between a few expressions of their own.
Faces performance(std::size_t count) {
    Random random(3);
    Faces expressions(4);
    for (Weights& expression : expressions) {
        expression = faceBetween({}, posedFace(random), 0.6F);
    }
    Faces faces(count);
    Weights face{};
    for (std::size_t row = 0; row < count; ++row) {
        face = faceBetween(face, expressions[row / 20 % expressions.size()], 0.15F);
        faces[row] = face;
    }
    return faces;
}

std::string refusal(const Faces& faces) {
    return test::errorOf([&] { fitPersonalLayout(faces, 1); });
}

TEST(TableFit, KeepsAnchorsAndSpreadsTheRestOverTheFaces) {
    Random random(1);
    Faces faces(5000);
    for (Weights& face : faces) {
        face[JawOpen] = static_cast<float>(random.uniform(0.5, 0.6));
    }
    const Faces anchors{{}, weightsWith({{JawOpen, 0.55F}})};
    const PoseTable table = fitTable({JawOpen}, anchors, faces, 5, random);
    ASSERT_EQ(table.weights.size(), kPoseCount);
    EXPECT_EQ(table.weights[0], 0);
    EXPECT_EQ(table.weights[1], 0.55F);
    std::vector<float> sorted = table.weights;
    std::ranges::sort(sorted);
    for (std::size_t number = 2; number < kPoseCount; ++number) {
        EXPECT_LT(sorted[number] - sorted[number - 1], 0.002F);
    }
}

TEST(TableFit, CopesWithFewerFacesThanPoses) {
    Random random(1);
    const PoseTable table = fitTable({JawOpen}, Faces(1), Faces(3), 5, random);
    EXPECT_EQ(table.weights, std::vector<float>(kPoseCount));
}

TEST(PoseOrder, SortsTheLevelsOfOneShape) {
    PoseTable table{"", {JawOpen}, {}};
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        table.weights.push_back(static_cast<float>(number * 77 % kPoseCount) / kPoseCount);
    }
    Random random(1);
    const PoseTable ordered = withPosesOrdered(table, stepsOf(performance(500), 100), 500, random);
    std::ranges::sort(table.weights);
    EXPECT_EQ(ordered.weights, table.weights);
}

TEST(FaceStatistics, CalibrationRemovesTheRestAndLimitsTheGain) {
    Faces faces(100, weightsWith({{JawOpen, 0.2F}, {CheekPuff, 0.1F}}));
    faces.resize(150, weightsWith({{JawOpen, 0.7F}, {CheekPuff, 0.2F}}));
    const Faces calibrated = withRestAndRangeRemoved(faces);
    EXPECT_EQ(calibrated.front(), Weights{});
    EXPECT_FLOAT_EQ(calibrated.back()[JawOpen], 1);
    EXPECT_FLOAT_EQ(calibrated.back()[CheekPuff], 0.25F);
}

TEST(StockFit, RepeatsExactly) {
    const std::vector<Faces> people{performance(100)};
    constexpr FitEffort kEffort{.faces = 1000, .rounds = 3, .orderAttempts = 20};
    EXPECT_EQ(test::fitStockLayout(people, kEffort).id, test::fitStockLayout(people, kEffort).id);
}

TEST(PersonalFit, BeatsStockOnItsOwnerAndKeepsThePromises) {
    std::vector<double> reports;
    const Faces faces = performance(2000);
    const PersonalFit fit =
        fitPersonalLayout(faces, 1, [&](double done) { reports.push_back(done); });

    EXPECT_LT(fit.personalError, 0.7 * fit.stockError);
    EXPECT_NEAR(rmsError(faces, fineLayout()), fit.stockError, 0.2 * fit.stockError);
    EXPECT_LT(rmsError(faces, fit.layout), 0.7 * fit.stockError);
    test::expectPromisesKept(fit.layout);
    EXPECT_TRUE(parseLayout(formatLayout(fit.layout), "") == fit.layout);
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    EXPECT_EQ(reports.back(), 1);
}

TEST(PersonalFit, SharpensSpeechAndStillShowsGrimacesItNeverSaw) {
    const Faces speech = test::trackedFaces(test::sampleTake("a_speech"));
    const PersonalFit fit = fitPersonalLayout(speech, 1);
    EXPECT_LT(fit.personalError, 0.75 * fit.stockError);
    const Faces grimaces = test::trackedFaces(test::sampleTake("c_expressive"));
    EXPECT_LT(rmsError(grimaces, fit.layout), 2.2);
}

TEST(PersonalFit, IsWithinItsTargetOnSpeechFromAnotherTake) {
    const Faces fitted = test::trackedFaces(test::sampleTake("a_range"));
    const Faces speech = test::trackedFaces(test::sampleTake("a_speech"));
    // The released tables have seen this speech, so the fit must not borrow from them.
    const Layout layout = fitPersonalLayout(fitted, 1, {}, test::stockLayoutWithout(0)).layout;
    EXPECT_LT(rmsError(speech, layout), 1.1);
    EXPECT_LT(rmsError(speech, layout), 0.9 * rmsError(speech, test::plainLayout(fitted)));
}

TEST(PersonalFit, RefusesTooLittle) {
    EXPECT_THAT(refusal({}), HasSubstr("too short"));
    EXPECT_THAT(refusal(performance(kMinFacesToFit - 1)), HasSubstr("Record about a minute"));
}

TEST(PersonalFit, RefusesAFaceThatOnlyBlinksAndTrembles) {
    Random random(1);
    Faces faces(3000);
    for (std::size_t row = 0; row < faces.size(); ++row) {
        for (float& weight : faces[row]) {
            weight = static_cast<float>(random.uniform(0.1, 0.14));
        }
        faces[row][EyeBlinkLeft] = faces[row][EyeBlinkRight] = row % 100 < 10 ? 1 : 0;
    }
    EXPECT_THAT(refusal(faces), HasSubstr("hardly moves"));
}

TEST(PersonalFit, RefusesARealRestingFace) {
    const Faces once = test::trackedFaces(test::sampleTake("a_neutral"));
    Faces twice = once;
    twice.insert(twice.end(), once.begin(), once.end());
    EXPECT_THAT(refusal(twice), HasSubstr("hardly moves"));
    EXPECT_THAT(refusal(withRestAndRangeRemoved(twice)), HasSubstr("hardly moves"));
}

TEST(PersonalFit, CanBeCancelled) {
    const Progress cancel = [](double done) {
        if (done > 0) {
            throw Cancelled();
        }
    };
    EXPECT_THROW(fitPersonalLayout(performance(1000), 1, cancel), Cancelled);
}

}  // namespace
}  // namespace facewire
