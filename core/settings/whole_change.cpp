// Before each step, the folder "unfinished" gets a numbered note of how to take it back. Removing
// the first note ends the change.
#include "core/settings/whole_change.h"

#include <QLockFile>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/user_error.h"
#include "core/settings/settings_file.h"

namespace facewire {
namespace {

constexpr int kNoteVersion = 1;
constexpr std::size_t kMaxNoteBytes = 64 * 1024;

Path notesOf(const ConfigFolder& folder) {
    return folder.root / "unfinished";
}

Path noteOf(const ConfigFolder& folder, int step) {
    return notesOf(folder) / fmt::format("{}.json", step);
}

Path oldFileOf(const ConfigFolder& folder, int step) {
    return notesOf(folder) / fmt::format("{}.old", step);
}

// The folder may be moved before it is next opened.
std::string placeIn(const ConfigFolder& folder, const Path& path) {
    return utf8(path.lexically_relative(folder.root));
}

void requireChanged(const Path& path, const std::error_code& error) {
    if (error) {
        throw UserError(
            Phrase::tr("Cannot change {0}: {1}.").with(describe(path), reasonFor(error)),
            Phrase::tr("Close the program that has it open, and check that the disk has room."));
    }
}

// Empty if the note has no such place within the folder.
Path placeNoted(const ConfigFolder& folder, const Json& note, const char* key) {
    const Json given = note.value(key, Json());
    const Path place =
        pathFromUtf8(given.is_string() ? given.get<std::string>() : "").lexically_normal();
    const bool isWithin =
        !place.empty() && !place.has_root_path() && *place.begin() != ".." && place != ".";
    return isWithin ? folder.root / place : Path();
}

// A note is written before its step, so the step may not have been made.
void takeBackStep(const ConfigFolder& folder, int step) {
    const Json note = readJsonFile(noteOf(folder, step), kMaxNoteBytes);
    requireKnownVersion(note, kNoteVersion, describe(noteOf(folder, step)));
    const Path made = placeNoted(folder, note, "made");
    const Path replaced = placeNoted(folder, note, "replaced");
    const Path from = placeNoted(folder, note, "from");
    const Path to = placeNoted(folder, note, "to");
    std::error_code error;
    if (isPresent(made)) {
        std::filesystem::remove_all(made, error);
        requireChanged(made, error);
    } else if (!replaced.empty() && isPresent(oldFileOf(folder, step))) {
        const Path behindLinks = std::filesystem::weakly_canonical(replaced, error);
        if (movePath(oldFileOf(folder, step), behindLinks)) {
            // A link may lead to another drive.
            std::filesystem::copy_file(oldFileOf(folder, step), replaced,
                                       std::filesystem::copy_options::overwrite_existing, error);
            requireChanged(replaced, error);
        }
    } else if (isPresent(to) && !isPresent(from)) {
        requireChanged(to, movePath(to, from));
    }
    std::filesystem::remove(noteOf(folder, step), error);
    requireChanged(noteOf(folder, step), error);
}

void takeBackSteps(const ConfigFolder& folder) {
    int steps = 0;
    while (isPresent(noteOf(folder, steps))) {
        ++steps;
    }
    while (steps > 0) {
        takeBackStep(folder, --steps);
    }
    std::error_code error;
    std::filesystem::remove_all(notesOf(folder), error);
    requireChanged(notesOf(folder), error);
}

}  // namespace

WholeChange::WholeChange(ConfigFolder folder, std::chrono::milliseconds longestWait)
    : folder_(std::move(folder)) {
    createFolders(folder_.root);
    lock_ = lockForSaving(notesOf(folder_), longestWait);
    takeBackSteps(folder_);
}

WholeChange::~WholeChange() {
    try {
        takeBackSteps(folder_);
    } catch (const std::exception&) {
        return;  // The notes stay, and the folder's next opening tries again.
    }
}

void WholeChange::protect(const Path& path) {
    createFolders(notesOf(folder_));
    if (isPresent(path)) {
        std::error_code error;
        std::filesystem::copy_file(path, oldFileOf(folder_, steps_), error);
        requireChanged(path, error);
        return noteStep({{"replaced", placeIn(folder_, path)}});
    }
    Path firstMissing = path;
    while (!isPresent(firstMissing.parent_path())) {
        firstMissing = firstMissing.parent_path();
    }
    noteStep({{"made", placeIn(folder_, firstMissing)}});
}

void WholeChange::write(const Path& file, std::string_view bytes) {
    protect(file);
    createFolders(file.parent_path());
    writeFileAtomically(file, bytes);
}

void WholeChange::protectMove(const Path& from, const Path& to) {
    noteStep({{"from", placeIn(folder_, from)}, {"to", placeIn(folder_, to)}});
}

void WholeChange::commit() {
    std::error_code error;
    std::filesystem::remove(noteOf(folder_, 0), error);
    requireChanged(noteOf(folder_, 0), error);
}

void WholeChange::noteStep(const Json& step) {
    Json note = step;
    note["version"] = kNoteVersion;
    createFolders(notesOf(folder_));
    writeFileAtomically(noteOf(folder_, steps_), formatJson(note));
    ++steps_;
}

void takeBackUnfinishedChange(const ConfigFolder& folder, std::chrono::milliseconds longestWait) {
    if (isPresent(noteOf(folder, 0))) {
        const std::unique_ptr<QLockFile> lock = lockForSaving(notesOf(folder), longestWait);
        takeBackSteps(folder);
    }
}

}  // namespace facewire
