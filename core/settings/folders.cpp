#include "core/settings/folders.h"

#include <QRegularExpression>
#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/settings.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxNameBytes = 100;
constexpr std::string_view kForbidden = "/\\:*?\"<>|";

bool isWindowsDevice(std::string_view name) {
    const std::string stem = lowerCase(trimmed(takeUntil(name, '.')));
    const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                        stem[3] >= '0' && stem[3] <= '9';
    return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

Path named(const Path& parent, std::string_view name) {
    if (!isFolderName(name)) {
        throw UserError(Phrase::tr("{0} cannot be used as a name.").with(inQuotes(name)),
                        Phrase::tr("Choose a short name without {0} and with no dot at either end.")
                            .with(kForbidden));
    }
    return parent / pathFromUtf8(name);
}

}  // namespace

bool isFolderName(std::string_view name) {
    return !name.empty() && name.size() <= kMaxNameBytes && printable(name) == name &&
           trimmed(name) == name && name.find_first_of(kForbidden) == std::string_view::npos &&
           name.front() != '.' && name.back() != '.' && !isWindowsDevice(name);
}

std::string freeFolderName(std::string_view wanted, std::string_view fallback,
                           const std::vector<std::string>& taken) {
    static const QRegularExpression kUnsafe(R"([/\\:*?"<>|\s\p{C}]+)");
    // Unity hides a folder whose name ends in a tilde.
    static const QRegularExpression kAtEnds(R"(^[ .]+|[ .~]+$)");
    std::string stem = QString::fromStdString(printable(wanted, kMaxNameBytes - 10))
                           .replace(kUnsafe, " ")
                           .remove(kAtEnds)
                           .toStdString();
    if (!isFolderName(stem) || !isFolderName(stem + " 9999")) {
        stem = fallback;
    }
    std::string name = stem;
    const auto clashes = [&](const std::string& other) { return isSameFolderName(other, name); };
    for (int number = 2; std::ranges::any_of(taken, clashes); ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

bool isSameFolderName(const std::string& a, const std::string& b) {
    return QString::fromStdString(a).compare(QString::fromStdString(b), Qt::CaseInsensitive) == 0;
}

std::vector<std::string> subfolderNames(const Path& parent) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(parent, ignored)) {
        if (std::string name = utf8(entry.path().filename());
            entry.is_directory(ignored) && isFolderName(name)) {
            names.push_back(std::move(name));
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

Path ConfigFolder::scene(std::string_view name) const {
    return named(scenes(), name);
}

Path ConfigFolder::profile(std::string_view name) const {
    return named(profiles(), name);
}

Path ConfigFolder::settingsOf(std::string_view profileName) const {
    return profileName == kDefaultProfile ? settings() : profile(profileName) / "settings.json";
}

}  // namespace facewire
