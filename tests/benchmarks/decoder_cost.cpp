// What the exported decoder costs a viewer, and what interpolated Ints would do to the face.

#include <algorithm>
#include <cmath>
#include <ctime>
#include <utility>

#include <fmt/format.h>

#include "core/avatar/passes.h"
#include "core/base/random.h"
#include "core/face/layouts/encoder.h"
#include "core/live/pipeline/viewer_model.h"
#include "tests/simulator/avatar.h"
#include "tests/support/made_project.h"
#include "tests/support/paths.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

// Microseconds a frame, from VRC School's benchmarks. Every layer is priced as a busy one, and a
// 1D tree of two clips comes to their 3.0.
constexpr double kLayerCost = 12.1;
constexpr double kClipInTreeCost = 1;
constexpr double kTree1DCost = 1;
constexpr double kOwnSmootherCost = 6.8;

struct Load {
    int layers = 0;
    int clips = 0;
    int trees = 0;

    double milliseconds() const {
        return (layers * kLayerCost + clips * kClipInTreeCost + trees * kTree1DCost) / 1000;
    }
};

// Children count whatever their weight.
void addTree(const simulator::Motion& tree, Load& load) {
    load.trees += tree.kind == simulator::Motion::Kind::Line ? 1 : 0;
    for (const simulator::Motion& child : tree.children) {
        load.clips += child.clip ? 1 : 0;
        addTree(child, load);
    }
}

Load viewersLoad(const Path& package) {
    simulator::Avatar viewer(
        loadPrefab(simulator::importPackage(package), simulator::Tool::ModularAvatar),
        {.local = false});
    viewer.receive("Facewire/Active", true);
    viewer.run(3);
    Load load;
    for (const simulator::Animator* animator : {&viewer.fx(), &viewer.additive()}) {
        for (const simulator::Layer& layer : animator->controller().layers) {
            if (layer.name.starts_with("Facewire")) {
                ++load.layers;
                addTree(animator->stateOf(layer).motion, load);
            }
        }
    }
    return load;
}

void printCosts(const LayoutStore& layouts, const Path& package) {
    fmt::print(
        "| Decoder | Layers | Clips in trees | Viewer, ms | Export, CPU s | Package, kB |\n"
        "|---|---|---|---|---|---|\n");
    const TempDir folder;
    struct Row {
        const char* name;
        const char* layout;
        std::string model{};
    };
    std::vector<Row> rows{
        {"fine", "fine"},
        {"classic", "classic"},
        {"a recipe of 14 moves", "fine", utf8(folder.write("face.glb", glb(madeFace())))},
        {"that recipe and gestures", "fine", utf8(MadeProject().writeTo(folder))}};
    if (constexpr const char* kHimiko = "avatars/himiko/hp220718Quest_FX.prefab";
        hasSample(kHimiko)) {
        rows.push_back({"Himiko", "fine", utf8(sample(kHimiko))});
    }
    for (const auto& [name, layout, model] : rows) {
        for (const bool head : {false, true}) {
            AvatarSettings settings;
            settings.layout = layout;
            settings.model = model;
            settings.head = head;
            const std::clock_t start = std::clock();
            exportAvatar(exportOptions(settings, layouts), {package}, layouts);
            const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            const Load load = viewersLoad(package);
            fmt::print("| {}{} | {} | {} | {:.3f} | {:.2f} | {} |\n", name,
                       head ? " with head" : "", load.layers, load.clips, load.milliseconds(),
                       seconds, std::filesystem::file_size(package) / 1000);
        }
    }
    fmt::print("\nBaselines: a layer a shape {:.3f} ms, a smoother a shape {:.3f} ms.\n",
               kShapeCount * kLayerCost / 1000, kShapeCount * kOwnSmootherCost / 1000);
}

constexpr int kFrameRate = 60;
constexpr std::size_t kFramesPerSync = 6;

// The viewer's faces, when each synced Int takes `lerpFrames` to sweep to its new value.
std::vector<Weights> viewersFaces(const Layout& layout, const std::vector<Weights>& faces,
                                  double lerpFrames) {
    Encoder encoder(layout);
    ViewerModel viewer(layout, {}, kFrameRate);
    PackedFace from = encoder.encode(faces.front());
    PackedFace to = from;
    std::vector<Weights> shown;
    for (std::size_t frame = 0; frame < faces.size(); ++frame) {
        const PackedFace sent = encoder.encode(faces[frame]);
        if (frame % kFramesPerSync == 0) {
            from = std::exchange(to, sent);
        }
        const double done =
            std::min(1.0, static_cast<double>(frame % kFramesPerSync + 1) / lerpFrames);
        PipelineOutput output;
        output.time = static_cast<double>(frame) / kFrameRate;
        for (std::size_t index = 0; index < kIntCount; ++index) {
            output.packed[index] = std::lround(from[index] + done * (to[index] - from[index]));
        }
        shown.push_back(viewer.advance(output).weights);
    }
    return shown;
}

// In points, at the delay that fits best.
double alignedError(const std::vector<Weights>& truth, const std::vector<Weights>& shown) {
    constexpr std::size_t kLongestDelay = 20;
    double least = 1;
    for (std::size_t delay = 0; delay <= kLongestDelay; ++delay) {
        double sum = 0;
        for (std::size_t frame = kLongestDelay; frame < truth.size(); ++frame) {
            for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
                sum += std::pow(shown[frame][shape] - truth[frame - delay][shape], 2);
            }
        }
        least = std::min(least,
                         sum / static_cast<double>((truth.size() - kLongestDelay) * kShapeCount));
    }
    return 100 * std::sqrt(least);
}

Layout shuffled(Layout layout) {
    Random random(1);
    for (PoseTable& table : layout.tables) {
        const auto row = [&](std::size_t number) {
            return table.weights.begin() +
                   static_cast<std::ptrdiff_t>(number * table.shapes.size());
        };
        for (std::size_t number = kPoseCount - 1; number > 1; --number) {
            const std::size_t other = 1 + random.below(number - 1);
            std::swap_ranges(row(number), row(number + 1), row(other));
        }
    }
    return layout;
}

void printInterpolation(const LayoutStore& layouts) {
    const auto people = samplePeople();
    fmt::print("\nA viewer's RMS error in points at 10 Hz, mean of {} people\n\n", people.size());
    fmt::print("| Layout | Not interpolated | Over 0.05 s | Over 0.1 s |\n|---|---|---|---|\n");
    const Layout fine = layouts.find("fine");
    for (const auto& [name, layout] :
         {std::pair("fine", fine), std::pair("fine, poses shuffled", shuffled(fine)),
          std::pair("classic", layouts.find("classic"))}) {
        fmt::print("| {} |", name);
        for (const double lerpFrames : {1, 3, 6}) {
            double sum = 0;
            for (const std::vector<Weights>& faces : people) {
                sum += alignedError(faces, viewersFaces(layout, faces, lerpFrames));
            }
            fmt::print(" {:.1f} |", sum / static_cast<double>(people.size()));
        }
        fmt::print("\n");
    }
}

}  // namespace
}  // namespace facewire::test

int main() {
    using namespace facewire;
    const test::TempDir folder;
    const LayoutStore layouts({folder.path()});
    test::printCosts(layouts, folder / "face.unitypackage");
    if (test::checkForSamples()) {
        test::printInterpolation(layouts);
    }
}
