#include <gtest/gtest.h>

#include "core/base/random.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/calibration/capture.h"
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
