#include <cstdio>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/commands.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/layouts/encoder.h"
#include "core/face/layouts/layout_file.h"
#include "core/live/in/takes/take_reader.h"
#include "core/live/in/takes/take_writer.h"
#include "core/live/pipeline/render.h"
#include "core/settings/storage/layout_store.h"

namespace facewire {
namespace {

struct OfflineArguments {
    CommonArguments common;
    std::string take;
    std::string view = "wearer";
    std::string syncRate = "10";

    Option takeOption() { return {"take", "TAKE", "The take to read.", &take, true}; }
};

void print(const std::string& text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

Layout chosenLayout(const OfflineArguments& arguments) {
    Configuration configuration = arguments.common.configuration();
    logWarnings(configuration.takeWarnings());
    return LayoutStore(configuration.folder()).find(configuration.settings().avatar.layout);
}

void encode(const OfflineArguments& arguments) {
    const Layout layout = chosenLayout(arguments);
    const Encoder encoder(layout);
    TakeReader reader(pathFromUtf8(arguments.take));
    while (const std::optional<TakeRow> row = reader.next()) {
        if (row->frame.tracked) {
            const Weights& face = row->frame.face.weights;
            const PackedFace packed =
                encoder.nearest(layout.recipe ? layout.recipe->valuesFor(face) : face);
            print(
                fmt::format("{}\n", fmt::join(std::span(packed).first(layout.tables.size()), ",")));
        }
    }
    std::ranges::for_each(reader.warnings(), logWarning);
}

void render(const OfflineArguments& arguments) {
    if (arguments.view != "wearer" && arguments.view != "viewer") {
        throw UserError(Phrase::tr("--view cannot be {0}.").with(inQuotes(arguments.view)),
                        Phrase::tr("Choose wearer or viewer."));
    }
    const double syncRate = numberOption("--sync-hz", arguments.syncRate, 0.1, 1000);
    Configuration configuration = arguments.common.configuration();
    const Setup setup = loadSetup(configuration, configuration.settings().avatar.layout);

    TakeReader reader(pathFromUtf8(arguments.take));
    std::string header = takeHeader();
    renderTake([&] { return reader.next(); }, setup, arguments.common.seed(),
               arguments.view == "viewer" ? std::optional(syncRate) : std::nullopt,
               [&](const TakeRow& row) { print(std::exchange(header, {}) + formatTakeRow(row)); });
    std::ranges::for_each(reader.warnings(), logWarning);
}

}  // namespace

Command layoutCommand() {
    const auto arguments = std::make_shared<OfflineArguments>();
    return {"layout", "Prints the layout as JSON.", arguments->common.options(),
            [arguments] { print(formatLayout(chosenLayout(*arguments))); }};
}

Command encodeCommand() {
    const auto arguments = std::make_shared<OfflineArguments>();
    return {"encode", "Prints the Ints of each tracked row, by the codec alone.",
            Options{arguments->takeOption()} + arguments->common.options(),
            [arguments] { encode(*arguments); }};
}

Command renderCommand() {
    const auto arguments = std::make_shared<OfflineArguments>();
    return {"render", "Runs a take through the whole pipeline, and prints what an avatar shows.",
            Options{arguments->takeOption(),
                    {"--view", "wearer|viewer", "Your own avatar, or another player's copy of it.",
                     &arguments->view},
                    {"--sync-hz", "HZ", "How often VRChat syncs to that player. The default is 10.",
                     &arguments->syncRate}} +
                arguments->common.options(),
            [arguments] { render(*arguments); }};
}

}  // namespace facewire
