#include "core/settings/folder_moves.h"

#include "core/base/user_error.h"

namespace facewire {
namespace {

void moveToFreePlace(const Path& from, const Path& to, WholeChange* change) {
    if (change != nullptr) {
        change->protectMove(from, to);
    }
    // Where letter case means nothing, a change of it finds the same folder.
    std::error_code ignored;
    const bool isTaken = isPresent(to) && !std::filesystem::equivalent(from, to, ignored);
    const std::error_code error =
        isTaken ? std::make_error_code(std::errc::file_exists) : movePath(from, to);
    if (error) {
        throw UserError(
            Phrase::tr("Cannot move {0} to {1}: {2}.")
                .with(describe(from), describe(to), reasonFor(error)),
            Phrase::tr("Close the program that has it open, and check that the name is free."));
    }
}

}  // namespace

Path moveWithin(const ConfigFolder& folder, const Path& from, const Path& to, WholeChange* change) {
    Path target = to.parent_path() == folder.deleted() ? unusedPath(to) : to;
    if (!isPresent(from)) {
        return target;  // A profile in which nothing was changed has no folder.
    }
    createFolders(target.parent_path());
    // What comes back from there may find a newer folder of its name, which then takes its place.
    if (from.parent_path() == folder.deleted() && isPresent(target)) {
        moveToFreePlace(target, unusedPath(folder.deleted() / target.filename()), change);
    }
    moveToFreePlace(from, target, change);
    return target;
}

}  // namespace facewire
