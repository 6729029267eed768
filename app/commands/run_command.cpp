#include "app/commands/commands.h"
#include "app/commands/headless_bridge.h"
#include "app/common/log.h"

namespace facewire {
namespace {

struct Arguments {
    BridgeArguments bridge;
    bool testPattern = false;
};

void run(const Arguments& arguments) {
    Configuration configuration = arguments.bridge.configuration();
    HeadlessBridge bridge(arguments.bridge, configuration, HeadlessBridge::Purpose::Bridging);
    bridge.control().setTestPattern(arguments.testPattern);

    std::uint64_t cursor = 0;
    std::optional<std::size_t> named;
    while (bridge.keepsRunning()) {
        if (!arguments.testPattern) {
            continue;
        }
        for (const TraceFrame& frame : bridge.control().readTrace(cursor)) {
            if (frame.output.testedShape && frame.output.testedShape != named) {
                named = frame.output.testedShape;
                logInfo(kShapeNames.at(*named));
            }
        }
    }
}

}  // namespace

Command runCommand() {
    const auto arguments = std::make_shared<Arguments>();
    return {"run", "Runs the bridge without a window.",
            arguments->bridge.options() +
                Options{{"--test-pattern", "",
                         "Moves each shape in turn, to check the avatar in a mirror.",
                         &arguments->testPattern}},
            [arguments] { run(*arguments); }};
}

}  // namespace facewire
