#include "core/workflows/export_package.h"

#include "core/avatar/passes.h"
#include "core/live/motion/expressions/expression_names.h"
#include "core/live/motion/library/packs.h"
#include "core/workflows/output_guard.h"

namespace facewire {

ExportOptions exportPackage(const ExportRequest& request, const Settings& settings,
                            const ConfigFolder& folder, const Progress& progress) {
    for (const Path& output : {request.files.package, request.files.description.value_or(Path())}) {
        requireSafeOutput(
            output,
            {pathFromUtf8(settings.avatar.model), pathFromUtf8(settings.avatar.layout),
             request.choices.recipe.value_or(Path())},
            folder);
    }
    const LayoutStore layouts(folder);
    ExportOptions options = exportOptions(settings.avatar, layouts, request.choices, progress);
    options.name = request.name.value_or(exportName(settings));
    Warnings shownByTheBridge;
    options.decoder.emotes = holdableEmotes(loadPacks(folder, settings, shownByTheBridge));
    if (const Phrase warning =
            options.study ? bitsWarning(exportedSyncedBits(options), *options.study) : Phrase();
        request.warn && !warning.empty()) {
        request.warn(warning);
    }
    if (request.createsFolder) {
        createFolders(request.files.package.parent_path());
    }
    exportAvatar(options, request.files, layouts, progress);
    return options;
}

}  // namespace facewire
