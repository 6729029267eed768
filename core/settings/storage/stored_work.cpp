#include "core/settings/storage/stored_work.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <algorithm>
#include <array>

#include "core/base/text.h"

namespace facewire {
namespace {

constexpr auto kFilesOfWork = std::to_array<std::string_view>(
    {"settings.json", "settings.last-good.json", "avatars.json", "avatars.last-good.json"});
constexpr auto kFoldersOfWork =
    std::to_array<std::string_view>({"profiles", "scenes", "layouts", "recipes", "exports"});

}  // namespace

std::vector<std::string> storedWork(const ConfigFolder& folder) {
    std::vector<std::string> paths;
    for (const std::string_view name : kFilesOfWork) {
        if (isPresent(folder.root / name)) {
            paths.emplace_back(name);
        }
    }
    for (const std::string_view name : kFoldersOfWork) {
        const QDir top(qtPath(folder.root / name));
        QDirIterator files(top.absolutePath(), QDir::Files,
                           QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
        while (files.hasNext()) {
            paths.push_back(std::string(name) + "/" +
                            top.relativeFilePath(files.next()).toStdString());
        }
    }
    std::erase_if(paths, std::not_fn(isPathOfStoredWork));
    std::ranges::sort(paths);
    return paths;
}

bool isPathOfStoredWork(std::string_view path) {
    // The last kind is a file that a crash left half written.
    static const QRegularExpression kSpare(
        R"(\.(lock|corrupt(-\d+)?\.json|\w+\.[0-9a-f]{8}(\.\w{6})?)$)");
    // These lead out of the folder, to a draft, or to no file on Windows.
    static const QRegularExpression kAstray(R"([\\:\x00-\x1f]|/[/.]|[./ ](/|$))");
    const QString whole = QString::fromStdString(std::string(path));
    std::string_view rest = path;
    const std::string_view top = takeUntil(rest, '/');
    const bool isKnown = rest.empty() ? std::ranges::count(kFilesOfWork, path) > 0
                                      : std::ranges::count(kFoldersOfWork, top) > 0;
    return isKnown && !whole.contains(kSpare) && !whole.contains(kAstray);
}

}  // namespace facewire
