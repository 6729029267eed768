#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/actions/action.h"
#include "net/service/running_facewire.h"

namespace facewire {
namespace {

struct DoArguments {
    BridgeArguments bridge;
    std::vector<std::string> words;
};

void askForAction(const DoArguments& arguments) {
    if (arguments.words.empty()) {
        fmt::print("{}", describeActions());
        return;
    }
    const ShowAction action = parseAction(joined(arguments.words, "/"));
    const Path folder = arguments.bridge.common().configFolder();
    const auto running = RunningFacewire::find(folder);
    if (!running) {
        throw UserError(
            Phrase::tr("No Facewire is running with the configuration {0}.").with(describe(folder)),
            Phrase::tr("Start its window or \"facewire-cli run\" first, with the same --config."));
    }
    logInfo(running->act(formatAction(action)));
}

}  // namespace

Command doCommand() {
    const auto arguments = std::make_shared<DoArguments>();
    return {"do", "Asks the running bridge for an action, or lists the actions.",
            Options{{"action", "ACTION [NAME]", "Such as recentre, or hold emote/smile.",
                     &arguments->words}} +
                arguments->bridge.options(),
            [arguments] { askForAction(*arguments); }};
}

}  // namespace facewire
