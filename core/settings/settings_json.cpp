#include "core/settings/settings_json.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include "core/base/json_edit.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kMaxWarnings = 20;

// People also write {"blink": {"idle_bpm": 20}}, with or without the "settings" around it.
std::string prefixWithin(const std::string& prefix, const std::string& name) {
    const bool isWrapper = prefix.empty() && equalsIgnoringCase(name, "settings");
    return isWrapper ? "" : prefix + name.substr(0, 100) + ".";
}

void flatten(const Json& object, const std::string& prefix, Json& flat) {
    for (const auto& [name, value] : object.items()) {
        if (value.is_object()) {
            flatten(value, prefixWithin(prefix, name), flat);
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

SettingValue valueOf(const Setting& setting, const Json& value) {
    // A text setting would take these for the names "null" and "[…]".
    if (value.is_null() || value.is_array()) {
        throw UserError(
            Phrase::tr("{0} cannot be {1}.").with(setting.key, printable(value.dump(), 60)),
            Phrase::tr("It takes {0}.").with(setting.describeRange()));
    }
    return setting.checked(value.is_string() ? value.get<std::string>() : value.dump());
}

// Makes the edits wherever their settings stand, however spelled, and takes those from `unplaced`.
void editInPlace(Json& object, const std::string& prefix, const SettingEdits& edits,
                 SettingEdits& unplaced) {
    std::vector<std::string> returnedToDefault;
    for (const auto& [name, value] : object.items()) {
        if (value.is_object()) {
            editInPlace(value, prefixWithin(prefix, name), edits, unplaced);
            continue;
        }
        const std::string key = prefix + name;
        const auto edit = isSetting(key) ? edits.find(findSetting(key).key) : edits.end();
        if (edit == edits.end()) {
            continue;
        }
        unplaced.erase(edit->first);
        if (const std::optional<SettingValue>& wanted = edit->second) {
            value = jsonOf(*wanted);
        } else {
            returnedToDefault.push_back(name);
        }
    }
    for (const std::string& name : returnedToDefault) {
        object.erase(name);
    }
}

}  // namespace

Json jsonOf(const SettingValue& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
}

Json parseSettings(std::string_view text, const std::string& origin) {
    Json document = parseJson(text, origin);
    requireKnownVersion(document, kVersion, origin);
    return document;
}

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
            values[setting.key] = valueOf(setting, value);
        } catch (const UserError& error) {
            ++faults;
            warnings.push_back(
                Phrase::tr("Ignored a line of {0}: {1}").with(origin, error.phrase()));
        }
    }
    return values;
}

SettingValues salvageValues(const std::string& text) {
    // A comment, or "key": value within one line.
    static const QRegularExpression kEntry(
        R"re(//.*+|"([\w.]++)"\s*+:\s*+("(?:[^"\\\n]|\\.)*+"|[\w.+-]++))re");
    SettingValues values;
    for (const auto& entry : kEntry.globalMatch(QString::fromStdString(text))) {
        const std::string key = entry.captured(1).toStdString();
        if (!isSetting(key) || entry.captured(2).contains(QChar::ReplacementCharacter)) {
            continue;
        }
        try {
            const Setting& setting = findSetting(key);
            values[setting.key] = valueOf(setting, parseJson(entry.captured(2).toStdString(), key));
        } catch (const UserError&) {
            continue;  // The file's fault is reported as a whole.
        }
    }
    return values;
}

std::string editedSettings(std::string_view text, const std::string& origin,
                           const SettingEdits& edits) {
    Json document = parseSettings(text, origin);
    SettingEdits unplaced = edits;
    editInPlace(document, "", edits, unplaced);
    document.emplace("version", kVersion);
    Json& wrapper = *document.emplace("settings", Json::object()).first;
    for (const auto& [key, value] : unplaced) {
        if (value) {
            // What the user put there, such as {"profile": {"shares": true}}, is not replaced.
            Json& home = wrapper.is_object() && !wrapper.contains(key) ? wrapper : document;
            home[key] = jsonOf(*value);
        }
    }
    return editedJson(text, document);
}

}  // namespace facewire
