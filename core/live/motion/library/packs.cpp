#include "core/live/motion/library/packs.h"

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/live/calibration/calibration.h"
#include "core/live/in/takes/take_writer.h"
#include "core/live/motion/library/motion_file.h"
#include "core/settings/motion_files.h"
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

void warnOfStrays(const Path& pack, Warnings& warnings) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(pack, ignored)) {
        const std::string name = utf8(entry.path().filename());
        if (isMotionPath("motif/" + name) && !name.starts_with("settings.") &&
            entry.is_regular_file(ignored)) {
            warnings.push_back(
                Phrase::tr("Skipped the motion {0}. Move it into a motif's folder, such as fidget.")
                    .with(describe(entry.path())));
        }
    }
}

void addFiles(const Path& pack, const MotionFiles& files, MotionLibrary& library,
              Warnings& warnings) {
    warnOfStrays(pack, warnings);
    std::size_t count = 0;
    for (const auto& [path, file] : files) {
        if (++count > kMaxMotionsInPack) {
            warnings.push_back(
                Phrase::tr("{0} has more than the limit of {1} motions. Remove some.")
                    .with(describe(pack), kMaxMotionsInPack));
            return;
        }
        try {
            const MotionName name = MotionName::parse(path.substr(0, path.rfind('.')));
            library.add(name, readMotion(file));
        } catch (const UserError& error) {
            warnings.push_back(Phrase::tr("Skipped a motion: {0}").with(error.phrase()));
        }
    }
}

void addFolder(const Path& pack, MotionLibrary& library, Warnings& warnings) {
    addFiles(pack, motionFilesOf(pack), library, warnings);
}

}  // namespace

MotionLibrary loadPacks(const ConfigFolder& folder, const Settings& settings, Warnings& warnings) {
    MotionLibrary library;
    addEmbedded("packs/builtin/", library);
    addEmbedded("packs/scenes/" + settings.idle.scene + "/", library);
    addFolder(folder.scene(settings.idle.scene), library, warnings);
    addFiles(folder.motions(kDefaultProfile), sharedMotionFiles(folder, settings), library,
             warnings);
    if (settings.profile != kDefaultProfile) {
        addFolder(folder.motions(settings.profile), library, warnings);
    }
    return library;
}

Path motionFolder(const ConfigFolder& folder, const Settings& settings, Reach reach) {
    const bool isShared = reach == Reach::Usual && settings.sharing.shares;
    return folder.motions(isShared ? kDefaultProfile : settings.profile);
}

Path saveRecordedMotion(const ConfigFolder& folder, const Settings& settings,
                        const std::string& fullName, Take recording, Reach reach) {
    MotionName::parse(fullName);
    motionFromTake(recording, Phrase::tr("The recording"));
    const Path name = pathFromUtf8(fullName + ".csv");
    Path file = motionFolder(folder, settings, reach) / name;
    if (isPresent(file) || isPresent(folder.motions(settings.profile) / name)) {
        throw UserError(Phrase::tr("You already have a motion {0}.").with(inQuotes(fullName)),
                        Phrase::tr("Choose another name."));
    }
    const Calibration calibration(settings);
    const double start = recording.front().time;
    std::string text = takeHeader();
    for (TakeRow& row : recording) {
        row.time -= start;
        row.frame.face = calibration.apply(row.frame);
        text += formatTakeRow(row);
    }
    createFolders(file.parent_path());
    writeFileAtomically(file, text);
    return file;
}

}  // namespace facewire
