#pragma once

#include "core/settings/storage/avatars.h"
#include "core/settings/storage/layout_store.h"

// All that another PC needs to drive one export of an avatar. It holds no path and no address, and
// each package carries it. Failures are UserErrors.
namespace facewire {

inline constexpr std::size_t kMaxPortableBytes = std::size_t{8} << 20U;

struct PortableAvatar {
    std::string name{};
    std::string unityName{};
    std::string sourceId{};
    std::string inFile{};
    SettingValues values{};  // See portableValues().

    std::string exportId{};
    bool hasHead = false;
    bool isQuest = false;
    Layout layout{};
    std::optional<Recipe> edited{};     // The layout's recipe with the user's edits, if any.
    std::optional<Recipe> automatic{};  // What the model gave, if that is not the layout's recipe.
};

// The avatar's choices, strengths and options that differ from the defaults.
SettingValues portableValues(const Settings& settings);

// Each setting that shapes the package, as `values` have it or else at its default.
SettingValues packageValuesOf(const SettingValues& values);

std::string formatPortableAvatar(const PortableAvatar& avatar);

// `origin` names the text in messages. Settings that cannot be used become warnings.
PortableAvatar parsePortableAvatar(std::string_view text, const std::string& origin,
                                   Warnings& warnings);

// Says that the data is damaged.
[[noreturn]] void refusePortable(const std::string& origin);

// The avatar that has its export or its source, or else a new one. Nothing is written.
PendingAvatar avatarFor(const Configuration& configuration, const PortableAvatar& portable);

// With its edits, which join those that this PC has.
void keepLayoutOf(const PortableAvatar& portable, const LayoutStore& layouts);

// Keeps its layout, and gives `avatar` the export and the values that it lacks. An
// avatar that has this export stays as it is.
void adoptExport(const Configuration& configuration, const PortableAvatar& portable, Date now,
                 PendingAvatar& avatar);

// Makes it the current export of `avatar`.
void noteExport(const Configuration& configuration, const AvatarExport& made,
                PendingAvatar& avatar);

}  // namespace facewire
