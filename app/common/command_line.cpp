#include "app/common/command_line.h"

#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/common/log.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/base/version.h"

namespace facewire {
namespace {

constexpr int kFailure = 1;
constexpr int kUsageFailure = 2;

struct OptionAdder {
    CLI::App& app;
    const Option& option;

    CLI::Option* operator()(bool* flag) const {
        return app.add_flag(option.names, *flag, option.help);
    }

    CLI::Option* operator()(std::vector<std::string>* list) const {
        // A named option takes one value each time, so that a positional one can follow it.
        return app.add_option(option.names, *list, option.help)
            ->allow_extra_args(!option.names.starts_with('-'));
    }

    template <typename Text>
    CLI::Option* operator()(Text* text) const {
        const auto store = [text](const std::string& value) { *text = value; };
        return app.add_option_function<std::string>(option.names, store, option.help)->take_last();
    }
};

int runReportingFailure(const Command& command) {
    try {
        command.run();
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw UserError(Phrase::tr("The output could not be written."),
                            Phrase::tr("Check that the disk has room."));
        }
        return 0;
    } catch (const std::exception& error) {
        logError(asUserError(error).what());
    }
    return kFailure;
}

}  // namespace

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

int runCommandLine(const std::string& program, const std::vector<Command>& commands,
                   const std::vector<std::string>& arguments) {
    CLI::App app("Face tracking from your phone for VRChat.", program);
    app.set_version_flag("--version", fmt::format("Facewire {}", version()));
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    for (const Command& command : commands) {
        CLI::App& parser =
            command.name.empty() ? app : *app.add_subcommand(command.name, command.help);
        for (const Option& option : command.options) {
            std::visit(OptionAdder{parser, option}, option.target)
                ->type_name(option.valueName)
                ->required(option.required);
        }
    }

    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), std::prev(arguments.rend())));
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        logError(fmt::format("{}. \"{}{} --help\" shows the usage.", printable(error.what()),
                             program, chosen.empty() ? "" : " " + chosen.front()->get_name()));
        return kUsageFailure;
    }
    for (const Command& command : commands) {
        if (command.name.empty() || app.got_subcommand(command.name)) {
            return runReportingFailure(command);
        }
    }
    std::fputs(app.help().c_str(), stderr);
    return kUsageFailure;
}

double numberOption(std::string_view name, const std::string& text, double min, double max) {
    const std::optional<double> number = parseNumber(text);
    if (!number || *number < min || *number > max) {
        throw UserError(Phrase::tr("{0} cannot be {1}.").with(name, inQuotes(text)),
                        Phrase::tr("It takes a number from {0} to {1}.").with(min, max));
    }
    return *number;
}

}  // namespace facewire
