#include "core/workflows/export_package.h"

#include "core/avatar/passes.h"
#include "core/base/text.h"
#include "core/face/layouts/parameters.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"
#include "core/live/motion/expressions/expression_names.h"
#include "core/live/motion/library/packs.h"
#include "core/settings/avatar_migration.h"
#include "core/settings/storage/recipe_edits.h"
#include "core/workflows/export_subject.h"
#include "core/workflows/kept_exports.h"
#include "core/workflows/output_guard.h"
#include "core/workflows/recipe_carry.h"

namespace facewire {
namespace {

// What avatar.layout calls it without a path.
std::string nameOfLayout(const Layout& layout) {
    if (layout.recipe) {
        return layout.form == DecoderForm::States ? std::string(kClassicId) : "fine";
    }
    return layout.id == fineLayout().id ? "fine" : layout.id;
}

// The recipe that the model would get by itself, if it would get any.
std::optional<Recipe> automaticRecipe(const ExportOptions& options, const AvatarSettings& settings,
                                      const Layout& chosen) {
    try {
        return options.study ? planFor(*options.study, settings, chosen).recipe : std::nullopt;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

PortableAvatar portableOf(const Configuration& configuration, const ExportSubject& subject,
                          const ExportOptions& options, const Layout& chosen) {
    Settings settings = subject.settings;
    const std::string layout = nameOfLayout(chosen);
    const bool travels = layout == options.layout.id || findStockLayout(layout) != nullptr;
    settings.avatar.layout = travels ? layout : "fine";
    if (!travels && layout == options.layout.faceId) {
        settings.avatar.layout = options.layout.id;  // The same tables, with expressions.
    }
    PortableAvatar portable{.name = options.name,
                            .unityName = options.name,
                            .values = portableValues(settings),
                            .hasHead = options.decoder.head,
                            .layout = options.layout};
    if (subject.isListed) {
        const std::string& given = settings.avatar.name;
        portable.name = given.empty() ? avatarName(configuration, subject.avatar.profile) : given;
        portable.sourceId = settings.avatar.sourceId;
        portable.inFile = settings.avatar.inFile;
    }
    return portable;
}

// The same decoder in the same folder is the same export, whenever it is made.
void addIdentity(avatar::Description& description, PortableAvatar& portable) {
    portable.exportId = shortHash(portable.unityName + avatar::formatDescription(description));
    description.parameters.push_back({std::string(parameter::kExportPrefix) + portable.exportId});
    description.data = formatPortableAvatar(portable);
}

// The avatar, with this export and the options that it was made with.
PendingAvatar afterExport(const Configuration& configuration, const ExportRequest& request,
                          const ExportSubject& subject, const PortableAvatar& portable,
                          const Layout& chosen) {
    PendingAvatar avatar = subject.avatar;
    if (!portable.sourceId.empty()) {
        for (const auto& [key, value] : request.options) {
            avatar.values[key] = value;
        }
    }
    if (avatar.values.contains(key::kAvatarLayout.name)) {
        if (!chosen.recipe) {
            LayoutStore(configuration.folder()).keep(chosen);
        }
        avatar.set(key::kAvatarLayout.is(nameOfLayout(chosen)));
    }
    avatar.set(key::kAvatarUnityName.is(portable.unityName));
    noteExport(configuration,
               {.id = portable.exportId,
                .date = request.now,
                .layoutId = portable.layout.id,
                .options = savedOptions(configuration, avatar.profile, avatar.values),
                .hasHead = portable.hasHead,
                .isQuest = portable.isQuest},
               avatar);
    return avatar;
}

// A file that is damaged, or names other shapes, is the user's work in progress.
void keepEditsOf(const PortableAvatar& portable, const LayoutStore& layouts) {
    const std::optional<Recipe> inFile = recipeInFile(layouts, portable.layout.id);
    if (portable.edited && inFile && inFile != portable.edited &&
        haveSameShapes(*inFile, *portable.edited)) {
        writeFileAtomically(layouts.recipeFile(portable.layout.id), formatRecipe(*portable.edited));
    }
}

}  // namespace

ExportOutcome exportPackage(Configuration& configuration, const ExportRequest& request,
                            const Progress& progress) {
    const ConfigFolder folder = configuration.folder();
    const LayoutStore layouts(folder);
    const ExportSubject subject = subjectOf(configuration, request);
    const Settings& settings = subject.settings;
    for (const Path& output : {request.files.package, request.files.description.value_or(Path())}) {
        requireSafeOutput(
            output,
            {pathFromUtf8(settings.avatar.model), pathFromUtf8(settings.avatar.layout),
             request.choices.recipe.value_or(Path())},
            folder);
    }
    const Layout chosen = layouts.find(settings.avatar.layout);

    Warnings warnings;
    RecipeCarry edits(folder, parseExports(subject.isListed ? settings.avatar.exports : ""),
                      warnings);
    ExportChoices choices = request.choices;
    choices.revise = [&](const Recipe& automatic) { return edits.toExport(automatic); };
    ExportOptions options = exportOptions(settings.avatar, layouts, choices, progress);
    requireShapesOf(request.shapes, options.studyOrNull());
    if (choices.recipe || !options.study) {
        edits.replaceEdits(automaticRecipe(options, settings.avatar, chosen));
    }
    options.name = settings.avatar.unityName;
    Warnings shownByTheBridge;
    options.decoder.emotes = holdableEmotes(loadPacks(folder, settings, shownByTheBridge));
    if (options.study) {
        warnings.push_back(bitsWarning(exportedSyncedBits(options), *options.study));
    }
    for (const Phrase& warning : warnings) {
        if (request.warn && !warning.empty()) {
            request.warn(warning);
        }
    }
    if (request.createsFolder) {
        createFolders(request.files.package.parent_path());
    }

    PortableAvatar portable = portableOf(configuration, subject, options, chosen);
    edits.complete(portable);
    Edits saved;
    const auto keep = [&](const std::string& package) {
        markAsMigrated(folder);
        keepEditsOf(portable, layouts);
        if (subject.isListed) {
            keepPackage(folder, portable.exportId, package);
            const PendingAvatar avatar =
                afterExport(configuration, request, subject, portable, chosen);
            saved = configuration.record(
                [&] { configuration.saveInProfile(avatar.profile, avatar.values); });
        }
    };
    const auto takeBack = [&] {
        configuration.perform(reversed(saved));
        configuration.save();
    };
    exportAvatar(options, request.files, layouts, progress,
                 {[&](avatar::Description& description) { addIdentity(description, portable); },
                  keep, takeBack});
    return {std::move(options), portable.exportId, subject.isListed ? subject.avatar.profile : ""};
}

Path usualPackageName(const Configuration& configuration, const std::string& profile) {
    const Path folder = pathFromUtf8(unityFolder(unityNameFor(configuration, {profile})));
    return folder.filename() += ".unitypackage";
}

}  // namespace facewire
