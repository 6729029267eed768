#include "tests/support/samples.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <gtest/gtest.h>

#include "core/base/text.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

Path pathOf(std::string_view name) {
    if (const char* chosen = std::getenv("FACEWIRE_SAMPLES")) {
        return Path(chosen) / name;
    }
    const Path fetched = sourceDir() / "samples" / name;
    return std::filesystem::exists(fetched) ? fetched
                                            : sourceDir().parent_path() / "shared/samples" / name;
}

void reportSkip(std::string_view name) {
    GTEST_SKIP() << "needs the sample " << name << ": see docs/development/samples.md";
}

}  // namespace

Path sample(std::string_view name) {
    if (!hasSample(name)) {
        reportSkip(name);
        // GoogleTest takes this for a result that has been reported already.
        throw testing::AssertionException(
            {testing::TestPartResult::kSkip, __FILE__, __LINE__, "A sample is missing."});
    }
    return pathOf(name);
}

bool hasSample(std::string_view name) {
    return std::filesystem::exists(pathOf(name));
}

std::vector<std::string> listedSamples(std::string_view prefix) {
    std::vector<std::string> names;
    const std::string list = readFile(sourceDir() / "tests" / "samples.txt");
    for (std::string_view rest = list; !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        if (!line.starts_with('#') && line.starts_with(prefix)) {
            names.emplace_back(takeUntil(line, ' '));
        }
    }
    return names;
}

bool checkForSamples() {
    const bool areHere = std::ranges::all_of(listedSamples(), hasSample);
    if (!areHere) {
        std::puts("Figures that need the samples are skipped: see docs/development/samples.md.");
    }
    return areHere;
}

}  // namespace facewire::test
