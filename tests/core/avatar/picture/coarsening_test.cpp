#include "core/avatar/picture/coarsening.h"

#include <gtest/gtest.h>

#include "core/avatar/picture/painter.h"
#include "core/workflows/open_avatar.h"
#include "tests/support/made_face.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

TEST(Coarsening, LeavesADenseFaceAThirdOfItsTrianglesAndItsLooks) {
    const TempDir folder;
    const OpenedAvatar avatar = openAvatar(folder.write("dense.glb", glb(drawableFace(189))), {});
    picture::Puppet withCopies = avatar.puppet;
    picture::addCoarserCopies(withCopies);
    const picture::Puppet& coarse = picture::coarsestFor(withCopies, 240);
    EXPECT_EQ(&picture::coarsestFor(withCopies, 1000), &withCopies);
    EXPECT_LT(coarse.parts.at(0).triangles.size(), avatar.puppet.parts.at(0).triangles.size() / 3);

    const auto draw = [](const picture::Puppet& puppet, float jaw) {
        return picture::Painter()
            .paint(puppet, {{{{"Body", "vrc.v_aa"}, jaw}}, {0, 15}}, {240, 240})
            .pixels;
    };
    const auto differing = [](const std::vector<std::uint32_t>& one,
                              const std::vector<std::uint32_t>& other) {
        int count = 0;
        for (std::size_t index = 0; index < one.size(); ++index) {
            count += std::abs(static_cast<int>(one[index] & 255U) -
                              static_cast<int>(other[index] & 255U)) > 10
                         ? 1
                         : 0;
        }
        return count;
    };
    const auto open = draw(avatar.puppet, 1);
    EXPECT_LT(differing(open, draw(coarse, 1)), 240 * 240 / 50);
    EXPECT_GT(differing(open, draw(coarse, 0)), differing(open, draw(coarse, 1)) + 300);
}

}  // namespace
}  // namespace facewire::test
