#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/settings_in_force.h"
#include "core/base/text.h"
#include "core/settings/catalogue.h"
#include "core/settings/reference.h"

namespace facewire {
namespace {

struct SettingsArguments {
    CommonArguments common;
    std::vector<std::string> assignments;
    std::vector<std::string> resets;
    bool reference = false;
    bool restore = false;
    bool thisAvatar = false;
};

void manageSettings(const SettingsArguments& arguments) {
    if (arguments.reference) {
        fmt::print("{}", settingsReference());
        return;
    }
    SettingsInForce settings(arguments.common);
    if (arguments.restore) {
        settings.restore();
    }
    if (!arguments.assignments.empty() || !arguments.resets.empty()) {
        settings.apply({parseAssignments(arguments.assignments), arguments.resets,
                        arguments.thisAvatar ? Reach::ThisAvatar : Reach::Usual});
    } else if (!arguments.restore) {
        for (const Setting& setting : allSettings()) {
            fmt::print("{}={}\n", setting.key,
                       printable(formatValue(settings.configuration().value(setting.key)), 4096));
        }
    }
}

}  // namespace

Command settingsCommand() {
    const auto arguments = std::make_shared<SettingsArguments>();
    return {"settings", "Prints the settings in force, or saves new values.",
            Options{{"values", "KEY=VALUE", "Values to save.", &arguments->assignments},
                    {"--reset", "KEY", "Returns a setting to its default. Repeatable.",
                     &arguments->resets},
                    {"--this-avatar", "", "Saves them for the avatar in use alone.",
                     &arguments->thisAvatar},
                    {"--restore", "", "Puts the last good settings in place of a damaged file.",
                     &arguments->restore},
                    {"--reference", "", "Prints each setting's default, range and help.",
                     &arguments->reference}} +
                arguments->common.options(),
            [arguments] { manageSettings(*arguments); }};
}

}  // namespace facewire
