#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/frame_feed.h"
#include "app/common/log.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/live/in/takes/take_recorder.h"
#include "core/workflows/output_guard.h"

namespace facewire {
namespace {

struct RecordArguments {
    BridgeArguments bridge;
    std::string output;
};

void record(const RecordArguments& arguments) {
    const Path path = pathFromUtf8(arguments.output);
    const Path played = arguments.bridge.playedTake();
    // An earlier take is only renamed, so it may be one of the user's motions.
    std::error_code missing;
    if (!equalsIgnoringCase(utf8(path.extension()), ".csv") ||
        std::filesystem::equivalent(path, played, missing)) {
        requireSafeOutput(path, {played}, {arguments.bridge.common().configFolder()});
    }
    TakeRecorder recorder(path, [&path](const Path& kept) {
        logInfo(fmt::format("The earlier {} is now {}.", describe(path), describe(kept)));
    });
    FrameFeed feed(arguments.bridge);
    logInfo("Recording. Press Ctrl+C to finish.");
    while (const std::optional<RecentInput> input = feed.next()) {
        for (const TakeRow& row : input->rows) {
            recorder.add(row);
        }
    }
    if (recorder.frames() == 0) {
        throw UserError(
            Phrase::tr("No frames arrived, so nothing was saved."),
            Phrase::tr("Check that the phone is streaming to this PC, or name it with --phone."));
    }
    logInfo(fmt::format("Saved {} frames to {}.", recorder.frames(), describe(path)));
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
