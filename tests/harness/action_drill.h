#pragma once

#include <functional>

#include "core/base/files.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"

namespace facewire::test {

// Asks for each action by one way in, and checks what VRChat is then sent. The Facewire needs idle
// motions off, and a folder that was prepared.
struct ActionDrill {
    static void prepare(const Path& configFolder);

    // What did not happen. Empty if all did.
    std::string run();

    FakePhone& phone;
    FakeVrchat& vrchat;
    // It gets an action's text, and must not wait for the action to end.
    std::function<void(const std::string&)> ask;
};

}  // namespace facewire::test
