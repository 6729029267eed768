// Time and peak memory of opening and drawing large avatars, in each form that people keep them in.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "tests/benchmarks/usage.h"
#include "tests/support/made_assets.h"

using namespace facewire;
using namespace facewire::test;

namespace {

constexpr std::size_t kSceneBytes = 30'000'000;
constexpr int kSideOf70000Triangles = 189;
constexpr std::size_t kShapes = 500;

// The added shapes are the face's own once more, each a little weaker.
TestModel largeFace() {
    TestModel model = drawableFace(kSideOf70000Triangles);
    TestNode& face = model[0];
    for (std::size_t copy = 0; face.shapes.size() < kShapes; ++copy) {
        Offsets offsets = face.offsets[copy];
        for (Offset& offset : offsets) {
            offset.by = offset.by * 0.9F;
        }
        face.shapes.push_back(fmt::format("extra {}", copy));
        face.offsets.push_back(std::move(offsets));
    }
    return model;
}

// An avatar in a world of plain objects and of instances.
std::string largeScene() {
    std::string objects = instanceOf("Mia.prefab");
    const std::vector<Override> placed(10, {kModelRootTransform, "m_LocalPosition.x", "1"});
    for (std::int64_t id = 10'000; objects.size() < kSceneBytes; id += 10) {
        objects += madeObject(id, "Tree") + madeObject(id + 2, "Branch", id + 1) +
                   instanceOf("Mia.fbx", placed, id + 4, id + 3);
    }
    return unityFile(objects);
}

void writeInputs(const TempDir& plain, const TempDir& large, const TempDir& vrm) {
    MadeProject small;
    small.files["Stage.unity"] = largeScene();
    small.writeTo(plain);
    const TestModel face = largeFace();
    MadeProject project(face);
    project.files["Mia.fbx"] = binaryFbx(face, 7500);
    project.writeTo(large);
    large.write("Mia.unitypackage", madePackage(entriesOf(project)));
    large.write("Mia.vrm", madeVrm(face));
    madeVrmPrefab(face[0]).writeTo(vrm);
}

// The quickest of three, since a shared machine only ever adds time.
void measure(const char* what, const Path& largestFile, const Arguments& command) {
    double quickest = HUGE_VAL;
    long kilobytes = 0;
    for (int run = 0; run < 3; ++run) {
        const rusage usage = usageOf(command);
        quickest = std::min(quickest, seconds(usage.ru_utime) + seconds(usage.ru_stime));
        kilobytes = std::max(kilobytes, usage.ru_maxrss);
    }
    fmt::print("| {} | {:.1f} MB | {:.2f} s | {:.0f} MB |\n", what,
               static_cast<double>(stampOf(largestFile).size) / 1e6, quickest,
               static_cast<double>(kilobytes) / 1024);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a failure.
int main() {
    const TempDir plain;
    const TempDir large;
    const TempDir vrm;
    // A program's peak memory counts from that of its parent, so another process makes the files.
    if (fork() == 0) {
        writeInputs(plain, large, vrm);
        _exit(0);
    }
    wait(nullptr);

    const auto open = [&](const char* what, const Path& file, const Path& largestFile) {
        measure(what, largestFile,
                {utf8(programDir() / "facewire-cli"), "preview", "--model", utf8(file), "-o",
                 utf8(plain / "face.png"), "--config", utf8(plain / "config")});
    };
    const std::string prefab = "Assets/ミア/prefab/Mia.prefab";
    const std::string model = "Assets/ミア/fbx/Mia.fbx";
    const Path scene = plain / "Assets/ミア/unity/Stage.unity";
    fmt::print("| Avatar | Largest file | CPU | Peak memory |\n|---|---|---|---|\n");
    open("Baseline: a small prefab", plain / prefab, plain / model);
    open("The same in a large scene", scene, scene);
    open("Large, as a prefab of an FBX", large / prefab, large / model);
    open("Large, as a package", large / "Mia.unitypackage", large / "Mia.unitypackage");
    open("Large, as a VRM", large / "Mia.vrm", large / "Mia.vrm");
    open("Large, as UniVRM's prefab", vrm / prefab, vrm / "Assets/ミア/asset/Face.asset");
}
