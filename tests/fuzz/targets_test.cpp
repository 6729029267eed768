#include "tests/fuzz/targets.h"

#include <gtest/gtest.h>

#include "core/base/random.h"

namespace facewire::test {
namespace {

// Seeds that a parser refused would leave the fuzzer at its front door.
TEST(FuzzTargets, AcceptTheirSeedsAndSurviveDamageToThem) {
    Random random(52);
    for (const FuzzTarget& target : allFuzzTargets()) {
        int refused = 0;
        for (const std::string& seed : target.seeds) {
            EXPECT_TRUE(target.accepts(seed)) << target.name << ": " << seed.substr(0, 80);
            for (int round = 0; round < 40; ++round) {
                std::string damaged = seed;
                damaged[random.below(seed.size())] = static_cast<char>(random.next());
                damaged.resize(round % 4 == 0 ? random.below(seed.size()) : seed.size());
                refused += target.accepts(damaged) ? 0 : 1;
            }
        }
        EXPECT_GT(refused, 0) << target.name;
    }
}

}  // namespace
}  // namespace facewire::test
