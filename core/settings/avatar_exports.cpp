#include "core/settings/avatar_exports.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QStringList>
#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

constexpr qsizetype kShortHashBytes = 4;
constexpr std::size_t kLongestExportId = 32;

// Such as "2026-12-31T08:40:00Z <id> <layout> <options> head".
AvatarExport parseExport(std::string_view text) {
    const QStringList words = QString::fromStdString(std::string(text)).simplified().split(' ');
    const QDateTime date = QDateTime::fromString(words.value(0), Qt::ISODate);
    AvatarExport entry{.id = words.value(1).toStdString(),
                       .date = date.toSecsSinceEpoch(),
                       .layoutId = words.value(2).toStdString(),
                       .options = words.value(3).toStdString(),
                       .hasHead = words.contains("head"),
                       .isQuest = words.contains("quest"),
                       .isEarlier = words.contains("earlier")};
    // A date has one spelling, so that the list is written as it was read.
    if (!date.isValid() || formatDate(entry.date) != words.value(0).toStdString() ||
        !isExportId(entry.id) || !isExportId(entry.layoutId) || !isExportId(entry.options)) {
        throw UserError(Phrase::tr("{0} does not describe an export.").with(inQuotes(text)),
                        Phrase::tr("Leave this setting as Facewire wrote it."));
    }
    return entry;
}

}  // namespace

std::string formatDate(Date date) {
    return QDateTime::fromSecsSinceEpoch(date).toUTC().toString(Qt::ISODate).toStdString();
}

bool isExportId(std::string_view text) {
    return !text.empty() && text.size() <= kLongestExportId &&
           text.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

AvatarExports parseExports(const std::string& text) {
    AvatarExports exports;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        exports.push_back(parseExport(takeUntil(rest, '|')));
    }
    return exports;
}

std::string formatExports(const AvatarExports& exports) {
    std::vector<std::string> entries;
    for (const AvatarExport& one : exports) {
        entries.push_back(fmt::format("{} {} {} {}{}{}{}", formatDate(one.date), one.id,
                                      one.layoutId, one.options, one.hasHead ? " head" : "",
                                      one.isQuest ? " quest" : "",
                                      one.isEarlier ? " earlier" : ""));
    }
    return joined(entries, " | ");
}

AvatarExports withCurrent(AvatarExports exports, const AvatarExport& current) {
    std::erase_if(exports, [&](const AvatarExport& one) { return one.id == current.id; });
    exports.push_back(current);
    if (exports.size() > kMaxListedExports) {
        exports.erase(exports.begin());
    }
    return exports;
}

const AvatarExport* findExport(const AvatarExports& exports, std::string_view id) {
    const auto found = std::ranges::find(exports, id, &AvatarExport::id);
    return found == exports.end() ? nullptr : &*found;
}

const AvatarExport* currentExport(const AvatarExports& exports, bool isQuest) {
    const auto found =
        std::ranges::find(exports.rbegin(), exports.rend(), isQuest, &AvatarExport::isQuest);
    return found == exports.rend() ? nullptr : &*found;
}

bool isAvatarsRecord(std::string_view key) {
    constexpr std::array kRecords{key::kAvatarName,       key::kAvatarInFile,
                                  key::kAvatarSourceId,   key::kAvatarExported,
                                  key::kAvatarExports,    key::kAvatarWornExport,
                                  key::kAvatarQuestModel, key::kAvatarQuestInFile};
    return std::ranges::count(kRecords, key, &Key<std::string>::name) > 0;
}

bool shapesThePackage(std::string_view key) {
    constexpr std::array kOthers{key::kAvatarFitStamp.name, key::kAvatarUnityName.name};
    const bool isPath = key.ends_with("model");
    return key.starts_with("avatar.") && !isPath && !isAvatarsRecord(key) &&
           std::ranges::count(kOthers, key) == 0;
}

std::string optionsDigest(const Settings& settings) {
    std::string values;
    for (const Setting& setting : allSettings()) {
        // Only what differs counts, so that a later release's new settings change no digest.
        if (shapesThePackage(setting.key) && setting.get(settings) != setting.defaultValue()) {
            values += fmt::format("{}={};", setting.key, formatValue(setting.get(settings)));
        }
    }
    return shortHash(values);
}

std::string unityFolderOf(const std::string& name) {
    return name.empty() ? "Assets/Facewire" : "Assets/Facewire " + name;
}

std::string shortHash(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Md5)
        .left(kShortHashBytes)
        .toHex()
        .toStdString();
}

}  // namespace facewire
