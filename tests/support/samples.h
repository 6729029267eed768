#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"

// Real recordings, models and Unity files by other people, which docs/development/samples.md
// describes.
namespace facewire::test {

// The path of one, such as "takes/a_speech.csv". If it is missing, the running test ends here and
// is reported as skipped.
Path sample(std::string_view name);

bool hasSample(std::string_view name);

// The names in tests/samples.txt that start with `prefix`.
std::vector<std::string> listedSamples(std::string_view prefix = "");

// For benchmarks, which have no test to skip. If any is missing, it prints that figures are left
// out.
bool checkForSamples();

}  // namespace facewire::test
