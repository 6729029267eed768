#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/frame_feed.h"
#include "app/common/log.h"
#include "core/base/user_error.h"
#include "core/live/in/takes/take_writer.h"

namespace facewire {
namespace {

struct RecordArguments {
    BridgeArguments bridge;
    std::string output;
};

// A performance cannot be made again, so an earlier one is never overwritten.
void keepEarlierTake(const Path& path) {
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error) &&
        std::filesystem::file_size(path, error) > 0) {
        const Path kept = unusedPath(path);
        error = movePath(path, kept);
        if (!error) {
            logInfo(fmt::format("The earlier {} is now {}.", describe(path), describe(kept)));
        }
    }
}

void record(const RecordArguments& arguments) {
    const Path path = pathFromUtf8(arguments.output);
    AtomicFile file(path);
    file.write(takeHeader());

    FrameFeed feed(arguments.bridge);
    logInfo("Recording. Press Ctrl+C to finish.");
    std::size_t count = 0;
    double firstRowAt = 0;
    while (const std::optional<RecentInput> input = feed.next()) {
        for (TakeRow row : input->rows) {
            if (count == 0) {
                firstRowAt = row.time;
            }
            row.time -= firstRowAt;
            file.write(formatTakeRow(row));
            ++count;
        }
    }
    if (count == 0) {
        throw UserError(
            Phrase::tr("No frames arrived, so nothing was saved."),
            Phrase::tr("Check that the phone is streaming to this PC, or name it with --phone."));
    }
    keepEarlierTake(path);
    file.commit();
    logInfo(fmt::format("Saved {} frames to {}.", count, describe(path)));
}

}  // namespace

Command recordCommand() {
    const auto arguments = std::make_shared<RecordArguments>();
    return {"record", "Records the phone as a take.",
            Options{{"-o,--output", "TAKE", "The CSV file to write.", &arguments->output, true}} +
                arguments->bridge.options(),
            [arguments] { record(*arguments); }};
}

}  // namespace facewire
