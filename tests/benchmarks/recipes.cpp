// What it takes to export a large model, and how closely other players see a recipe's shapes.
#include <cmath>

#include <fmt/format.h>

#include "core/avatar/passes.h"
#include "core/base/random.h"
#include "core/face/layouts/encoder.h"
#include "tests/benchmarks/usage.h"
#include "tests/support/made_face.h"
#include "tests/support/paths.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

constexpr int kDetail = 189;  // A grid of this many vertices a side has 70,688 triangles.
constexpr std::size_t kShapes = 500;

// The further shapes are the face's own at other strengths. Dense ones also stir every vertex.
TestModel largeModel(bool dense) {
    TestModel model = madeFace(kDetail);
    TestNode& mesh = model[0];
    const std::size_t own = mesh.shapes.size();
    Random random(1);
    while (mesh.shapes.size() < kShapes) {
        const auto strength = static_cast<float>(random.uniform(0.2, 0.8));
        Offsets offsets;
        for (std::uint32_t vertex = 0; dense && vertex < mesh.points.size(); ++vertex) {
            offsets.push_back({vertex, {0, 0, 0.0005F * strength}});
        }
        for (const Offset& offset : mesh.offsets[mesh.shapes.size() % own]) {
            (dense ? offsets[offset.vertex] : offsets.emplace_back()) =
                Offset{offset.vertex, offset.by * strength};
        }
        mesh.shapes.push_back(fmt::format("Key {}", mesh.shapes.size()));
        mesh.offsets.push_back(std::move(offsets));
    }
    return model;
}

// A process of its own writes the model, since a child's peak memory starts at its parent's.
void writeModel(const Path& file, bool dense, std::string (*write)(const TestModel&)) {
    if (fork() == 0) {
        writeFileAtomically(file, write(largeModel(dense)));
        _exit(0);
    }
    wait(nullptr);
}

void printExport(const std::string& title, const TempDir& dir, const Arguments& more) {
    Arguments arguments{utf8(programDir() / "facewire-cli"), "export",   "-o",
                        utf8(dir / "face.unitypackage"),     "--config", utf8(dir.path())};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const rusage usage = usageOf(arguments);
    fmt::print("| {} | {:.2f} s | {:.0f} MB |\n", title,
               seconds(usage.ru_utime) + seconds(usage.ru_stime),
               static_cast<double>(usage.ru_maxrss) / 1024);
}

void printExports() {
    const TempDir dir;
    fmt::print("| Export | CPU | Peak memory |\n|---|---|---|\n");
    printExport("No model (the baseline)", dir, {});
    const auto row = [&](const char* title, bool dense, std::string (*write)(const TestModel&)) {
        writeModel(dir / "model", dense, write);
        printExport(
            fmt::format("{}, {} MB", title, std::filesystem::file_size(dir / "model") >> 20U), dir,
            {"--model", utf8(dir / "model")});
    };
    const auto asBinaryFbx = [](const TestModel& model) { return binaryFbx(model, 7400); };
    row("Binary FBX", false, asBinaryFbx);
    row("ASCII FBX", false, asciiFbx);
    row("GLB", false, [](const TestModel& model) { return glb(model); });
    row("Binary FBX in which the shapes move every vertex", true, asBinaryFbx);
}

// In points, over the shapes that the layout shows.
double errorOn(const std::vector<Weights>& faces, const Layout& layout) {
    Encoder encoder(layout);
    const std::vector<std::size_t> shapes = layout.shownShapes();
    double sum = 0;
    for (const Weights& face : faces) {
        const Weights exact = layout.recipe ? layout.recipe->valuesFor(face) : face;
        const Weights shown = decode(layout, encoder.encode(exact));
        for (const std::size_t shape : shapes) {
            sum += std::pow(shown[shape] - exact[shape], 2);
        }
    }
    return 100 * std::sqrt(sum / static_cast<double>(faces.size() * shapes.size()));
}

void printErrors() {
    const TempDir dir;
    const auto people = samplePeople();
    fmt::print(
        "\n| Model | Moves | Bits | RMS error of each person, in points |\n|---|---|---|---|\n");
    for (const Path& model :
         {Path(), sample("avatars/himiko/FBX/hp220718FullMesh.fbx"),
          sample("avatars/shapell/shapell.fbx"), sample("avatars/godette.vrm"),
          dir.write("made face.glb", glb(madeFace())), sample("avatars/FT_SRanipal_Debug.fbx")}) {
        for (const bool head : {false, true}) {
            AvatarSettings settings;
            settings.head = head;
            settings.model = utf8(model);
            const Layout layout = exportOptions(settings, LayoutStore({dir.path()})).layout;
            fmt::print("| {}{} | {} | {} |",
                       model.empty() ? "None (the baseline)" : utf8(model.filename()),
                       head ? ", with the head" : "", layout.shownShapes().size(),
                       exportedSyncedBits(layout.tables.size(), layout.form, head));
            for (const std::vector<Weights>& faces : people) {
                fmt::print(" {:.2f}", errorOn(faces, layout));
            }
            fmt::print(" |\n");
        }
    }
}

}  // namespace
}  // namespace facewire::test

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a failure.
int main() {
    facewire::test::printExports();
    if (facewire::test::checkForSamples()) {
        facewire::test::printErrors();
    }
}
