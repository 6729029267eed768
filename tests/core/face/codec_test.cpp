#include <algorithm>
#include <cmath>
#include <limits>

#include <gtest/gtest.h>

#include "core/avatar/fitting/face_variations.h"
#include "core/base/random.h"
#include "core/face/layouts/encoder.h"
#include "core/face/layouts/fidelity.h"
#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"
#include "tests/core/face/layout_promises.h"
#include "tests/support/sample_takes.h"

namespace facewire {
namespace {

using namespace shape;
using test::largestDifference;
using test::weightsWith;

Weights throughFine(const Weights& face) {
    static const Encoder encoder(fineLayout());
    return decode(fineLayout(), encoder.nearest(face));
}

TEST(ClassicLayout, PacksThePublishedExample) {
    const Weights face =
        weightsWith({{EyeLookOutLeft, 0.99F}, {EyeLookInLeft, 0.66F}, {EyeLookDownLeft, 0.33F}});
    EXPECT_EQ(Encoder(classicLayout()).nearest(face), PackedFace{228});
    EXPECT_EQ(decode(classicLayout(), {228}), face);
    EXPECT_EQ(classicLayout().tables[11].parameter, "PerfectSyncValue11");
}

TEST(ClassicLayout, CarriesTheMeanOfBothSidesInASharedField) {
    for (const Index left : {EyeLookUpLeft, EyeWideLeft, BrowOuterUpLeft, MouthLowerDownLeft}) {
        const std::size_t right = mirroredShape(left);
        const PackedFace packed =
            Encoder(classicLayout()).nearest(weightsWith({{left, 1}, {right, 0.3F}}));
        EXPECT_EQ(decode(classicLayout(), packed), weightsWith({{left, 0.66F}, {right, 0.66F}}));
    }
}

TEST(StockLayouts, DriveEachShapeFromOneTable) {
    for (const Layout* layout : {&classicLayout(), &fineLayout()}) {
        std::array<int, kShapeCount> uses{};
        for (const PoseTable& table : layout->tables) {
            for (const std::size_t index : table.shapes) {
                ++uses[index];
            }
        }
        EXPECT_EQ(std::ranges::count(uses, 1), kShapeCount) << layout->id;
    }
}

// Exported avatars hold these tables. New tables need a new file beside them, not a new id here.
TEST(FineLayout, IsTheReleasedOne) {
    EXPECT_EQ(fineLayout().id, "89b50c4d");
    EXPECT_EQ(fineLayout().tables[11].parameter, "Facewire/89b50c4d/Face11");
}

TEST(FineLayout, KeepsThePromisesOfALayout) {
    test::expectPromisesKept(fineLayout());
}

TEST(FineLayout, ShowsCommonExpressions) {
    const auto even = [](const Weights& left) {
        Weights face{};
        std::ranges::transform(left, mirrored(left), face.begin(),
                               [](float one, float other) { return std::max(one, other); });
        return face;
    };
    const std::vector<Weights> expressions{
        even(weightsWith({{MouthSmileLeft, 0.9F},
                          {CheekSquintLeft, 0.5F},
                          {EyeSquintLeft, 0.4F},
                          {MouthDimpleLeft, 0.3F},
                          {JawOpen, 0.4F},
                          {MouthUpperUpLeft, 0.5F}})),
        even(weightsWith(
            {{BrowInnerUp, 1}, {BrowOuterUpLeft, 1}, {EyeWideLeft, 1}, {JawOpen, 0.8F}})),
        even(weightsWith({{BrowDownLeft, 0.9F}, {NoseSneerLeft, 0.7F}, {MouthFrownLeft, 0.6F}})),
        even(weightsWith({{BrowInnerUp, 0.8F}, {MouthFrownLeft, 0.8F}, {MouthShrugLower, 0.6F}})),
        weightsWith({{MouthPucker, 0.9F}, {MouthFunnel, 0.5F}, {JawOpen, 0.2F}}),
        weightsWith({{JawOpen, 0.5F}, {MouthClose, 0.5F}, {CheekPuff, 0.8F}}),
        weightsWith({{TongueOut, 1}, {JawOpen, 0.6F}, {EyeBlinkLeft, 1}, {CheekSquintLeft, 0.1F}}),
        weightsWith({{EyeLookInLeft, 0.7F},
                     {EyeLookOutRight, 0.7F},
                     {EyeLookUpLeft, 0.5F},
                     {EyeLookUpRight, 0.5F}}),
        weightsWith({{MouthLeft, 0.7F}, {JawLeft, 0.5F}, {MouthSmileLeft, 0.5F}}),
    };
    for (std::size_t index = 0; index < expressions.size(); ++index) {
        for (const Weights& face : {expressions[index], mirrored(expressions[index])}) {
            EXPECT_LE(largestDifference(throughFine(face), face), 0.12F) << "expression " << index;
        }
    }
}

TEST(FineLayout, KeepsAnEvenFaceEven) {
    for (const Weights& face : test::trackedFaces(test::sampleTake("c_expressive"))) {
        const Weights shown = throughFine(evenFace(face));
        ASSERT_LE(largestDifference(shown, mirrored(shown)), 0.1F);
    }
}

TEST(FineLayout, HasAFractionOfClassicsErrorOnRealFaces) {
    for (const char* name : {"a_speech", "c_expressive", "d_expressive"}) {
        const std::vector<Weights> faces = test::trackedFaces(test::sampleTake(name));
        EXPECT_LT(rmsError(faces, fineLayout()), 1.5) << name;
        EXPECT_GT(rmsError(faces, classicLayout()), 5 * rmsError(faces, fineLayout())) << name;
    }
}

TEST(Encoder, FindsWhatAFullSearchFinds) {
    const Encoder encoder(fineLayout());
    Random random(1);
    for (int run = 0; run < 20; ++run) {
        const Weights face = posedFace(random);
        const PackedFace packed = encoder.nearest(face);
        for (std::size_t index = 0; index < kIntCount; ++index) {
            const PoseTable& table = fineLayout().tables[index];
            std::array<double, kPoseCount> distances{};
            for (std::size_t cell = 0; cell < table.weights.size(); ++cell) {
                const float wanted = face[table.shapes[cell % table.shapes.size()]];
                distances[cell / table.shapes.size()] += std::pow(table.weights[cell] - wanted, 2);
            }
            EXPECT_NEAR(distances[packed[index]], std::ranges::min(distances), 1e-5);
        }
    }
}

TEST(Encoder, AddsUpTablesThatShareAShape) {
    std::vector<PoseTable> tables(kIntCount, {"", {JawOpen}, std::vector<float>(kPoseCount)});
    tables[0].weights[1] = 0.5F;
    tables[1].weights[1] = 0.5F;
    tables[1].weights[2] = 0.125F;
    const Layout layout = identifiedLayout(tables);
    EXPECT_EQ(Encoder(layout).nearest(weightsWith({{JawOpen, 0.625F}})), (PackedFace{1, 2}));
}

TEST(Encoder, TreatsImpossibleWeightsAsTheNearestPossible) {
    const Weights face = weightsWith(
        {{JawOpen, 7}, {MouthClose, std::numeric_limits<float>::quiet_NaN()}, {CheekPuff, -1}});
    EXPECT_EQ(throughFine(face), weightsWith({{JawOpen, 1}}));
}

TEST(Encoder, HoldsARestingFaceStill) {
    for (const Layout* layout : {&classicLayout(), &fineLayout()}) {
        Encoder encoder(*layout);
        Random random(2);
        Weights face{};
        const auto tremble = [&] {
            for (float& weight : face) {
                weight = static_cast<float>(0.165 + random.uniform(-0.002, 0.002));
            }
            return face;
        };
        const PackedFace first = encoder.encode(tremble());
        int flickers = 0;
        for (int frame = 0; frame < 300; ++frame) {
            ASSERT_EQ(encoder.encode(tremble()), first);
            flickers += encoder.nearest(face) != first ? 1 : 0;
        }
        EXPECT_GT(flickers, 0) << "the face must rest between poses for this to test anything";
    }
}

TEST(Encoder, NeverSticksVisibly) {
    Encoder encoder(fineLayout());
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        for (int step = -100; step <= 100; ++step) {
            const Weights face =
                weightsWith({{index, 1 - static_cast<float>(std::abs(step)) / 100}});
            const float error = largestDifference(decode(fineLayout(), encoder.encode(face)), face);
            ASSERT_LE(error, step == 0 ? 0.05F : 0.17F) << kShapeNames[index];
        }
        EXPECT_EQ(encoder.encode({}), PackedFace{});
    }
}

TEST(Encoder, ClosesTheLidsFullyAfterASlowBlink) {
    Encoder encoder(fineLayout());
    Weights shown{};
    for (int step = 0; step <= 200; ++step) {
        const float weight = static_cast<float>(step) / 200;
        const Weights face = weightsWith({{EyeBlinkLeft, weight}, {EyeBlinkRight, weight}});
        shown = decode(fineLayout(), encoder.encode(face));
    }
    EXPECT_EQ(shown, weightsWith({{EyeBlinkLeft, 1}, {EyeBlinkRight, 1}}));
}

TEST(Encoder, ForgetsOnReset) {
    Encoder encoder(classicLayout());
    const PackedFace held = encoder.encode(weightsWith({{JawOpen, 0.164F}}));
    EXPECT_EQ(encoder.encode(weightsWith({{JawOpen, 0.166F}})), held);
    encoder.reset();
    EXPECT_NE(encoder.encode(weightsWith({{JawOpen, 0.166F}})), held);
}

}  // namespace
}  // namespace facewire
