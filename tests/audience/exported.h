#pragma once

#include "core/avatar/export.h"
#include "core/face/shapes.h"
#include "tests/simulator/avatar.h"

// Exports, imports and drives an avatar.
namespace facewire::test {

// `layout` is "fine" or "classic".
ExportOptions defaultOptions(const std::string& layout, bool head = false);

simulator::Project exportedProject(const ExportOptions& options);
simulator::Prefab exportedPrefab(const ExportOptions& options,
                                 simulator::Tool tool = simulator::Tool::ModularAvatar);

// Replaces every `from` in the file. It is an error if there is none.
void replaceIn(simulator::File& file, const std::string& from, const std::string& to);

void sendPoses(simulator::Avatar& avatar, const Layout& layout, const PackedFace& packed);

simulator::OscValue asDeclared(const simulator::ExpressionParameter& parameter, double number);

// Of the mesh "Body", with ARKit's names.
Weights shownBy(const simulator::Avatar& avatar);

// A wearer and another player, while the app keeps up its heartbeat.
struct Room {
    explicit Room(const simulator::Prefab& prefab, const simulator::AvatarOptions& options = {});

    // At 60 frames and 10 syncs a second.
    void run(double seconds);

    void startApp();
    void killApp() { appIsAlive = false; }

    simulator::Avatar wearer;
    simulator::Avatar viewer;
    bool appIsAlive = false;
    long frame = 0;
};

}  // namespace facewire::test
