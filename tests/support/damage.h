#pragma once

#include <string>
#include <vector>

#include "core/base/random.h"
#include "core/base/user_error.h"
#include "tests/support/paths.h"

namespace facewire::test {

// Gives `read` the path of each file `runs` times, with three bytes changed at random, and counts
// the UserErrors. Any other failure goes on to the test.
template <typename Read>
int refusalsOfDamaged(const std::vector<std::string>& files, int runs, Read read) {
    Random random(52);
    const TempDir folder;
    int refused = 0;
    for (const std::string& file : files) {
        for (int run = 0; run < runs; ++run) {
            std::string damaged = file;
            for (int flip = 0; flip < 3; ++flip) {
                damaged[random.below(damaged.size())] = static_cast<char>(random.next());
            }
            const Path path = folder.write("damaged", damaged);
            try {
                read(path);
            } catch (const UserError&) {
                ++refused;
            }
        }
    }
    return refused;
}

}  // namespace facewire::test
