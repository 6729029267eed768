#include "core/settings/setting.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/settings.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxTextBytes = 16 * 1024;

std::optional<SettingValue> parseFlag(const std::string& text) {
    for (const std::string_view word : {"true", "on", "yes", "1"}) {
        if (equalsIgnoringCase(text, word)) {
            return true;
        }
    }
    for (const std::string_view word : {"false", "off", "no", "0"}) {
        if (equalsIgnoringCase(text, word)) {
            return false;
        }
    }
    return std::nullopt;
}

std::optional<SettingValue> parseInRange(const Setting& setting, std::string text) {
    if (setting.kind == Setting::Kind::Number) {
        std::replace(text.begin(), text.end(), ',', '.');
    }
    const std::optional<double> number = parseNumber(text);
    if (!number || *number < setting.min || *number > setting.max ||
        (setting.kind == Setting::Kind::Integer && *number != std::floor(*number))) {
        return std::nullopt;
    }
    return *number;
}

std::string tidied(const Setting& setting, const std::string& text) {
    try {
        return setting.tidy(text);
    } catch (const UserError& error) {
        throw UserError(Phrase::tr("{0} cannot be {1}.").with(setting.key, inQuotes(text)),
                        error.phrase());
    }
}

std::optional<SettingValue> parse(const Setting& setting, const std::string& text) {
    switch (setting.kind) {
        case Setting::Kind::Flag:
            return parseFlag(text);
        case Setting::Kind::Number:
        case Setting::Kind::Integer:
            return parseInRange(setting, text);
        case Setting::Kind::Choice:
            for (const std::string& choice : setting.choices) {
                if (equalsIgnoringCase(choice, text)) {
                    return choice;
                }
            }
            break;
        case Setting::Kind::Text:
            if (text.size() <= kMaxTextBytes) {
                return setting.tidy ? tidied(setting, text) : text;
            }
            break;
    }
    return std::nullopt;
}

}  // namespace

SettingValue Setting::defaultValue() const {
    static const Settings defaults;
    return get(defaults);
}

std::string Setting::describeRange() const {
    switch (kind) {
        case Kind::Flag:
            return "true or false";
        case Kind::Number:
        case Kind::Integer:
            return fmt::format("{}{} to {}{}{}", kind == Kind::Integer ? "a whole number, " : "",
                               min, max, unit.empty() ? "" : " ", unit);
        case Kind::Choice:
            return "one of " + joined(choices);
        case Kind::Text:
            break;
    }
    return fmt::format("text, up to {} kB", kMaxTextBytes / 1024);
}

SettingValue Setting::checked(const SettingValue& value) const {
    const std::string text(trimmed(formatValue(value)));
    if (std::optional<SettingValue> parsed = parse(*this, text)) {
        return *std::move(parsed);
    }
    throw UserError(fmt::format("{} cannot be {}.", key, inQuotes(text)),
                    fmt::format("It takes {}.", describeRange()));
}

std::optional<SettingValue> valueIn(const SettingValues& values, std::string_view key) {
    const auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

std::string formatValue(const SettingValue& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

}  // namespace facewire
