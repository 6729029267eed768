#include "tests/audience/exported.h"

#include <cmath>

#include "core/avatar/passes.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

simulator::AvatarOptions asViewer(simulator::AvatarOptions options) {
    options.local = false;
    return options;
}

}  // namespace

ExportOptions defaultOptions(const std::string& layout, bool head) {
    const TempDir config;
    AvatarSettings settings;
    settings.layout = layout;
    settings.head = head;
    return exportOptions(settings, LayoutStore({config.path()}));
}

simulator::Project exportedProject(const ExportOptions& options) {
    const TempDir folder;
    exportAvatar(options, {folder / "face.unitypackage"}, LayoutStore({folder.path()}));
    return simulator::importPackage(folder / "face.unitypackage");
}

simulator::Prefab exportedPrefab(const ExportOptions& options, simulator::Tool tool) {
    return simulator::loadPrefab(exportedProject(options), tool);
}

void replaceIn(simulator::File& file, const std::string& from, const std::string& to) {
    std::size_t at = file.content.find(from);
    if (at == std::string::npos) {
        throw std::logic_error(file.path + " does not have " + from);
    }
    for (; at != std::string::npos; at = file.content.find(from, at + to.size())) {
        file.content.replace(at, from.size(), to);
    }
}

void sendPoses(simulator::Avatar& avatar, const Layout& layout, const PackedFace& packed) {
    for (std::size_t index = 0; index < layout.tables.size(); ++index) {
        avatar.receive(layout.tables[index].parameter, int{packed[index]});
    }
}

simulator::OscValue asDeclared(const simulator::ExpressionParameter& parameter, double number) {
    switch (parameter.type) {
        case simulator::Type::Int:
            return static_cast<int>(number);
        case simulator::Type::Float:
            return static_cast<float>(number);
        default:
            return number != 0;
    }
}

Weights shownBy(const simulator::Avatar& avatar) {
    Weights weights{};
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        weights[shape] = avatar.blendshape("Body", std::string(kShapeNames[shape]));
    }
    return weights;
}

Room::Room(const simulator::Prefab& prefab, const simulator::AvatarOptions& options)
    : wearer(prefab, options), viewer(prefab, asViewer(options)) {}

void Room::run(double seconds) {
    for (const long end = frame + std::lround(seconds * 60); frame < end; ++frame) {
        if (appIsAlive && frame % 30 == 0) {
            wearer.receive("Facewire/Heartbeat", frame % 60 == 0);
        }
        if (frame % 6 == 0) {
            viewer.syncFrom(wearer);
        }
        wearer.step(1.0F / 60);
        viewer.step(1.0F / 60);
    }
}

void Room::startApp() {
    appIsAlive = true;
    wearer.receive("Facewire/Active", true);
}

}  // namespace facewire::test
