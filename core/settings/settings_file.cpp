#include "core/settings/settings_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kMaxBytes = 1024 * 1024;
constexpr std::size_t kMaxWarnings = 20;

// People also write {"blink": {"idle_bpm": 20}}, with or without the "settings" around it.
void flatten(const Json& object, const std::string& prefix, Json& flat) {
    for (const auto& [name, value] : object.items()) {
        if (value.is_object()) {
            const bool isWrapper = prefix.empty() && equalsIgnoringCase(name, "settings");
            flatten(value, isWrapper ? "" : prefix + name.substr(0, 100) + ".", flat);
        } else if (!prefix.empty() || !equalsIgnoringCase(name, "version")) {
            flat[prefix + name] = value;
        }
    }
}

Json flattened(const Json& document) {
    Json flat = Json::object();
    flatten(document, "", flat);
    return flat;
}

void moveAside(const Path& path, const UserError& reason, Warnings& warnings) {
    const Path aside = unusedPath(Path(path).replace_extension(".corrupt.json"));
    std::error_code error;
    std::filesystem::rename(path, aside, error);
    if (error) {
        throw reason;
    }
    warnings.push_back(fmt::format(
        "{} It was kept as {}, and the defaults are in use. Correct it and rename it back to "
        "restore your settings.",
        reason.cause(), describe(aside)));
}

}  // namespace

SettingValues valuesFromJson(const Json& document, const std::string& origin, Warnings& warnings) {
    SettingValues values;
    std::size_t faults = 0;
    const Json flat = flattened(document);
    for (const auto& [key, value] : flat.items()) {
        if (faults >= kMaxWarnings && !isSetting(key)) {
            continue;
        }
        try {
            const Setting& setting = findSetting(key);
            values[setting.key] =
                setting.checked(value.is_string() ? value.get<std::string>() : value.dump());
        } catch (const UserError& error) {
            ++faults;
            warnings.push_back(fmt::format("Ignored a line of {}: {}", origin, error.what()));
        }
    }
    return values;
}

SettingsFile::SettingsFile(Path path, Warnings& warnings) : path_(std::move(path)) {
    try {
        values_ = valuesFromJson(load(warnings), describe(path_), warnings);
    } catch (const UserError& error) {
        warnings.push_back(fmt::format(
            "{} Until then it is left alone, and the defaults are in use.", error.what()));
    }
}

void SettingsFile::change(const std::string& key, const std::optional<SettingValue>& value) {
    if (value) {
        values_[key] = *value;
    } else if (values_.erase(key) == 0) {
        return;
    }
    unsaved_[key] = value;
}

void SettingsFile::save(Warnings& warnings) {
    if (unsaved_.empty()) {
        return;
    }
    Json flat = Json::object();
    const Json stored = flattened(load(warnings));
    for (const auto& [key, value] : stored.items()) {
        flat[isSetting(key) ? findSetting(key).key : key] = value;
    }
    for (const auto& [key, value] : unsaved_) {
        if (value) {
            flat[key] = std::visit([](const auto& held) { return Json(held); }, *value);
        } else {
            flat.erase(key);
        }
    }
    createFolders(path_.parent_path());
    writeFileAtomically(path_, formatJson({{"version", kVersion}, {"settings", flat}}));
    unsaved_.clear();
}

Json SettingsFile::load(Warnings& warnings) const {
    std::error_code ignored;
    if (!std::filesystem::exists(path_, ignored)) {
        return Json::object();
    }
    openForReading(path_);  // A file that is only locked must not be taken for a corrupt one.
    try {
        Json document = readJsonFile(path_, kMaxBytes);
        requireKnownVersion(document, kVersion, describe(path_));
        return document;
    } catch (const NewerFileError&) {
        throw;
    } catch (const UserError& error) {
        moveAside(path_, error, warnings);
        return Json::object();
    }
}

}  // namespace facewire
