#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "core/base/text.h"
#include "core/settings/catalogue.h"
#include "core/settings/reference.h"

namespace facewire {
namespace {

struct Arguments {
    CommonArguments common;
    std::vector<std::string> assignments;
    std::vector<std::string> resets;
    bool reference = false;
};

void manageSettings(const Arguments& arguments) {
    if (arguments.reference) {
        fmt::print("{}", settingsReference());
        return;
    }
    Configuration configuration = arguments.common.configuration();
    logWarnings(configuration.takeWarnings());
    if (arguments.assignments.empty() && arguments.resets.empty()) {
        for (const Setting& setting : allSettings()) {
            fmt::print("{}={}\n", setting.key,
                       printable(formatValue(setting.get(configuration.settings())), 4096));
        }
        return;
    }
    for (const std::string& key : arguments.resets) {
        configuration.reset(key);
    }
    configuration.set(parseAssignments(arguments.assignments));
    configuration.save();
    logWarnings(configuration.takeWarnings());
}

}  // namespace

Command settingsCommand() {
    const auto arguments = std::make_shared<Arguments>();
    return {"settings", "Prints the settings in force, or saves new values.",
            Options{{"values", "KEY=VALUE", "Values to save.", &arguments->assignments},
                    {"--reset", "KEY", "Returns a setting to its default. Repeatable.",
                     &arguments->resets},
                    {"--reference", "", "Prints each setting's default, range and help.",
                     &arguments->reference}} +
                arguments->common.options(),
            [arguments] { manageSettings(*arguments); }};
}

}  // namespace facewire
