#include "core/motions/packs.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/calibration/calibration.h"
#include "core/motions/motion_file.h"
#include "core/takes/take_writer.h"
#include "resources/embedded.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxMotionsInPack = 1000;

void addEmbedded(const std::string& prefix, MotionLibrary& library) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(prefix) &&
            file.path.find('/', prefix.size()) != std::string::npos) {
            const std::string_view name =
                file.path.substr(prefix.size(), file.path.rfind('.') - prefix.size());
            library.add(MotionName::parse(name), parseMotion(file.content, std::string(file.path)));
        }
    }
}

std::vector<Path> motionFilesIn(const Path& folder) {
    std::vector<Path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string extension = lowerCase(utf8(entry.path().extension()));
        if ((extension == ".json" || extension == ".csv") && entry.is_regular_file(ignored)) {
            files.push_back(entry.path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

void addFolder(const Path& pack, MotionLibrary& library, Warnings& warnings) {
    for (const Path& stray : motionFilesIn(pack)) {
        if (!utf8(stray.filename()).starts_with("settings.")) {
            warnings.push_back(
                fmt::format("Skipped the motion {}. Move it into a motif's folder, such as fidget.",
                            describe(stray)));
        }
    }
    std::size_t count = 0;
    for (const std::string& motif : subfolderNames(pack)) {
        for (const Path& file : motionFilesIn(pack / pathFromUtf8(motif))) {
            if (++count > kMaxMotionsInPack) {
                warnings.push_back(
                    fmt::format("{} has more than the limit of {} motions. Remove some.",
                                describe(pack), kMaxMotionsInPack));
                return;
            }
            try {
                const MotionName name = MotionName::parse(motif + "/" + utf8(file.stem()));
                library.add(name, readMotion(file));
            } catch (const UserError& error) {
                warnings.push_back(fmt::format("Skipped a motion: {}", error.what()));
            }
        }
    }
}

}  // namespace

MotionLibrary loadPacks(const ConfigFolder& folder, const Settings& settings, Warnings& warnings) {
    MotionLibrary library;
    addEmbedded("packs/builtin/", library);
    addEmbedded("packs/scenes/" + settings.idle.scene + "/", library);
    addFolder(folder.scene(settings.idle.scene), library, warnings);
    addFolder(folder.motions(settings.profile), library, warnings);
    return library;
}

Path saveRecordedMotion(const ConfigFolder& folder, const Settings& settings,
                        const std::string& fullName, Take recording) {
    MotionName::parse(fullName);
    motionFromTake(recording, "The recording");
    Path file = folder.motions(settings.profile) / pathFromUtf8(fullName + ".csv");
    if (unusedPath(file) != file) {
        throw UserError(fmt::format("You already have a motion {}.", inQuotes(fullName)),
                        "Choose another name.");
    }
    const Calibration calibration(settings);
    const double start = recording.front().time;
    std::string text = takeHeader();
    for (TakeRow& row : recording) {
        row.time -= start;
        row.frame.face = calibration.apply(row.frame.face);
        text += formatTakeRow(row);
    }
    createFolders(file.parent_path());
    writeFileAtomically(file, text);
    return file;
}

}  // namespace facewire
