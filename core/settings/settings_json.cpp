#include "core/settings/settings_json.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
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

SettingValue valueOf(const Setting& setting, const Json& value) {
    // A text setting would take these for the names "null" and "[…]".
    if (value.is_null() || value.is_array()) {
        throw UserError(
            Phrase::tr("{0} cannot be {1}.").with(setting.key, printable(value.dump(), 60)),
            Phrase::tr("It takes {0}.").with(setting.describeRange()));
    }
    return setting.checked(value.is_string() ? value.get<std::string>() : value.dump());
}

}  // namespace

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

std::string formatSettings(const Json& document, const SettingEdits& edits) {
    Json flat = Json::object();
    const Json stored = flattened(document);
    for (const auto& [key, value] : stored.items()) {
        flat[isSetting(key) ? findSetting(key).key : key] = value;
    }
    for (const auto& [key, value] : edits) {
        if (value) {
            flat[key] = std::visit([](const auto& held) { return Json(held); }, *value);
        } else {
            flat.erase(key);
        }
    }
    return formatJson({{"version", kVersion}, {"settings", flat}});
}

}  // namespace facewire
