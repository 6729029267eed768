#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/settings/settings.h"

// The list of one avatar's exports, which is the setting avatar.exports.
namespace facewire {

// Seconds since 1970.
using Date = std::int64_t;

// Such as "2026-12-31T08:40:00Z".
std::string formatDate(Date date);

struct AvatarExport {
    std::string id;  // A hash of the package's decoder. Of an earlier release's, the layout's id.
    Date date = 0;
    std::string layoutId{};
    std::string options{};  // The avatar's optionsDigest() at the time.
    bool hasHead = false;
    bool isQuest = false;
    bool isEarlier = false;  // An earlier release wrote it: it has no copy, and names no id.

    bool operator==(const AvatarExport&) const = default;
};

// In the order in which they became the current one.
using AvatarExports = std::vector<AvatarExport>;

inline constexpr std::size_t kMaxListedExports = 200;

// Whether it can be the id of an export or a layout, and so a file's name.
bool isExportId(std::string_view text);

// Text of another form is a UserError.
AvatarExports parseExports(const std::string& text);
std::string formatExports(const AvatarExports& exports);

// With `current` last, in place of any of its id. Beyond the limit, the first is left out.
AvatarExports withCurrent(AvatarExports exports, const AvatarExport& current);

// Null if there is none.
const AvatarExport* findExport(const AvatarExports& exports, std::string_view id);
const AvatarExport* currentExport(const AvatarExports& exports, bool isQuest = false);

// Whether a setting is Facewire's own note on an avatar, which has no control and is never reset.
bool isAvatarsRecord(std::string_view key);

// Whether a change of this setting needs a new export.
bool shapesThePackage(std::string_view key);

// It differs after any such change.
std::string optionsDigest(const Settings& settings);

// The folder of a Unity project for the exports of that name, which may be empty.
std::string unityFolderOf(const std::string& name);

// Eight hexadecimal digits.
std::string shortHash(std::string_view text);

}  // namespace facewire
