#include "tests/audience/watching.h"

#include "core/avatar/passes.h"
#include "core/base/random.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/routes/decoder_route.h"
#include "core/live/pipeline/render.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

simulator::Prefab prefabIn(const Path& package) {
    return loadPrefab(simulator::importPackage(package), simulator::Tool::ModularAvatar);
}

// A recipe's move is read back from the first of its blendshapes.
Weights shownOn(const simulator::Avatar& avatar, const Layout& layout) {
    Weights values{};
    for (const std::size_t index : layout.shownShapes()) {
        const ShapeTarget target = layout.recipe
                                       ? layout.recipe->moves[index].shapes.front()
                                       : ShapeTarget{"Body", std::string(kShapeNames[index])};
        values[index] = avatar.blendshape(target.mesh, target.shape) / target.weight;
    }
    return values;
}

void sync(const Performance& performance, const Uploaded& upload, double time,
          simulator::Avatar& viewer) {
    const std::vector<float>& values = performance.sent.at(
        std::min(performance.sent.size() - 1, static_cast<std::size_t>(time * kRenderRate + 1e-6)));
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::string& name = performance.names[index];
        if (upload.prefab.parameters.at(name).type == simulator::Type::Int) {
            viewer.receive(name, static_cast<int>(values[index]));
        } else {
            viewer.receive(name, values[index] != 0);
        }
    }
}

}  // namespace

Track weightsOf(const Take& take) {
    Track track;
    for (const TakeRow& row : take) {
        track.push_back(row.frame.face.weights);
    }
    return track;
}

Uploaded uploadOf(const AvatarSettings& settings) {
    const TempDir folder;
    const LayoutStore layouts({folder.path()});
    const ExportOptions options = exportOptions(settings, layouts);
    exportAvatar(options, {folder / "package"}, layouts);
    return {options.layout, prefabIn(folder / "package")};
}

Uploaded earlierUpload() {
    return {fineLayout(),
            prefabIn(sourceDir() / "tests/reliability/stored/fine-with-head.unitypackage")};
}

Performance perform(const Take& take, const Uploaded& upload,
                    const std::vector<std::string>& settings) {
    Performance performance;
    std::vector<std::string> untouched = kUnfiltered;
    untouched.insert(untouched.end(), {"blink.complete=false", "blink.mode=never"});
    performance.real = weightsOf(rendered(take, setupWith(untouched)));

    Setup setup = setupWith(settings);
    setup.layout = std::make_shared<const Layout>(upload.layout);
    DecoderRoute route(upload.layout);
    renderOutputs(playTake(take, false), setup, 1, [&](const PipelineOutput& output) {
        performance.wearer.push_back(upload.layout.recipe ? output.moves : output.face.weights);
        performance.names.clear();
        std::vector<float>& sent = performance.sent.emplace_back();
        for (const Message& message : route.messages(output, {})) {
            const std::string name = message.address.substr(kParameterPrefix.size());
            const auto declared = upload.prefab.parameters.find(name);
            if (declared != upload.prefab.parameters.end() && declared->second.synced) {
                const int* number = std::get_if<int>(&message.value);
                performance.names.push_back(name);
                sent.push_back(number != nullptr
                                   ? static_cast<float>(*number)
                                   : static_cast<float>(std::get<bool>(message.value)));
            }
        }
    });
    performance.real.resize(performance.wearer.size(), performance.real.back());
    return performance;
}

Track watch(const Performance& performance, const Uploaded& upload, const Seat& seat) {
    return watch(performance, upload, seat,
                 [&](const simulator::Avatar& avatar) { return shownOn(avatar, upload.layout); });
}

Track watch(const Performance& performance, const Uploaded& upload, const Seat& seat,
            const std::function<Weights(const simulator::Avatar&)>& read) {
    simulator::Avatar viewer(upload.prefab, {.local = false});
    Random random(1);
    Track track(static_cast<std::size_t>(seat.joinsAt * kRenderRate));
    double nextSync = seat.joinsAt;
    Weights before{};
    for (int frame = 0; track.size() < performance.sent.size(); ++frame) {
        const double now = seat.joinsAt + static_cast<double>(frame) / seat.frameRate;
        while (nextSync <= now + 1e-6) {
            sync(performance, upload, nextSync, viewer);
            nextSync += random.uniform(1 - seat.jitter, 1 + seat.jitter) / seat.syncRate;
        }
        viewer.step(1.F / static_cast<float>(seat.frameRate));
        const Weights shown = read(viewer);
        // From the viewer's frames to the track's.
        while (static_cast<double>(track.size()) / kRenderRate <= now + 1e-6) {
            const double ago = now - static_cast<double>(track.size()) / kRenderRate;
            Weights& row = track.emplace_back();
            for (std::size_t index = 0; index < kShapeCount; ++index) {
                row[index] = std::lerp(shown[index], before[index],
                                       static_cast<float>(ago * seat.frameRate));
            }
        }
        before = shown;
    }
    track.resize(performance.sent.size());
    return track;
}

}  // namespace facewire::test
