#include "core/workflows/export_package.h"

#include "core/avatar/passes.h"
#include "core/avatar/quest/quest_export.h"
#include "core/base/text.h"
#include "core/face/layouts/parameters.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"
#include "core/live/motion/expressions/expression_names.h"
#include "core/live/motion/library/packs.h"
#include "core/settings/avatar_migration.h"
#include "core/settings/storage/recipe_edits.h"
#include "core/settings/whole_change.h"
#include "core/workflows/export_subject.h"
#include "core/workflows/kept_exports.h"
#include "core/workflows/output_guard.h"
#include "core/workflows/quest_version.h"
#include "core/workflows/recipe_carry.h"

namespace facewire {
namespace {

// One of the packages of an export.
struct Version {
    const ExportOptions& options;
    ExportFiles files;
    PortableAvatar portable;
};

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
    portable.exportId = shortHash(portable.unityName + (portable.isQuest ? "/quest" : "") +
                                  avatar::formatDescription(description));
    description.parameters.push_back({std::string(parameter::kExportPrefix) + portable.exportId});
    description.data = formatPortableAvatar(portable);
}

// The avatar, with this export and the options that it was made with.
PendingAvatar afterExport(const Configuration& configuration, const ExportRequest& request,
                          const ExportSubject& subject, const std::vector<Version>& versions,
                          const Layout& chosen) {
    const PortableAvatar& portable = versions.front().portable;
    PendingAvatar avatar = subject.avatar;
    if (request.quest) {
        setQuestVersion(avatar, listedSource(*request.quest));
    }
    if (!portable.sourceId.empty()) {
        for (const auto& [key, value] : request.options) {
            avatar.values[key] = value;
        }
        // In the default profile, it would be the choice of all avatars.
        if (avatar.profile == kDefaultProfile) {
            avatar.values.erase(key::kAvatarLayout);
        }
    }
    if (avatar.values.contains(key::kAvatarLayout.name)) {
        if (!chosen.recipe) {
            LayoutStore(configuration.folder()).keep(chosen);
        }
        avatar.set(key::kAvatarLayout.is(nameOfLayout(chosen)));
    }
    avatar.set(key::kAvatarUnityName.is(portable.unityName));
    // The PC's comes last, as the one that is taken to be worn.
    for (std::size_t left = versions.size(); left > 0; --left) {
        const PortableAvatar& version = versions[left - 1].portable;
        noteExport(configuration,
                   {.id = version.exportId,
                    .date = request.now,
                    .layoutId = portable.layout.id,
                    .options = savedOptions(configuration, avatar.profile, avatar.values),
                    .hasHead = portable.hasHead,
                    .isQuest = version.isQuest},
                   avatar);
    }
    return avatar;
}

// A file that is damaged, or names other shapes, is the user's work in progress.
void keepEditsOf(const PortableAvatar& portable, const LayoutStore& layouts, WholeChange& change) {
    const std::optional<Recipe> inFile = recipeInFile(layouts, portable.layout.id);
    if (portable.edited && inFile && inFile != portable.edited &&
        haveSameShapes(*inFile, *portable.edited)) {
        change.write(layouts.recipeFile(portable.layout.id), formatRecipe(*portable.edited));
    }
}

// A package is unpacked once for the whole export.
AvatarSource openModelOf(const ExportRequest& request, const AvatarSettings& settings,
                         const Progress& progress) {
    AvatarSource model(pathFromUtf8(settings.model), settings.inFile);
    model.unpacked = request.source ? request.source->unpacked : nullptr;
    return keptOpen(model, progress);
}

// A Quest version that was not asked for just now must not bar the PC's export.
std::optional<QuestExport> questExportOf(const Configuration& configuration,
                                         const ExportRequest& request, const ExportSubject& subject,
                                         const AvatarSource& model, ExportOptions& pc,
                                         const Progress& progress, Warnings& warnings) {
    std::optional<QuestExport> quest;
    try {
        const bool isToAPipe = isPresent(request.files.package) &&
                               !std::filesystem::is_regular_file(request.files.package);
        if (request.quest) {
            quest = pairWithQuest(pc, keptOpen(*request.quest, progress));
        } else if (subject.isListed && !isToAPipe) {
            const std::optional<AvatarSource> source =
                questVersionOf(subject.settings.avatar, model);
            quest = source ? std::optional(pairWithQuest(pc, keptOpen(*source, progress)))
                           : std::nullopt;
        }
    } catch (const UserError& error) {
        if (request.quest) {
            throw;
        }
        warnings.push_back(
            Phrase::tr("There is no new package for the Quest version: {0}").with(error.phrase()));
    }
    if (quest) {
        quest->options.name =
            freeUnityName(configuration, std::string(trimmed(pc.name + " (Quest)")));
    }
    return quest;
}

// Writes each beside its place, calls `keep`, and only then puts them all in place.
void writePackages(std::span<Version> versions, const ConfigFolder& folder, bool keepsCopies,
                   const Progress& progress, const std::function<void()>& keep) {
    if (versions.empty()) {
        return keep();
    }
    Version& version = versions.front();
    exportAvatar(
        version.options, version.files, LayoutStore(folder), progress,
        {[&](avatar::Description& description) { addIdentity(description, version.portable); },
         [&](const std::string& package) {
             if (keepsCopies) {
                 keepPackage(folder, version.portable.exportId, package);
             }
             writePackages(versions.subspan(1), folder, keepsCopies, {}, keep);
         }});
}

ExportOutcome exportVersions(Configuration& configuration, const ExportRequest& request,
                             const Path& questPackage, const Progress& progress) {
    const ConfigFolder folder = configuration.folder();
    const LayoutStore layouts(folder);
    const ExportSubject subject = subjectOf(configuration, request);
    const Settings& settings = subject.settings;
    const Layout chosen = layouts.find(settings.avatar.layout);

    Warnings warnings;
    RecipeCarry edits(folder, parseExports(subject.isListed ? settings.avatar.exports : ""),
                      warnings);
    const AvatarSource model = openModelOf(request, settings.avatar, progress);
    ExportChoices choices = request.choices;
    choices.unpacked = model.unpacked;
    choices.revise = [&](const Recipe& automatic) { return edits.toExport(automatic); };
    ExportOptions options = exportOptions(settings.avatar, layouts, choices, progress);
    requireShapesOf(request.shapes, options.studyOrNull());
    if (choices.recipe || !options.study) {
        edits.replaceEdits(automaticRecipe(options, settings.avatar, chosen));
    }
    options.name = settings.avatar.unityName;
    Warnings shownByTheBridge;
    options.decoder.emotes = holdableEmotes(loadPacks(folder, settings, shownByTheBridge));
    const std::optional<QuestExport> quest =
        questExportOf(configuration, request, subject, model, options, progress, warnings);
    const std::vector<Path> inputs{
        pathFromUtf8(settings.avatar.model), pathFromUtf8(settings.avatar.layout),
        request.choices.recipe.value_or(Path()), quest ? quest->source : Path()};
    for (const Path& output : {request.files.package, request.files.description.value_or(Path()),
                               quest ? questPackage : Path()}) {
        requireSafeOutput(output, inputs, folder);
    }
    if (options.study) {
        warnings.push_back(bitsWarning(exportedSyncedBits(options), *options.study));
        std::ranges::copy(
            nativeAdvice(settings.avatar, exportedSyncedBits(options), *options.study),
            std::back_inserter(warnings));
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
    std::vector<Version> versions{{options, request.files, portable}};
    std::optional<QuestOutcome> ofQuest;
    if (quest) {
        portable.isQuest = true;
        versions.push_back({quest->options, {questPackage}, portable});
        ofQuest = {questPackage, quest->source, quest->options.name, quest->whatPlayersSee};
    }
    configuration.inOneStep([&](WholeChange& change) {
        markAsMigrated(folder);
        change.protect(folder.lastExported());
        writePackages(versions, folder, subject.isListed, progress, [&] {
            keepEditsOf(portable, layouts, change);
            if (subject.isListed) {
                const PendingAvatar avatar =
                    afterExport(configuration, request, subject, versions, chosen);
                configuration.saveInProfile(avatar.profile, avatar.values);
            }
        });
    });
    pruneKeptPackages(folder, request.now);
    return {std::move(options), versions.front().portable.exportId,
            subject.isListed ? subject.avatar.profile : "", request.files.package, ofQuest};
}

}  // namespace

ExportOutcome exportPackage(Configuration& configuration, const ExportRequest& request,
                            const Progress& progress) {
    const Path& named = request.files.package;
    const std::optional<std::string> onPc =
        request.source && !request.quest
            ? avatarWithQuestVersion(configuration, listedSource(*request.source))
            : std::nullopt;
    if (!onPc) {
        return exportVersions(configuration, request, packageBeside(named, true), progress);
    }
    ExportRequest ofPc = request;
    ofPc.quest = std::exchange(ofPc.source, std::nullopt);
    ofPc.profile = *onPc;
    ofPc.files.package = packageBeside(named, false);
    return exportVersions(configuration, ofPc, named, progress);
}

Path usualPackageName(const Configuration& configuration, const std::string& profile) {
    const Path folder = pathFromUtf8(unityFolder(unityNameFor(configuration, {profile})));
    return folder.filename() += ".unitypackage";
}

}  // namespace facewire
