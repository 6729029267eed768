#include "core/live/out/vrchat/osc_config_cache.h"

#include <algorithm>
#include <iomanip>
#include <optional>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/face/layouts/parameters.h"
#include "core/settings/folders.h"

namespace facewire {
namespace {

namespace fs = std::filesystem;

// Room for all 8192 parameters that an avatar may have.
constexpr std::size_t kMaxFileBytes = std::size_t{8} << 20U;

constexpr const char* kVrchatInProfile = "AppData/LocalLow/VRChat/VRChat";
constexpr const char* kProtonProfile = "steamapps/compatdata/438100/pfx/drive_c/users/steamuser";

// These files belong to other programs, and are often missing or broken.
std::string textOrNothing(const Path& file) {
    try {
        std::error_code ignored;
        return fs::is_regular_file(file, ignored) ? readTextFile(file, kMaxFileBytes) : "";
    } catch (const UserError&) {
        return "";
    }
}

std::vector<Path> steamLibraries(const Path& steam) {
    std::vector<Path> libraries{steam};
    std::istringstream words(textOrNothing(steam / "steamapps/libraryfolders.vdf"));
    for (std::string word; words >> std::quoted(word);) {
        if (word == "path" && words >> std::quoted(word)) {
            libraries.push_back(pathFromUtf8(printable(word, word.size())));
        }
    }
    return libraries;
}

// A broken file has no name, but is the more worth moving aside.
std::optional<std::string> avatarNameIn(const std::string& text) {
    try {
        const Json document = parseJson(text, "VRChat's config");
        const auto name = document.find("name");
        return name != document.end() && name->is_string() ? std::optional(name->get<std::string>())
                                                           : std::nullopt;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

CachedOscConfig configIn(const Path& file, const std::string& text) {
    const std::string id = utf8(file.stem());
    return {file, id, printable(avatarNameIn(text).value_or(id))};
}

}  // namespace

std::vector<Path> findVrchatFolders(const Path& home) {
    std::vector<Path> profiles{home};
    for (const char* steam :
         {".steam/steam", ".local/share/Steam", "snap/steam/common/.local/share/Steam",
          ".var/app/com.valvesoftware.Steam/.local/share/Steam"}) {
        for (const Path& library : steamLibraries(home / steam)) {
            profiles.push_back(library / kProtonProfile);
        }
    }
    // Steam's folders are often links to one another.
    std::set<Path> folders;
    for (const Path& profile : profiles) {
        std::error_code missing;
        const Path folder = fs::canonical(profile / kVrchatInProfile, missing);
        if (!missing) {
            folders.insert(folder);
        }
    }
    return {folders.begin(), folders.end()};
}

std::vector<Path> findOscFolders(const Path& home) {
    std::vector<Path> folders;
    for (const Path& folder : findVrchatFolders(home)) {
        if (std::error_code missing; fs::is_directory(folder / "OSC", missing)) {
            folders.push_back(folder / "OSC");
        }
    }
    return folders;
}

std::vector<Path> findOscConfigFiles(const Path& home) {
    std::vector<Path> files;
    for (const Path& folder : findOscFolders(home)) {
        for (const std::string& account : subfolderNames(folder)) {
            std::error_code ignored;
            for (const auto& entry :
                 fs::directory_iterator(folder / pathFromUtf8(account) / "Avatars", ignored)) {
                if (entry.path().extension() == ".json" && entry.is_regular_file(ignored)) {
                    files.push_back(entry.path());
                }
            }
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<CachedOscConfig> findFacewireOscConfigs(const Path& home) {
    const std::string mark = fmt::format("\"{}\"", parameter::kActive);
    std::vector<CachedOscConfig> configs;
    for (const Path& file : findOscConfigFiles(home)) {
        if (const std::string text = textOrNothing(file); text.find(mark) != std::string::npos) {
            configs.push_back(configIn(file, text));
        }
    }
    return configs;
}

std::vector<CachedOscConfig> findOscConfigsOf(const Path& home, const std::string& avatarId) {
    std::vector<CachedOscConfig> configs;
    for (const Path& file : findOscConfigFiles(home)) {
        if (equalsIgnoringCase(utf8(file.stem()), trimmed(avatarId))) {
            configs.push_back(configIn(file, textOrNothing(file)));
        }
    }
    return configs;
}

Path moveAside(const CachedOscConfig& config) {
    Path aside = unusedPath(Path(config.file).replace_extension(".old"));
    const std::error_code error = movePath(config.file, aside);
    if (error) {
        throw UserError(
            Phrase::tr("Cannot move {0} aside: {1}.").with(describe(config.file), reasonFor(error)),
            Phrase::tr("In VRChat, choose Options > OSC > Reset Config instead."));
    }
    return aside;
}

}  // namespace facewire
