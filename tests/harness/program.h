#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/files.h"

class QProcess;

namespace facewire::test {

using Arguments = std::vector<std::string>;

// Where this build put its programs.
Path programDir();

// A program of this build, such as "facewire-cli", or else one on the PATH. It is killed at the end
// of the scope.
class Program {
public:
    struct Result {
        int exitCode;  // -1 if it crashed or never ended.
        std::string out;
        std::string err;
    };

    Program(const std::string& name, const Arguments& arguments, const Arguments& environment = {});
    ~Program();

    long long id() const;

    // On Linux, while it runs.
    double residentMegabytes() const;
    double cpuSeconds() const;

    const std::string& outputSoFar();
    const std::string& errorsSoFar();
    Result wait();

    // Sends SIGTERM and waits.
    Result stop();

private:
    std::unique_ptr<QProcess> process_;
    Result result_{};
};

// Runs facewire-cli to its end, with this configuration folder.
Program::Result runCli(const Path& config, Arguments arguments);

}  // namespace facewire::test
