#include "core/avatar/making/vetting.h"

#include <gtest/gtest.h>

#include "core/avatar/making/mouth_sculptor.h"
#include "core/avatar/passes.h"
#include "tests/support/lipped_face.h"

namespace facewire::making {
namespace {

class MadeShapeFlaws : public testing::Test {
protected:
    // It moves the skin that lies within `reach` of a place, less and less.
    Field pull(const Vec3& place, float reach, const Vec3& by) const {
        Field field(head.places.size());
        for (std::size_t point = 0; point < field.size(); ++point) {
            if (lips.isSkin[head.points[point].island]) {
                field[point] = by * fade(length(head.places[point] - place) / reach);
            }
        }
        return field;
    }

    // It folds the cheek from a distance of about 0.35 on.
    Field cheekPull(float distance) const {
        return pull(lips.corner + Vec3{0.6F, 0, -0.25F}, 0.5F, {0, distance, 0});
    }

    const Model model = test::withTriangles(test::lippedFace());
    const OwnFace face = ownFaceOf(studyModel(model)).value();
    const Head head{model, face};
    const Field open = head.fieldOf(face.shapesOf(slot::Aa));
    const Lips lips = findLips(head, open, face).value();
    const Inspector inspector{head, &lips, open};
};

TEST_F(MadeShapeFlaws, TheLipsAreFoundWhereTheyAre) {
    const Placement toModel = face.toFace.inverse();
    EXPECT_NEAR(toModel.point(lips.middle).y, 1.4, 0.001);
    EXPECT_NEAR(toModel.point(lips.corner).x, 0.024, 0.003);
    EXPECT_NEAR(toModel.point(lips.nose).y, 1.435, 0.002);
}

TEST_F(MadeShapeFlaws, EachIsFound) {
    EXPECT_EQ(inspector.flawOf({cheekPull(0.2F)}), Flaw::None);
    EXPECT_EQ(inspector.flawOf({cheekPull(0.6F)}), Flaw::Fold);
    EXPECT_EQ(inspector.flawOf({pull(lips.nose, 0.3F, {0, 0, -0.15F})}), Flaw::CreasedNose);
    EXPECT_EQ(inspector.flawOf({pull(lips.middle, 0.7F, {0, 0, -0.25F})}), Flaw::TeethThroughSkin);
}

TEST_F(MadeShapeFlaws, OnlyLipsMayPart) {
    const Field lip = MouthSculptor(head, lips, open, face.eyeHeight).upperLipRaised();
    EXPECT_EQ(inspector.flawOf({lip}), Flaw::None);
    const Field neverOpens;
    EXPECT_EQ(Inspector(head, &lips, neverOpens).flawOf({lip}), Flaw::OpenSeam);
}

TEST_F(MadeShapeFlaws, WhatTheArtistFoldedIsNone) {
    EXPECT_EQ(inspector.flawOf({.made = cheekPull(0.6F), .whole = cheekPull(0.6F)}), Flaw::None);
}

TEST_F(MadeShapeFlaws, AShapeWithOneIsMadeSmallerOrDropped) {
    Vetting vetting(inspector);
    EXPECT_FALSE(vetting.offerOrLess(Group::Mood, {{"far", {cheekPull(2)}}}));
    EXPECT_TRUE(vetting.offerOrLess(Group::Mood, {{"near", {cheekPull(0.5F)}}}));
    EXPECT_FALSE(vetting.kept().contains("far"));
    EXPECT_LT(longestIn(vetting.kept().at("near")), 0.4F);
}

TEST_F(MadeShapeFlaws, ShapesThatFoldOnlyAllTogetherAreNotAllKept) {
    Vetting vetting(inspector);
    const Drafts third{{"third", {cheekPull(0.16F)}}};
    EXPECT_TRUE(vetting.offer(Group::Mood, third));
    EXPECT_TRUE(vetting.offer(Group::UpperLip, third));
    EXPECT_FALSE(vetting.offer(Group::LowerLip, third));
    EXPECT_TRUE(vetting.offer(Group::Mood, third));  // It never shows with the first.
}

}  // namespace
}  // namespace facewire::making
