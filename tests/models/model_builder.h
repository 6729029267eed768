#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Small but complete model files, which other readers accept too.
namespace facewire::test {

inline constexpr int kTopLevel = -1;

struct TestNode {
    enum class Kind { Empty, Mesh, WeightedBone };

    std::string name;
    Kind kind = Kind::Empty;
    std::vector<std::string> shapes{};
    int parent = kTopLevel;
};
using TestModel = std::vector<TestNode>;

std::string binaryFbx(const TestModel& model, std::uint32_t version);
std::string asciiFbx(const TestModel& model);

enum class TargetNames { OnMesh, OnPrimitives, Absent };
std::string glb(const TestModel& model, TargetNames place = TargetNames::OnMesh);
std::string glbOfJson(std::string json);

}  // namespace facewire::test
