#include "core/workflows/place_avatar.h"

#include <algorithm>

#include "core/avatar/exported_files.h"
#include "core/avatar/quest/quest_pair.h"
#include "core/avatar/read/project/asset_index.h"
#include "core/avatar/read/project/avatar_list.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/settings/avatar_migration.h"
#include "core/settings/layers.h"
#include "core/settings/source_id.h"
#include "core/settings/storage/portable_avatar.h"
#include "core/settings/storage/profiles.h"
#include "core/settings/storage/recipe_edits.h"

namespace facewire {
namespace {

using project::AssetKind;

std::string nameOfSource(const AvatarSource& source) {
    return source.name.empty() ? utf8(source.file.stem()) : source.name;
}

Path fileOfAvatar(const Configuration& configuration, const std::string& profile) {
    return pathFromUtf8(ownText(configuration, profile, key::kAvatarModel));
}

// What the user set before there was a model was meant for this one. A profile that is worn may be
// another avatar's, and then only gives what has no use without a model.
void inheritFromVacant(const Configuration& configuration, const std::string& vacant,
                       PendingAvatar& avatar) {
    const bool isWorn = !configuration.avatars().idsWith(vacant).empty();
    const bool hasExported = !exportsOf(configuration, vacant).empty();
    for (const auto& [key, value] : ownValuesOf(configuration, vacant)) {
        const bool isOfAModel =
            key.starts_with("avatar.") || key.starts_with("strength.") || key.starts_with("move.");
        const bool isFolderInUse =
            key == key::kAvatarUnityName.name &&
            (hasExported ||
             !avatarsWithUnityName(configuration, formatValue(value), vacant).empty());
        if ((isOfAModel || !isWorn) && !isAvatarsRecord(key) && !isFolderInUse) {
            avatar.values[key] = value;
        }
    }
}

// A Quest version that was added first gives its place to the PC's, unless its uploads depend on
// it.
std::optional<PendingAvatar> inPlaceOfQuestVersion(const Configuration& configuration,
                                                   const AvatarSource& source) {
    const std::optional<Path> quest = findQuestVersion(source.file);
    const auto profile = quest ? findAvatarBySource(configuration, *quest, "") : std::nullopt;
    if (!quest || !profile || !exportsOf(configuration, *profile).empty()) {
        return std::nullopt;
    }
    PendingAvatar avatar{*profile};
    if (avatarName(configuration, *profile) == nameOfSource(*quest)) {
        avatar.values = newAvatar(configuration, nameOfSource(source)).values;
    }
    return avatar;
}

PendingAvatar avatarForNewSource(const Configuration& configuration, const AvatarSource& source) {
    if (std::optional<PendingAvatar> avatar = inPlaceOfQuestVersion(configuration, source)) {
        return *avatar;
    }
    const std::string& inUse = configuration.settings().profile;
    const std::string name = ownText(configuration, inUse, key::kAvatarName);
    const bool isImportedProfile = name == inUse && exportsOf(configuration, inUse).empty();
    const bool isVacant = !hasSource(configuration, inUse) && (name.empty() || isImportedProfile);
    const bool isMeantForIt =
        configuration.isOverridden(key::kProfile) ||
        (inUse != kDefaultProfile && (configuration.avatars().idsWith(inUse).empty() ||
                                      isSameFolderName(inUse, nameOfSource(source))));
    PendingAvatar avatar = isVacant && isMeantForIt
                               ? PendingAvatar{inUse}
                               : newAvatar(configuration, nameOfSource(source));
    if (isVacant && !isMeantForIt) {
        inheritFromVacant(configuration, inUse, avatar);
    }
    // The default profile's choice of the head, made before any avatar was added, is for all.
    const SettingValues ofDefault = configuration.valuesOfProfile(kDefaultProfile);
    if (const auto head = valueIn(ofDefault, key::kAvatarHead);
        head && !hasSource(configuration, kDefaultProfile) &&
        !configuration.valuesOfProfile(avatar.profile).contains(key::kAvatarHead.name)) {
        avatar.values.emplace(key::kAvatarHead, *head);
    }
    return avatar;
}

// A damaged one must not bar the avatar, whose next export replaces it.
std::optional<PortableAvatar> dataOfImport(const ImportedExport& imported) {
    try {
        Warnings ofLaterReleases;
        return parsePortableAvatar(readTextFile(imported.dataFile(), kMaxPortableBytes),
                                   describe(imported.dataFile()), ofLaterReleases);
    } catch (const UserError&) {
        return std::nullopt;
    }
}

// An avatar keeps the file that it has, unless a prefab takes the place of the model or the package
// that it came from.
bool canTakeOver(const Configuration& configuration, const PortableAvatar& portable,
                 const ImportedExport& imported) {
    const Path had = fileOfAvatar(configuration, avatarFor(configuration, portable).profile);
    return !isPresent(had) || (imported.isOnTheAvatar && !project::holdsObjects(had));
}

// The export in the project that was made for this source. The layouts of all are kept, so that
// whichever is worn has a face.
std::optional<PortableAvatar> ownImport(const Configuration& configuration,
                                        const std::vector<ImportedExport>& imports,
                                        const AvatarSource& source, bool isKnown) {
    const LayoutStore layouts(configuration.folder());
    const std::string id = sourceIdOf(source.file);
    std::optional<PortableAvatar> own;
    for (const ImportedExport& imported : imports) {
        const std::optional<PortableAvatar> portable = dataOfImport(imported);
        if (!portable) {
            continue;
        }
        if (layouts.idOf(portable->layout.id).empty()) {
            keepLayoutOf(*portable, layouts);
        }
        const bool hasItsId = portable->sourceId == id && portable->inFile == source.name;
        const bool isItsOwn = isKnown ? hasItsId
                                      : (hasItsId || imported.isOnTheAvatar) &&
                                            canTakeOver(configuration, *portable, imported);
        if (isItsOwn && !portable->isQuest && (!own || imported.isOnTheAvatar)) {
            own = portable;
        }
    }
    return own;
}

bool hasShapesOf(const ModelStudy& study, const Recipe& recipe) {
    const auto has = [&](const ShapeTarget& target) {
        return std::ranges::any_of(study.meshes, [&](const ModelMesh& mesh) {
            return mesh.path == target.mesh && std::ranges::count(mesh.shapes, target.shape) > 0;
        });
    };
    return std::ranges::all_of(
        recipe.moves, [&](const Move& move) { return std::ranges::all_of(move.shapes, has); });
}

// Those of an earlier release's exports that no avatar has, and that would move this model.
AvatarExports earlierThatFit(const Configuration& configuration, AvatarExports earlier,
                             const std::function<ModelStudy()>& study) {
    for (const std::string& profile : configuration.store().storedProfileNames()) {
        const AvatarExports taken = exportsOf(configuration, profile);
        std::erase_if(
            earlier, [&](const AvatarExport& one) { return findExport(taken, one.id) != nullptr; });
    }
    if (earlier.empty()) {
        return earlier;
    }
    const ModelStudy model = study();
    std::erase_if(earlier, [&](const AvatarExport& one) {
        try {
            const Layout layout = LayoutStore(configuration.folder()).find(one.layoutId);
            return layout.recipe ? !hasShapesOf(model, *layout.recipe) : !isFullSet(model.named);
        } catch (const UserError&) {
            return true;
        }
    });
    return earlier;
}

// Avatars in different projects can have folders of one name, and earlier releases gave them such.
void keepEarlierFolder(const Configuration& configuration, const AvatarSource& source,
                       const std::string& unityName, PendingAvatar& avatar) {
    const bool isTaken =
        std::ranges::any_of(avatarsWithUnityName(configuration, unityName, avatar.profile),
                            [&](const std::string& other) {
                                const Path file = fileOfAvatar(configuration, other);
                                return !file.empty() && project::projectRootOf(file) ==
                                                            project::projectRootOf(source.file);
                            });
    if (!isTaken && !hasFixedUnityName(configuration, avatar)) {
        avatar.set(key::kAvatarUnityName.is(unityName));
    }
}

void claimEarlierExports(const Configuration& configuration, const AvatarSource& source,
                         const std::vector<ImportedExport>& imports, bool isKnown,
                         const std::function<ModelStudy()>& study, PendingAvatar& avatar) {
    const EarlierExports earlier = earlierExports(configuration.folder());
    const AvatarExports fitting = earlierThatFit(configuration, earlier.exports, study);
    // What was tuned for those exports is in that profile.
    if (!fitting.empty() && !isKnown && earlier.profile != kDefaultProfile &&
        std::ranges::count(configuration.profileNames(), earlier.profile) > 0 &&
        !hasSource(configuration, earlier.profile)) {
        avatar = {earlier.profile};
    }
    for (const ImportedExport& imported : imports) {
        const bool isOfIt =
            imported.isOnTheAvatar || findExport(fitting, imported.layoutId) != nullptr;
        if (isOfIt && !isPresent(imported.dataFile())) {
            keepEarlierFolder(configuration, source, imported.unityName, avatar);
        }
    }
    if (!fitting.empty()) {
        keepEarlierFolder(configuration, source, earlier.unityName, avatar);
    }
    // Those releases did not record --head, but the package that the next export replaces has it.
    const auto replaced =
        std::ranges::find(imports, unityNameFor(configuration, avatar), &ImportedExport::unityName);
    const bool hadHead = replaced != imports.end() && replaced->hasHead &&
                         hasFixedUnityName(configuration, avatar) &&
                         !isPresent(replaced->dataFile());
    if (hadHead) {
        avatar.set(key::kAvatarHead.is(true));
    }
    for (AvatarExport one : fitting) {
        one.hasHead = hadHead && one.layoutId == replaced->layoutId;
        one.options = savedOptions(configuration, avatar.profile, avatar.values);
        noteExport(configuration, one, avatar);
    }
}

}  // namespace

AvatarSource listedSource(AvatarSource source, const ModelStudy* study) {
    std::error_code ignored;
    source.file = std::filesystem::absolute(source.file, ignored).lexically_normal();
    const std::optional<AssetKind> kind = project::kindOf(source.file);
    if (kind == AssetKind::Model || (kind == AssetKind::Prefab && source.name.empty())) {
        return source.file;
    }
    if (study != nullptr && kind != AssetKind::Prefab) {
        source.name = study->avatarName;
        return source;
    }
    const std::vector<ListedAvatar> avatars = avatarsIn(source);
    const std::string name = avatars.at(project::chooseAvatar(avatars, source)).name;
    source.name = kind == AssetKind::Prefab && avatars.size() == 1 ? "" : name;
    return source;
}

PendingAvatar placeSource(const Configuration& configuration, const AvatarSource& source, Date now,
                          const std::function<ModelStudy()>& study) {
    const std::optional<std::string> known =
        findAvatarBySource(configuration, source.file, source.name);
    const std::vector<ImportedExport> imports = importedExportsAround(source.file);
    const std::optional<PortableAvatar> own =
        ownImport(configuration, imports, source, known.has_value());
    PendingAvatar avatar = known ? PendingAvatar{*known}
                           : own ? avatarFor(configuration, *own)
                                 : avatarForNewSource(configuration, source);
    if (own) {
        adoptExport(configuration, *own, now, avatar);
    } else if (exportsOf(configuration, avatar.profile).empty()) {
        claimEarlierExports(configuration, source, imports, known.has_value(), study, avatar);
    }
    avatar.set(key::kAvatarModel.is(utf8(source.file)));
    avatar.set(key::kAvatarInFile.is(source.name));
    avatar.set(key::kAvatarSourceId.is(sourceIdOf(source.file)));
    return avatar;
}

Settings settingsForSource(const Configuration& configuration, const AvatarSource& source) {
    const auto known = findAvatarBySource(configuration, source.file, source.name);
    return pendingSettings(
        configuration, known ? PendingAvatar{*known} : avatarForNewSource(configuration, source));
}

Settings pendingSettings(const Configuration& configuration, const PendingAvatar& avatar) {
    SettingValues values = configuration.store().overrides();
    values.insert(avatar.values.begin(), avatar.values.end());
    return settingsOfProfile(configuration.store(), avatar.profile, std::move(values));
}

}  // namespace facewire
