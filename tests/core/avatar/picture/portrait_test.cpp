#include "core/avatar/picture/portrait.h"

#include <gtest/gtest.h>

#include "core/avatar/picture/painter.h"

namespace facewire::test {
namespace {

constexpr std::uint32_t kHeadBone = 1;
constexpr std::uint32_t kHipsBone = 2;
constexpr int kPortraitSide = 60;

// A figure of plain cards that face along z.
class Figure : public testing::Test {
protected:
    Figure() { model.nodes = {{"Root"}, {"Head"}, {"Hips"}}; }

    // Its mesh is named by its number.
    Material& addCard(const Vec3& middle, float half, const Vec3& colour, std::uint32_t bone) {
        constexpr std::uint32_t kSide = 5;
        model.meshes.push_back({std::to_string(model.meshes.size()), {}});
        geometry.shapesOfMesh.emplace_back();
        Surface& surface = model.surfaces.emplace_back(Surface{
            model.nodes.size(), static_cast<std::uint32_t>(geometry.points.size()), kSide * kSide});
        model.nodes.push_back({"Card"});
        for (std::uint32_t point = 0; point < kSide * kSide; ++point) {
            const auto along = [&](std::uint32_t step) {
                return half * (static_cast<float>(step) / 2 - 1);
            };
            geometry.points.push_back(middle + Vec3{along(point % kSide), along(point / kSide), 0});
            surface.influences.push_back({point, bone, 1});
            if (point % kSide > 0 && point >= kSide) {
                surface.triangles.push_back({{point, point - 1, point - kSide}});
                surface.triangles.push_back({{point - 1, point - kSide - 1, point - kSide}});
            }
        }
        return surface.materials.emplace_back(Material{.name = "Card", .colour = colour});
    }

    picture::Image draw(const picture::Camera& camera = {}) {
        model.geometry = geometry;
        std::vector<Phrase> notes;
        return picture::Painter().paint(
            makePuppet(model, study, picture::ImageReader(), notes), {},
            {kPortraitSide, kPortraitSide, false, true, camera, {0, 0}});
    }

    // Of the picture's width, in its middle row.
    double shareOfRed(const picture::Camera& camera = {}) {
        const picture::Image image = draw(camera);
        const auto row = std::span(image.pixels).subspan(image.pixels.size() / 2, kPortraitSide);
        const auto isRed = [](std::uint32_t pixel) {
            return (pixel & 0xff0000U) > 0x800000 && (pixel & 0xff00U) < 0x2000;
        };
        return static_cast<double>(std::ranges::count_if(row, isRed)) / kPortraitSide;
    }

    std::uint32_t middlePixel() {
        return draw().pixels.at(kPortraitSide * (kPortraitSide + 1) / 2);
    }

    void addStandingBody() {
        addCard({0, 0.75F, 0}, 0.75F, {0, 1, 0}, kHipsBone);
        model.nodes[kHeadBone].place = {0, 1.5F, 0};
        addCard({0, 1.6F, 0}, 0.1F, {1, 0, 0}, kHeadBone);
    }

    Model model;
    ModelGeometry geometry;
    ModelStudy study;
};

TEST_F(Figure, AHeadIsFramedByItsBoneWhereTheShapesWouldShowItSmall) {
    addStandingBody();
    EXPECT_NEAR(shareOfRed(), 0.75, 0.05) << "no shapes show where the face is";
    study.place = {Placement::moved({0, -1.55F, 0}), 0.04F, 0.05F, 0};
    EXPECT_NEAR(shareOfRed(), 0.1 / (3.45 * 0.04), 0.05);
    study.place->unit = 0.15F;
    EXPECT_NEAR(shareOfRed(), 0.75, 0.05);
}

TEST_F(Figure, OneOnFourLegsIsSeenFromTheFront) {
    addCard({0, 0.2F, -0.8F}, 0.2F, {0, 1, 0}, kHipsBone);
    model.nodes[kHeadBone].place = {0, 0.35F, 0.4F};
    addCard({0, 0.4F, 0.5F}, 0.1F, {1, 0, 0}, kHeadBone);
    EXPECT_NEAR(shareOfRed(), 0.75, 0.05);
}

TEST_F(Figure, APetIsLeftOut) {
    addStandingBody();
    addCard({0, 1.6F, 0.1F}, 0.2F, {0, 1, 0}, kHipsBone);
    EXPECT_EQ(shareOfRed(), 0);
    study.followerMeshes = {"2"};
    EXPECT_GT(shareOfRed(), 0.7);
}

TEST_F(Figure, TheCameraZoomsAndTurns) {
    addStandingBody();
    EXPECT_NEAR(shareOfRed({.zoom = 0.8F}), 0.6, 0.05);
    EXPECT_NEAR(shareOfRed({.turn = 60}), 0.375, 0.05);
}

TEST_F(Figure, WhatBlendsIsDrawnInItsQueuesOrderAndNotBehindTheSkin) {
    addStandingBody();
    const auto addVeil = [&](float depth, const Vec3& colour, float queue) {
        Material& material = addCard({0, 1.6F, depth}, 0.1F, colour, kHeadBone);
        material.blend = Material::Blend::Mix;
        material.opacity = 0.9F;
        material.queue = queue;
    };
    const std::uint32_t skin = middlePixel();
    addVeil(-0.01F, {0, 0, 1}, 3005);
    EXPECT_EQ(middlePixel(), skin);
    addVeil(0, {0, 1, 0}, 3001);
    addVeil(0, {0, 0, 1}, 3000);
    EXPECT_GT(middlePixel() & 0xff00U, 0xb000U);
    EXPECT_LT(middlePixel() & 0xffU, 0x30U);
}

TEST_F(Figure, ABlushWhoseTextureIsMissingDoesNotCoverTheFace) {
    addStandingBody();
    Material& blush = addCard({0, 1.6F, 0.001F}, 0.1F, {0, 0, 1}, kHeadBone);
    blush.blend = Material::Blend::Mix;
    blush.image = {"gone.png"};
    EXPECT_GT(shareOfRed(), 0.7);
}

}  // namespace
}  // namespace facewire::test
