#include "core/workflows/export_subject.h"

#include <algorithm>
#include <set>

#include "core/avatar/exported_files.h"
#include "core/avatar/passes.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/recipes/recipe_file.h"
#include "core/settings/catalogue.h"
#include "core/settings/source_id.h"

namespace facewire {
namespace {

std::set<ShapeName> shapesOfRecipe(const Recipe& recipe) {
    std::set<ShapeName> shapes;
    for (const Move& move : recipe.moves) {
        for (const ShapeTarget& target : move.shapes) {
            shapes.emplace(target.mesh, target.shape);
        }
    }
    return shapes;
}

// The one whose current export has most of the recipe's shapes, and more than half of them.
std::optional<std::string> avatarWithRecipe(const Configuration& configuration,
                                            const Recipe& recipe) {
    const LayoutStore layouts(configuration.folder());
    const std::set<ShapeName> wanted = shapesOfRecipe(recipe);
    std::vector<std::string> profiles = configuration.store().storedProfileNames();
    profiles.insert(profiles.begin(), configuration.settings().profile);
    std::optional<std::string> found;
    std::ptrdiff_t most = std::ssize(wanted) / 2;
    for (const std::string& profile : profiles) {
        const std::string id = ownText(configuration, profile, key::kAvatarExported);
        if (id.empty() || !layouts.hasRecipe(id)) {
            continue;
        }
        const auto shared =
            std::ranges::count_if(shapesOfRecipe(layouts.find(id).recipe.value_or(Recipe())),
                                  [&](const ShapeName& shape) { return wanted.contains(shape); });
        if (shared > most) {
            most = shared;
            found = profile;
        }
    }
    return found;
}

// One that the command line names, as a file or by its layout.
std::optional<Recipe> namedRecipe(const Configuration& configuration,
                                  const ExportRequest& request) {
    if (request.choices.recipe) {
        return readRecipe(*request.choices.recipe);
    }
    return configuration.isOverridden(key::kAvatarLayout)
               ? LayoutStore(configuration.folder())
                     .find(configuration.settings().avatar.layout)
                     .recipe
               : std::nullopt;
}

std::optional<std::string> namedFolder(const Configuration& configuration,
                                       const ExportRequest& request) {
    std::optional<SettingValue> name = valueIn(request.options, key::kAvatarUnityName);
    if (!name) {
        name = valueIn(configuration.store().overrides(), key::kAvatarUnityName);
    }
    return name && !equalsIgnoringCase(formatValue(*name), "auto")
               ? std::optional(formatValue(*name))
               : std::nullopt;
}

ExportSubject ofSource(const Configuration& configuration, const ExportRequest& request,
                       const AvatarSource& given) {
    const AvatarSource source = listedSource(given);
    const auto study = [&] { return studyModel(source, request.choices.meshes); };
    return {placeSource(configuration, source, request.now, study), {}};
}

ExportSubject ofProfile(const Configuration& configuration, const ExportRequest& request,
                        const std::string& profile) {
    const AvatarSettings settings = configuration.settingsOf(profile).avatar;
    const AvatarSource source(pathFromUtf8(settings.model), settings.inFile);
    if (configuration.isOverridden(key::kAvatarModel)) {
        return settings.model.empty() ? ExportSubject{{profile}, {}, false}
                                      : ofSource(configuration, request, source);
    }
    if (hasSource(configuration, profile) && !isPresent(source.file)) {
        const std::string name = inQuotes(avatarName(configuration, profile));
        throw UserError(
            settings.model.empty()
                ? Phrase::tr("This PC does not have the file of the avatar {0}.").with(name)
                : Phrase::tr("The file of the avatar {0} is no longer at {1}.")
                      .with(name, describe(source.file)),
            Phrase::tr("Drop it on the window from where it is now, or name it with --model. The "
                       "avatar keeps all that it has."));
    }
    if (settings.model.empty()) {
        // Without a model, only a name tells one avatar's package from another's.
        return {{profile}, {}, !namedFolder(configuration, request)};
    }
    return {{profile, {key::kAvatarSourceId.is(sourceIdOf(source.file))}}, {}};
}

std::string unityNameOf(const Configuration& configuration, const ExportSubject& subject) {
    if (!subject.isListed && hasSource(configuration, subject.avatar.profile)) {
        // It must not replace the package of the avatar that is in use.
        return freeUnityName(configuration, "");
    }
    std::vector<std::string> inProject;
    if (const std::string& model = subject.settings.avatar.model; !model.empty()) {
        for (const ImportedExport& imported : importedExportsAround(pathFromUtf8(model))) {
            if (isPresent(imported.dataFile())) {
                inProject.push_back(imported.unityName);
            }
        }
    }
    return unityNameFor(configuration, subject.avatar, inProject);
}

}  // namespace

ExportSubject subjectOf(const Configuration& configuration, const ExportRequest& request) {
    const std::string& profile =
        request.profile.empty() ? configuration.settings().profile : request.profile;
    const std::optional<Recipe> recipe =
        request.source ? std::nullopt : namedRecipe(configuration, request);
    const bool leavesOutModel = !request.source && (recipe || request.leavesOutModel);
    ExportSubject subject;
    if (request.source) {
        subject = ofSource(configuration, request, *request.source);
    } else if (leavesOutModel) {
        const auto owner = recipe ? avatarWithRecipe(configuration, *recipe) : std::nullopt;
        subject = {{owner.value_or(profile)}, {}, owner.has_value()};
    } else {
        subject = ofProfile(configuration, request, profile);
    }

    subject.settings = pendingSettings(configuration, subject.avatar);
    if (!subject.isListed && hasSource(configuration, profile) &&
        !configuration.isOverridden(key::kProfile)) {
        // What the avatar in use keeps from its own exports was not meant for another.
        const AvatarSettings usual = configuration.settingsOf(kDefaultProfile).avatar;
        subject.settings.avatar.head = usual.head;
        subject.settings.avatar.native = usual.native;
    }
    applyValues(request.options, subject.settings);
    AvatarSettings& settings = subject.settings.avatar;
    // With an avatar's own recipe its model stays, or the package would lose its gestures.
    const bool keepsModel =
        subject.isListed && request.choices.recipe && isPresent(pathFromUtf8(settings.model));
    if (request.source) {
        settings.model = subject.avatar.text(configuration, key::kAvatarModel);
        settings.inFile = subject.avatar.text(configuration, key::kAvatarInFile);
    } else if (leavesOutModel && !keepsModel) {
        settings.model.clear();
    }
    if (!request.shapes.empty()) {
        ShapeChoices shapes = request.shapes;
        shapes.merge(parseChoices(settings.choices));
        settings.choices = formatChoices(shapes);
        subject.avatar.set(key::kAvatarChoices.is(settings.choices));
    }
    const std::optional<std::string> named = namedFolder(configuration, request);
    settings.unityName = named ? *named : unityNameOf(configuration, subject);
    return subject;
}

}  // namespace facewire
