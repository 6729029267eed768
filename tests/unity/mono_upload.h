#pragma once

#include <map>

#include "tests/simulator/native_face.h"
#include "tests/support/paths.h"
#include "tests/unity/imported_mesh.h"

namespace facewire::test {

struct BuiltAvatar {
    bool isStopped = false;
    std::vector<std::string> log;
    std::vector<UnityMesh> meshes;
    std::map<std::string, std::string> assets;  // Each mesh's file, by the mesh's path.
    simulator::DescriptorFields descriptor{};
};

// A build script, compiled with warnings as errors against StandIns.cs, and run under Mono.
class MonoUpload {
public:
    explicit MonoUpload(const std::string& script);

    // Some tools run the steps in Unity's play mode, and an upload then runs them again.
    // `descriptor` has the lines that Descriptors.cs reads.
    BuiltAvatar run(const std::string& data, const std::vector<UnityMesh>& meshes, int times = 1,
                    const std::string& descriptor = "") const;

    // Gives the project a package of that version.
    void install(const std::string& package, const std::string& version) const;

private:
    TempDir folder_;
};

}  // namespace facewire::test
