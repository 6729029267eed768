#include "tests/support/sample_takes.h"

#include <array>
#include <string>

#include "core/takes/take_reader.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

constexpr std::array<std::string_view, 7> kTakeNames{
    "a_neutral", "a_range", "a_speech", "b_range_1", "b_range_2", "c_expressive", "d_expressive"};

}  // namespace

Take sampleTake(std::string_view name) {
    return readTake(samplesDir() / "takes" / (std::string(name) + ".csv"));
}

std::vector<Take> sampleTakesOf(char source) {
    std::vector<Take> takes;
    for (const std::string_view name : kTakeNames) {
        if (name.front() == source) {
            takes.push_back(sampleTake(name));
        }
    }
    return takes;
}

std::vector<Weights> trackedFaces(const Take& take) {
    std::vector<Weights> faces;
    for (const TakeRow& row : take) {
        if (row.frame.tracked) {
            faces.push_back(row.frame.face.weights);
        }
    }
    return faces;
}

}  // namespace facewire::test
