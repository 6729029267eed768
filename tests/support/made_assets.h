#pragma once

#include "tests/support/made_project.h"

// More of Unity's files: whole objects, meshes and packages. Places are in Unity's own space, where
// x is that of a made model turned round.
namespace facewire::test {

inline constexpr std::int64_t kMeshId = 4300000;

// A GameObject, and a Transform with the next id. `parent` is a Transform.
std::string madeObject(std::int64_t id, const std::string& name, std::int64_t parent = 0,
                       const Vec3& position = {}, bool isActive = true);

// What stands in a file for an object of an instance.
std::string madeStripped(int classId, std::int64_t id, std::int64_t source, std::int64_t instance);

std::string madeRenderer(std::int64_t id, std::int64_t gameObject, const std::string& mesh,
                         const std::string& otherFields = "");

// With nothing set. SDK2's script is -1122756102.
std::string madeDescriptor(std::int64_t id, std::int64_t gameObject,
                           std::int64_t script = 542108242);

// A Mesh object whose vertices all follow one bone, bound 1.5 m up. Its first is red.
std::string madeMesh(const TestNode& mesh, std::int64_t id = kMeshId);

// Mia.prefab as UniVRM writes it, with Face.asset at "Face" below a bone "Head", and the
// expressions Joy and Smug, which have the shapes face_joy and half of mouth_smile.
MadeProject madeVrmPrefab(const TestNode& face);

// A GLB that says it is a VRM.
std::string madeVrm(const TestModel& model);

using PackageEntries = std::vector<std::pair<std::string, std::string>>;

PackageEntries entriesOf(const MadeProject& project);
std::string tarOf(const PackageEntries& entries);
std::string madePackage(const PackageEntries& entries);

}  // namespace facewire::test
