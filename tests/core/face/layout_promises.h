#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>

#include <gtest/gtest.h>

#include "core/face/layouts/encoder.h"
#include "tests/support/faces.h"

namespace facewire::test {

inline Weights weightsWith(std::initializer_list<std::pair<std::size_t, float>> weights) {
    return faceWith(weights).weights;
}

// What docs/reference/layouts.md promises of the stock tables and of personal ones.
inline void expectPromisesKept(const Layout& layout) {
    using namespace shape;
    const Encoder encoder(layout);
    const auto shown = [&](const Weights& face) { return decode(layout, encoder.nearest(face)); };
    const auto errorOf = [&](const Weights& face) { return largestDifference(shown(face), face); };

    EXPECT_EQ(encoder.nearest({}), PackedFace{});
    EXPECT_EQ(decode(layout, {}), Weights{});
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        SCOPED_TRACE(kShapeNames[index]);
        const bool sideways =
            index == JawLeft || index == JawRight || index == MouthLeft || index == MouthRight;
        const std::size_t partner = sideways ? index : mirroredShape(index);
        for (int step = 1; step <= 80; ++step) {
            const float weight = static_cast<float>(step) / 80;
            ASSERT_LE(errorOf(weightsWith({{index, weight}})), step < 80 ? 0.13F : 0) << weight;
            ASSERT_LE(errorOf(weightsWith({{index, weight}, {partner, weight}})),
                      step < 80 ? 0.18F : 0)
                << weight;
        }
    }

    // Lids close on a busy face too.
    Weights face{};
    face.fill(0.3F);
    face[EyeWideLeft] = face[EyeWideRight] = 0;
    face[EyeBlinkLeft] = face[EyeBlinkRight] = 1;
    EXPECT_EQ(shown(face)[EyeBlinkLeft], 1);
    EXPECT_EQ(shown(face)[EyeBlinkRight], 1);
    for (const std::size_t other : {EyeBlinkRight, EyeWideRight}) {
        for (int step = 0; step <= 20; ++step) {
            const Weights wink =
                weightsWith({{EyeBlinkLeft, 1}, {other, static_cast<float>(step) / 20}});
            EXPECT_GE(shown(wink)[EyeBlinkLeft], 0.9F);
            EXPECT_GE(shown(mirrored(wink))[EyeBlinkRight], 0.9F);
            EXPECT_LE(std::max(errorOf(wink), errorOf(mirrored(wink))), 0.13F);
        }
    }
}

}  // namespace facewire::test
