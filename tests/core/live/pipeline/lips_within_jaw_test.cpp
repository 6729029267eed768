#include <gtest/gtest.h>

#include "core/base/random.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/calibration/capture.h"
#include "core/live/pipeline/pipeline.h"
#include "core/live/pipeline/render.h"
#include "core/settings/catalogue.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"

namespace facewire::test {
namespace {

using namespace shape;

// In what the routes read: the face, and the decoder's Ints.
void expectLipsWithinJaw(const Take& take, const Setup& setup) {
    std::size_t next = 0;
    int beyond = 0;
    renderOutputs(
        [&] { return next < take.size() ? std::optional(take[next++]) : std::nullopt; }, setup, 1,
        [&](const PipelineOutput& output) {
            for (const Weights& face :
                 {output.face.weights, output.synced, decode(*setup.layout, output.packed)}) {
                beyond += face[MouthClose] > face[JawOpen] ? 1 : 0;
            }
        });
    EXPECT_EQ(beyond, 0);
}

TEST(LipsWithinJaw, WhateverTheTrackerTheTuningAndTheLayout) {
    Random random(1);
    const Take take = makeTake(4, 30, [&](double time) {
        const auto jaw = static_cast<float>(0.3 + 0.3 * std::sin(5 * time));
        return FaceFrame{faceWith({{JawOpen, jaw}, {MouthClose, jaw * random.uniform(0.7, 1.4)}})};
    });
    for (const char* setting : {"avatar.layout=fine", "avatar.layout=classic",
                                "shape.mouthClose.gain=3", "shape.jawOpen.limit=0.2"}) {
        SCOPED_TRACE(setting);
        expectLipsWithinJaw(take, setupWith({setting}));
    }
}

TEST(LipsWithinJaw, InARecipeThatHasBothAndAWeakerJaw) {
    Recipe recipe;
    recipe.moves = {{.name = "jawOpen", .does = Feature::Jaw, .from = {{{JawOpen, 1}}}},
                    {.name = "mouthClose", .does = Feature::Lips, .from = {{{MouthClose, 1}}}}};
    PoseTable table{"Mouth", {0, 1}, {}};
    for (int jaw = 0; jaw < 16; ++jaw) {
        for (int lips = 0; lips < 16; ++lips) {
            table.weights.push_back(static_cast<float>(jaw) / 15);
            table.weights.push_back(static_cast<float>(lips) / 16);
        }
    }
    auto setup = setupWith({"strength.mouth=0.5"});
    setup.layout =
        std::make_shared<Layout>(Layout{"own", {table}, DecoderForm::PoseLookup, recipe});
    Pipeline pipeline(setup, 1);
    float mostClosed = 0;
    for (int frame = 0; frame < 120; ++frame) {
        const double now = frame / 60.;
        const auto chewing = static_cast<float>(0.4 + 0.4 * std::sin(8 * now));
        pipeline.receive(now, {faceWith({{JawOpen, chewing}, {MouthClose, chewing}})});
        const PipelineOutput& output = pipeline.advance(now);
        for (const Weights& moves : {output.moves, decode(*setup.layout, output.packed)}) {
            ASSERT_LE(moves[1], moves[0]) << frame;
            mostClosed = std::max(mostClosed, moves[1]);
        }
    }
    EXPECT_GT(mostClosed, 0.3);
}

TEST(LipsWithinJaw, ACalibratedRangeNeitherSealsTheLipsNorPartsThem) {
    for (const char* peak : {"calibration.mouthClose.peak=0.4", "calibration.jawOpen.peak=0.5"}) {
        const auto gapOf = [peak](float closing) {
            const FaceFrame frame{faceWith({{JawOpen, 0.4}, {MouthClose, closing}})};
            const Take take = makeTake(0.5, 60, [&](double /*time*/) { return frame; });
            const Weights face = rendered(take, setupWith({peak})).back().frame.face.weights;
            return face[JawOpen] - face[MouthClose];
        };
        EXPECT_GT(gapOf(0.2F), 0.19) << peak;
        EXPECT_EQ(gapOf(0.4F), 0) << peak;
    }
}

TEST(LipsWithinJaw, AfterARealRangeWithNoRestingFace) {
    auto setup = setupWith();
    applyValues(captureRange(sampleTake("a_range"), setup.settings.calibration).values,
                setup.settings);
    expectLipsWithinJaw(sampleTake("a_speech"), setup);
}

}  // namespace
}  // namespace facewire::test
