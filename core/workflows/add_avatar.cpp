#include "core/workflows/add_avatar.h"

#include <algorithm>

#include "core/avatar/exported_files.h"
#include "core/avatar/passes.h"
#include "core/avatar/read/project/asset_index.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/storage/portable_avatar.h"
#include "core/settings/storage/shared_avatar.h"
#include "core/workflows/kept_exports.h"
#include "core/workflows/quest_version.h"

namespace facewire {
namespace {

bool isSharedFile(const Path& file) {
    return equalsIgnoringCase(utf8(file.extension()), ".json");
}

AddedAvatar saveAdded(Configuration& configuration, const PendingAvatar& avatar) {
    const bool isNew = !hasSource(configuration, avatar.profile) &&
                       exportsOf(configuration, avatar.profile).empty();
    configuration.saveInProfile(avatar.profile, avatar.values);
    return {avatar.profile, isNew};
}

}  // namespace

void requireBlendshapes(const ModelStudy& study) {
    if (std::ranges::all_of(study.meshes,
                            [](const ModelMesh& mesh) { return mesh.shapes.empty(); })) {
        planAvatar(study, "");  // It has the words for that.
    }
}

AddedAvatar addAvatar(Configuration& configuration, const AvatarSource& source,
                      const ModelStudy& study, Date now) {
    const AvatarSource listed = listedSource(source, &study);
    if (const std::optional<std::string> onPc = avatarWithQuestVersion(configuration, listed)) {
        PendingAvatar avatar{*onPc};
        setQuestVersion(avatar, listed);
        configuration.saveInProfile(avatar.profile, avatar.values);
        return {*onPc, false, true};
    }
    return saveAdded(configuration, placeSource(configuration, listed, now, [&] { return study; }));
}

bool isFacewiresFile(const Path& file) {
    return isSharedFile(file) || exportedDataIn(file).has_value();
}

AddedAvatar addFacewiresFile(Configuration& configuration, const Path& file, Date now,
                             Warnings& warnings) {
    if (isSharedFile(file)) {
        const std::vector<std::string> before = configuration.store().storedProfileNames();
        const std::string profile = addSharedAvatar(configuration, file, now, warnings);
        return {profile, std::ranges::count(before, profile) == 0};
    }
    const std::string data = exportedDataIn(file).value_or("");
    if (data.empty()) {
        throw UserError(
            Phrase::tr("{0} is damaged, or from a Facewire whose packages did not yet carry their "
                       "avatar.")
                .with(describe(file)),
            Phrase::tr("Restore a backup from the PC that exported it, or add the avatar's own "
                       "prefab, and export and upload again."));
    }
    const PortableAvatar portable = parsePortableAvatar(data, describe(file), warnings);
    PendingAvatar avatar = avatarFor(configuration, portable);
    adoptExport(configuration, portable, now, avatar);
    if (project::kindOf(file) != project::AssetKind::Prefab) {
        keepPackageFile(configuration.folder(), portable.exportId, file);
    }
    return saveAdded(configuration, avatar);
}

}  // namespace facewire
