#include "core/settings/settings_file.h"

#include <QLockFile>
#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/base/held_files.h"
#include "core/base/text_file.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxBytes = 1024 * 1024;
constexpr const char* kNoSettings = "{}\n";

// A power cut can leave a file empty or full of zeros, and then there is no edit to spare.
bool isBlank(std::string_view text) {
    return text.find_first_not_of(std::string_view("\0\n ", 3)) == std::string_view::npos;
}

SettingValues soundValuesIn(const std::string& goodText) {
    Warnings reportedWhenItWasInUse;
    return valuesFromJson(parseSettings(goodText, ""), "", reportedWhenItWasInUse);
}

void replaceFile(const Path& path, std::string_view text, std::chrono::milliseconds longestWait) {
    AtomicFile file(path);
    file.write(text);
    file.commit(std::min(longestWait, kWaitForReaders));
}

}  // namespace

std::unique_ptr<QLockFile> lockForSaving(const Path& path, std::chrono::milliseconds longestWait) {
    auto lock = std::make_unique<QLockFile>(qtPath(path) + ".lock");
    // Where no lock can be made at all, the write fails too, and says why.
    const std::error_code held = retryWhileHeld(longestWait, [&] {
        const bool isHeld = !lock->tryLock(0) && lock->error() == QLockFile::LockFailedError;
        return isHeld ? std::make_error_code(std::errc::device_or_resource_busy)
                      : std::error_code();
    });
    if (held) {
        throw UserError(Phrase::tr("Another Facewire is saving {0}.").with(describe(path)),
                        Phrase::tr("Try again in a moment."));
    }
    return lock;
}

SettingsFile::SettingsFile(Path path, Warnings& warnings) : path_(std::move(path)) {
    refresh(warnings);
}

void SettingsFile::change(const std::string& key, const std::optional<SettingValue>& value) {
    if (value) {
        values_[key] = *value;
    } else if (values_.erase(key) == 0) {
        return;
    }
    unsaved_[key] = value;
}

bool SettingsFile::refresh(Warnings& warnings) {
    const FileStamp stamp = stampOf(path_);
    // A file that could not be opened may only have been held by another program.
    if (stamp == stamp_ && (!fault_ || isDamaged_)) {
        return false;
    }
    // Some editors delete a file just before they write it.
    const bool isMissing = !isPresent(path_);
    const bool hasJustGone = isMissing && !wasMissing_;
    wasMissing_ = isMissing;
    if (hasJustGone) {
        return false;
    }
    const SettingValues before = values_;
    Warnings found;
    read(found);
    stamp_ = stamp;
    for (const Phrase& warning : found) {
        if (std::ranges::count(reported_, warning) == 0) {
            warnings.push_back(warning);
        }
    }
    reported_ = std::move(found);
    return values_ != before;
}

void SettingsFile::save(std::chrono::milliseconds longestWait) {
    if (!unsaved_.empty()) {
        write(longestWait);
    }
    keepGoodCopy(longestWait);
}

void SettingsFile::setAsideIfDamaged(Warnings& warnings) {
    if (!isDamaged_) {
        return;
    }
    // A copy, since a crash must never find the folder without its settings.
    const std::unique_ptr<QLockFile> lock = lockForSaving(path_, kWaitForOtherSaves);
    const Path aside = unusedPath(Path(path_).replace_extension(".corrupt.json"));
    std::error_code error;
    if (!std::filesystem::copy_file(path_, aside, error)) {
        std::error_code neverMade;
        std::filesystem::remove(aside, neverMade);
        throw UserError(
            Phrase::tr("Cannot write {0}: {1}.").with(describe(aside), reasonFor(error)),
            Phrase::tr("Check that the disk has room."));
    }
    replaceText(textOfValuesInForce(), kWaitForReaders);
    warnings.push_back(Phrase::tr("The damaged settings are kept as {0}.").with(describe(aside)));
    fault_.reset();
    isDamaged_ = false;
}

std::string SettingsFile::readText() const {
    return isPresent(path_) ? readTextFile(path_, kMaxBytes) : kNoSettings;
}

void SettingsFile::read(Warnings& warnings) {
    std::string text;
    bool isOpen = false;
    try {
        isOpen = !isPresent(path_) || openForReading(path_);
        text = readText();
        adopt(valuesFromJson(parseSettings(text, describe(path_)), describe(path_), warnings));
        textToCopy_ = isPresent(path_) ? text : "";
        fault_.reset();
        isDamaged_ = false;
    } catch (const UserError& error) {
        const bool isNewer = dynamic_cast<const NewerFileError*>(&error) != nullptr;
        isDamaged_ = isOpen && !isNewer;
        if (!stamp_ && stored_.empty()) {
            adopt(lastGoodValues(isDamaged_ ? text : ""));
        }
        fault_.emplace(
            error.causePhrase(),
            Phrase::inTurn(
                error.fixPhrase(),
                Phrase::tr("Until then it is left alone, and its last good settings are in use.")));
        warnings.push_back(fault_->phrase());
    }
}

void SettingsFile::adopt(SettingValues stored) {
    // An edit to the file is newer than a change of ours that still waits.
    std::erase_if(unsaved_, [&](const auto& edit) {
        return valueIn(stored, edit.first) != valueIn(stored_, edit.first);
    });
    values_ = stored_ = std::move(stored);
    for (const auto& [key, value] : std::exchange(unsaved_, {})) {
        change(key, value);
    }
}

std::optional<std::string> SettingsFile::lastGoodText() const {
    try {
        std::string text = readTextFile(copyPath(), kMaxBytes);
        parseSettings(text, "");
        return text;
    } catch (const UserError&) {
        return std::nullopt;  // The first release kept no copy.
    }
}

SettingValues SettingsFile::lastGoodValues(const std::string& damagedText) const {
    const std::optional<std::string> text = lastGoodText();
    return text ? soundValuesIn(*text) : salvageValues(damagedText);
}

// With the comments and the unknown keys of the last good text.
std::string SettingsFile::textOfValuesInForce() const {
    const std::string text = lastGoodText().value_or(kNoSettings);
    SettingEdits edits(values_.begin(), values_.end());
    for (const auto& [key, value] : soundValuesIn(text)) {
        edits.try_emplace(key, std::nullopt);
    }
    return editedSettings(text, "", edits);
}

void SettingsFile::write(std::chrono::milliseconds longestWait) {
    createFolders(path_.parent_path());
    const std::unique_ptr<QLockFile> lock = lockForSaving(path_, longestWait);
    const std::string text = readText();
    replaceText(
        isBlank(text) ? textOfValuesInForce() : editedSettings(text, describe(path_), unsaved_),
        longestWait);
}

void SettingsFile::replaceText(const std::string& text, std::chrono::milliseconds longestWait) {
    replaceFile(path_, text, longestWait);
    textToCopy_ = text;
    stored_ = values_;
    unsaved_.clear();
    wasMissing_ = false;
    stamp_.emplace();  // It may hold another's edits, which refresh() has yet to read.
}

void SettingsFile::keepGoodCopy(std::chrono::milliseconds longestWait) {
    const std::string text = std::exchange(textToCopy_, {});
    try {
        if (!text.empty() &&
            !(isPresent(copyPath()) && readTextFile(copyPath(), kMaxBytes) == text)) {
            replaceFile(copyPath(), text, longestWait);
        }
    } catch (const UserError&) {
        return;  // The settings themselves are safe, and may lie in a read-only folder.
    }
}

}  // namespace facewire
