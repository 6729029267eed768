#include "core/live/out/vrchat/vrchat_files.h"

#include <algorithm>
#include <fstream>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/live/out/vrchat/avatar_json.h"
#include "core/live/out/vrchat/osc_config_cache.h"

namespace facewire {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPortMark = " of type OSCQuery on ";

// A long evening's log has hundreds of megabytes.
constexpr std::uintmax_t kLogBytesAtOnce = std::uintmax_t{2} << 20U;

constexpr std::size_t kMostLogs = 4;
constexpr std::chrono::hours kLongestQuietLog(2);

void sortNewestFirst(std::vector<Path>& files) {
    std::map<Path, fs::file_time_type> times;
    for (const Path& file : files) {
        std::error_code ignored;
        times[file] = fs::last_write_time(file, ignored);
    }
    std::sort(files.begin(), files.end(), [&](const Path& a, const Path& b) {
        return std::tie(times[a], a) > std::tie(times[b], b);
    });
}

// Each running client writes its own. The others are long closed.
std::vector<Path> recentLogs(const Path& folder) {
    std::vector<Path> logs;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = utf8(entry.path().filename());
        if (name.starts_with("output_log") && name.ends_with(".txt") &&
            entry.is_regular_file(ignored)) {
            logs.push_back(entry.path());
        }
    }
    sortNewestFirst(logs);
    logs.resize(std::min(logs.size(), kMostLogs));
    while (logs.size() > 1 && fs::last_write_time(logs.back(), ignored) + kLongestQuietLog <
                                  fs::last_write_time(logs.front(), ignored)) {
        logs.pop_back();
    }
    return logs;
}

}  // namespace

AvatarConfig readAvatarConfig(const Path& home, const std::string& avatarId) {
    std::vector<Path> files = findOscConfigFiles(home);
    std::erase_if(
        files, [&](const Path& file) { return !equalsIgnoringCase(utf8(file.stem()), avatarId); });
    sortNewestFirst(files);
    for (const Path& file : files) {
        try {
            if (auto avatar = parseAvatarConfig(readTextFile(file, kMaxVrchatJsonBytes))) {
                return {true, std::move(avatar)};
            }
        } catch (const UserError&) {
            continue;  // Too large, or VRChat is writing it.
        }
    }
    return {!files.empty(), std::nullopt};
}

std::optional<int> queryPortInLog(std::string_view text) {
    std::optional<int> port;
    for (text = text.substr(0, text.rfind('\n') + 1); !text.empty();) {
        const std::string_view line = takeUntil(text, '\n');
        if (const std::size_t mark = line.find(kPortMark); mark != std::string_view::npos) {
            const double number =
                parseNumber(trimmed(line.substr(mark + kPortMark.size()))).value_or(0);
            if (number >= 1 && number <= 65535) {
                port = static_cast<int>(number);
            }
        }
    }
    return port;
}

std::vector<int> VrchatLogs::queryPorts() {
    std::vector<int> ports;
    std::map<Path, Progress> followed;
    for (const Path& folder : findVrchatFolders(home_)) {
        for (const Path& file : recentLogs(folder)) {
            Progress& log = followed[file] = byFile_[file];
            log.file = file;
            readOn(log);
            if (log.port) {
                ports.push_back(*log.port);
            }
        }
    }
    byFile_ = std::move(followed);
    return ports;
}

void VrchatLogs::readOn(Progress& log) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(log.file, error);
    if (error || size == log.offset) {
        return;
    }
    if (size < log.offset) {
        log.offset = 0;
    }
    std::string text(std::min(size - log.offset, kLogBytesAtOnce), '\0');
    std::ifstream file(log.file, std::ios::binary);
    file.seekg(static_cast<std::streamoff>(log.offset));
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    text.resize(static_cast<std::size_t>(file.gcount()));
    if (const std::optional<int> port = queryPortInLog(text)) {
        log.port = port;
    }
    // A line that is still being written is read again.
    const std::size_t whole = text.rfind('\n') + 1;
    log.offset += whole == 0 && text.size() == kLogBytesAtOnce ? text.size() : whole;
}

}  // namespace facewire
