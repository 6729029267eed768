#include "core/live/in/takes/take_recorder.h"

#include <cerrno>

#include "core/base/user_error.h"
#include "core/live/in/takes/take_writer.h"

namespace facewire {

TakeRecorder::TakeRecorder(Path file, std::function<void(const Path&)> onEarlierTakeMoved)
    : file_(std::move(file)), onEarlierTakeMoved_(std::move(onEarlierTakeMoved)) {
    // Whoever reads a pipe would take a trial for the whole take.
    std::error_code missing;
    if (!std::filesystem::is_other(file_, missing)) {
        const AtomicFile trial(file_);
    }
}

void TakeRecorder::add(TakeRow row) {
    std::string text;
    if (frames_ == 0) {
        open();
        startedAt_ = row.time;
        text = takeHeader();
    }
    row.time -= startedAt_;
    text += formatTakeRow(row);
    if (!(stream_ << text << std::flush)) {
        endAfterFailure();
    }
    wholeBytes_ += text.size();
    ++frames_;
    if (frames_ == 1 && !earlierTake_.empty()) {
        onEarlierTakeMoved_(earlierTake_);
    }
}

void TakeRecorder::open() {
    std::error_code missing;
    if (std::filesystem::is_regular_file(file_, missing) && stampOf(file_).size > 0) {
        earlierTake_ = unusedPath(file_);
        if (const std::error_code error = movePath(file_, earlierTake_)) {
            throw UserError(
                Phrase::tr("Cannot rename {0}: {1}.").with(describe(file_), reasonFor(error)),
                Phrase::tr("Close the program that has it open."));
        }
    }
    stream_.open(file_, std::ios::binary);
}

void TakeRecorder::endAfterFailure() {
    const Phrase cause = Phrase::tr("Cannot write {0}: {1}.")
                             .with(describe(file_), reasonFor({errno, std::generic_category()}));
    stream_.close();
    // Half a row would be read as a face.
    std::error_code isNoFile;
    std::filesystem::resize_file(file_, wholeBytes_, isNoFile);
    if (frames_ == 0 && !earlierTake_.empty() && movePath(earlierTake_, file_)) {
        onEarlierTakeMoved_(earlierTake_);
    }
    throw UserError(
        Phrase::inTurn(
            cause, frames_ == 0 ? Phrase::tr("Nothing was recorded.")
                                : Phrase::tr("The first {0} frames are kept in it.").with(frames_)),
        Phrase::tr("Check that the disk has room."));
}

}  // namespace facewire
