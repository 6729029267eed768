#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// Options as plain data, so that only one file pays for compiling the parser.
namespace facewire {

struct Option {
    // A bool is a flag, and a vector can be repeated.
    using Target =
        std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<std::string>*>;

    std::string names;  // "-o,--output", or a bare name for a positional argument.
    std::string valueName;
    std::string help;
    Target target;
    bool required = false;
};

using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);

struct Command {
    std::string name;  // Empty for a program without commands.
    std::string help;
    Options options;
    std::function<void()> run;
};

// Parses the arguments (the program's name first) and runs the chosen command. Prints help and
// failures, and returns the exit code.
int runCommandLine(const std::string& program, const std::vector<Command>& commands,
                   const std::vector<std::string>& arguments);

// An option's value as a number. One that is not in min..max is a UserError.
double numberOption(std::string_view name, const std::string& text, double min, double max);

}  // namespace facewire
