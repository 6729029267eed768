#include "core/settings/storage/wearing.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/layouts/stock_layouts.h"

namespace facewire {
namespace {

// An upload names its export, unless an earlier release wrote it or VRChat's list is stale.
const AvatarExport* exportIn(const AvatarExports& exports, const Upload& upload) {
    if (!upload.exportId.empty()) {
        return findExport(exports, upload.exportId);
    }
    const AvatarExport* found = nullptr;
    for (const AvatarExport& one : exports) {
        // Of an earlier release's it is not known for sure whether it has the head.
        const bool fits =
            one.layoutId == upload.layoutId && (one.isEarlier || one.hasHead == upload.hasHead);
        if (fits && (found == nullptr || !found->isEarlier)) {
            found = &one;
        }
    }
    return found;
}

const AvatarExport* assumedExport(const AvatarExports& exports, const std::string& said) {
    const AvatarExport* found = findExport(exports, said);
    return found == nullptr && !exports.empty() ? &exports.back() : found;
}

}  // namespace

std::optional<std::string> avatarThatExported(const Configuration& configuration,
                                              const Upload& upload, const std::string& likeliest) {
    if (upload.layoutId.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> profiles = configuration.store().storedProfileNames();
    profiles.insert(profiles.begin(), likeliest);
    std::optional<std::string> withItsLayout;
    for (const std::string& profile : profiles) {
        const AvatarExports exports = exportsOf(configuration, profile);
        if (findExport(exports, upload.exportId) != nullptr) {
            return profile;
        }
        if (!withItsLayout &&
            std::ranges::count(exports, upload.layoutId, &AvatarExport::layoutId) > 0) {
            withItsLayout = profile;
        }
    }
    // Any avatar with ARKit's shapes may have a stock layout.
    return withItsLayout && findStockLayout(upload.layoutId) == nullptr ? withItsLayout
                                                                        : std::nullopt;
}

Wearing wearingOf(const Configuration& configuration, const Upload& upload,
                  const std::string& profile) {
    Wearing wearing{avatarThatExported(configuration, upload, profile).value_or(profile), "",
                    upload.isListed};
    const AvatarExports exports = exportsOf(configuration, wearing.profile);
    const AvatarExport* worn =
        upload.isListed
            ? exportIn(exports, upload)
            : assumedExport(exports, ownText(configuration, profile, key::kAvatarWornExport));
    if (worn != nullptr) {
        wearing.exportId = worn->id;
        wearing.isOutOfDate = worn != currentExport(exports, worn->isQuest);
    } else {
        const bool isOfEarlierRelease = !upload.layoutId.empty() && upload.exportId.empty();
        wearing.isOutOfDate = isOfEarlierRelease && !exports.empty() && !exports.back().isEarlier;
    }
    return wearing;
}

void noteWornExport(Configuration& configuration, const std::string& profile,
                    const std::string& exportId) {
    const AvatarExports exports = exportsOf(configuration, profile);
    if (!exportId.empty() || !exports.empty()) {
        const AvatarExport worn =
            exportId.empty() ? exports.back() : exportCalled(configuration, profile, exportId);
        configuration.saveInProfile(profile, {key::kAvatarWornExport.is(worn.id)});
    }
}

void sayWorn(Configuration& configuration, const std::string& profile,
             const std::string& exportId) {
    noteWornExport(configuration, profile, exportId);
    configuration.set({key::kProfile.is(profile)});
}

void giveToLastWorn(Configuration& configuration, const std::string& profile) {
    const std::string id = configuration.avatars().lastWorn();
    std::optional<AvatarEntry> entry = configuration.avatars().find(id);
    if (entry && !entry->upload.isListed && !hasSource(configuration, entry->profile)) {
        entry->profile = profile;
        configuration.perform({AvatarEdit{id, {}, entry}});
    }
}

void useIfNoneIsWorn(Configuration& configuration, const std::string& profile,
                     const std::string& worn) {
    if (worn.empty() && configuration.settings().avatar.exports.empty()) {
        configuration.set({key::kProfile.is(profile)});
    }
}

AvatarExport exportCalled(const Configuration& configuration, const std::string& profile,
                          const std::string& exportId) {
    const AvatarExports exports = exportsOf(configuration, profile);
    const AvatarExport* found = findExport(exports, lowerCase(trimmed(exportId)));
    if (found == nullptr) {
        throw UserError(Phrase::tr("The avatar {0} has no export {1}.")
                            .with(inQuotes(avatarName(configuration, profile)), inQuotes(exportId)),
                        Phrase::tr("\"facewire-cli avatars\" lists them."));
    }
    return *found;
}

std::string layoutToSend(const Configuration& configuration) {
    const Settings& settings = configuration.settings();
    const AvatarExports exports = parseExports(settings.avatar.exports);
    const AvatarExport* worn = assumedExport(exports, settings.avatar.wornExport);
    if (worn == nullptr || !equalsIgnoringCase(settings.output.layout, "auto")) {
        return settings.output.layout;
    }
    // Exports with no model, and those of earlier releases, may have later ones that no list has.
    const bool listsAll = hasSource(configuration, settings.profile) && !worn->isEarlier;
    return listsAll || worn->id == settings.avatar.wornExport ? worn->layoutId
                                                              : settings.output.layout;
}

}  // namespace facewire
