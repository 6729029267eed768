#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/avatar/read/models/geometry.h"

// Small but complete model files, which other readers accept too.
namespace facewire::test {

inline constexpr int kTopLevel = -1;

struct TestNode {
    enum class Kind { Empty, Mesh, WeightedBone };

    std::string name;
    Kind kind = Kind::Empty;
    std::vector<std::string> shapes{};
    int parent = kTopLevel;
    // Without points, a mesh is one triangle, and each shape moves its first corner.
    std::vector<Vec3> points{};
    std::vector<Offsets> offsets{};  // For each shape.
    int quarterTurnsAboutX = 0;
    Vec3 translation{};

    // Without them, the first three points make one. A texture covers x and y from 0 to 1.
    std::vector<std::array<std::uint32_t, 3>> triangles{};
    std::string texture{};
    std::optional<Vec3> pointColour{};

    // Only an FBX has these: for each point an earlier node, and more properties of this one.
    std::vector<int> boneOfPoint{};
    std::map<std::string, Vec3> fbxVectors{};
    std::map<std::string, int> fbxNumbers{};
};
using TestModel = std::vector<TestNode>;

// Arrays are deflated from version 7500 on.
std::string binaryFbx(const TestModel& model, std::uint32_t version);
std::string asciiFbx(const TestModel& model);

enum class TargetNames { OnMesh, OnPrimitives, Absent };
std::string glb(const TestModel& model, TargetNames place = TargetNames::OnMesh);
std::string glbOfJson(std::string json, const std::string& buffer = "");

}  // namespace facewire::test
