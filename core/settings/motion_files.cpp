#include "core/settings/motion_files.h"

#include "core/base/text.h"

namespace facewire {
namespace {

bool hasMotionExtension(std::string_view path) {
    const std::string lower = lowerCase(path);
    return lower.ends_with(".json") || lower.ends_with(".csv");
}

}  // namespace

bool isMotionPath(std::string_view path) {
    return isFolderName(takeUntil(path, '/')) && isFolderName(path) && hasMotionExtension(path);
}

MotionFiles motionFilesOf(const Path& pack) {
    MotionFiles files;
    std::error_code ignored;
    for (const std::string& motif : subfolderNames(pack)) {
        for (const auto& entry :
             std::filesystem::directory_iterator(pack / pathFromUtf8(motif), ignored)) {
            const std::string path = motif + "/" + utf8(entry.path().filename());
            if (hasMotionExtension(path) && entry.is_regular_file(ignored)) {
                files[path] = entry.path();
            }
        }
    }
    return files;
}

MotionFiles sharedMotionFiles(const ConfigFolder& folder, const Settings& settings) {
    MotionFiles files =
        settings.sharing.shares ? motionFilesOf(folder.motions(kDefaultProfile)) : MotionFiles();
    for (const std::string& path : parseHiddenMotions(settings.sharing.hiddenMotions)) {
        files.erase(path);
    }
    return files;
}

std::set<std::string> parseHiddenMotions(std::string_view text) {
    std::set<std::string> paths;
    while (!text.empty()) {
        paths.emplace(trimmed(takeUntil(text, '|')));
    }
    paths.erase("");
    return paths;
}

std::string formatHiddenMotions(const std::set<std::string>& paths) {
    return joined({paths.begin(), paths.end()}, " | ");
}

}  // namespace facewire
