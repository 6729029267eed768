#include "app/common/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "core/base/text.h"

namespace facewire {
namespace {

constexpr std::size_t kFileBytes = 1024 * 1024;
constexpr std::size_t kOlderFiles = 3;
constexpr std::size_t kMessageBytes = 2000;

spdlog::logger& logger() {
    static spdlog::logger instance = [] {
        spdlog::logger console("facewire", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        console.set_pattern("%l: %v");
        console.flush_on(spdlog::level::info);
        return console;
    }();
    return instance;
}

void write(spdlog::level::level_enum level, std::string_view message) {
    logger().log(level, printable(message, kMessageBytes));
}

}  // namespace

Path logFile(const Path& folder) {
    return folder / "facewire.log";
}

void startLogFile(const Path& folder) {
    try {
        auto file = std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            logFile(folder).string<spdlog::filename_t::value_type>(), kFileBytes, kOlderFiles);
        file->set_pattern("%Y-%m-%d %H:%M:%S.%e %l: %v");
        logger().sinks().push_back(std::move(file));
    } catch (const spdlog::spdlog_ex&) {
        logWarning("No log is kept, because " + describe(folder) + " cannot be written.");
    }
}

void logInfo(std::string_view message) {
    write(spdlog::level::info, message);
}

void logWarning(std::string_view message) {
    write(spdlog::level::warn, message);
}

void logWarnings(const Warnings& warnings) {
    for (const Phrase& warning : warnings) {
        logWarning(warning.english());
    }
}

void logError(std::string_view message) {
    write(spdlog::level::err, message);
}

}  // namespace facewire
