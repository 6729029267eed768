#include "app/commands/commands.h"
#include "app/commands/headless_service.h"
#include "app/common/hotkey_binder.h"
#include "app/common/log.h"

namespace facewire {
namespace {

struct RunArguments {
    BridgeArguments bridge;
    bool testPattern = false;
};

void runBridge(const RunArguments& arguments) {
    HeadlessService headless(arguments.bridge, Service::Role::Bridging,
                             HeadlessService::Commands::Answered);
    Service& service = headless.service();
    const HotkeyBinder hotkeys(service);
    service.bridge().setTestPattern(arguments.testPattern);
    service.setWatched(arguments.testPattern);

    std::uint64_t cursor = 0;
    std::optional<std::size_t> named;
    while (headless.keepsRunning()) {
        if (!arguments.testPattern) {
            continue;
        }
        for (const TraceFrame& frame : service.bridge().readTrace(cursor)) {
            if (frame.output.testedShape && frame.output.testedShape != named) {
                named = frame.output.testedShape;
                logInfo(kShapeNames.at(*named));
            }
        }
    }
}

}  // namespace

Command runCommand() {
    const auto arguments = std::make_shared<RunArguments>();
    return {"run", "Runs the bridge without a window.",
            arguments->bridge.options() +
                Options{{"--test-pattern", "",
                         "Moves each shape in turn, to check the avatar in a mirror.",
                         &arguments->testPattern}},
            [arguments] { runBridge(*arguments); }};
}

}  // namespace facewire
