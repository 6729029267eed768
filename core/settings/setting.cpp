#include "core/settings/setting.h"

#include <algorithm>
#include <cmath>
#include <cstring>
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
                return setting.tidy != nullptr ? tidied(setting, text) : text;
            }
            break;
    }
    return std::nullopt;
}

}  // namespace

SettingValue Setting::get(const Settings& settings) const {
    const void* field = reinterpret_cast<const char*>(&settings) + offset;
    switch (kind) {
        case Kind::Flag:
            return *static_cast<const bool*>(field);
        case Kind::Number:
            return *static_cast<const double*>(field);
        case Kind::Integer:
            return static_cast<double>(*static_cast<const int*>(field));
        case Kind::Choice: {
            int enumerator = 0;
            std::memcpy(&enumerator, field, sizeof enumerator);
            return choices.at(enumerator);
        }
        case Kind::Text:
            break;
    }
    return *static_cast<const std::string*>(field);
}

void Setting::set(Settings& settings, const SettingValue& value) const {
    void* field = reinterpret_cast<char*>(&settings) + offset;
    switch (kind) {
        case Kind::Flag:
            *static_cast<bool*>(field) = std::get<bool>(value);
            break;
        case Kind::Number:
            *static_cast<double*>(field) = std::get<double>(value);
            break;
        case Kind::Integer:
            *static_cast<int*>(field) = static_cast<int>(std::get<double>(value));
            break;
        case Kind::Choice: {
            const auto chosen = std::ranges::find(choices, std::get<std::string>(value));
            const auto enumerator = static_cast<int>(chosen - choices.begin());
            std::memcpy(field, &enumerator, sizeof enumerator);
            break;
        }
        case Kind::Text:
            *static_cast<std::string*>(field) = std::get<std::string>(value);
            break;
    }
}

SettingValue Setting::defaultValue() const {
    static const Settings defaults;
    return get(defaults);
}

Phrase Setting::describeRange() const {
    switch (kind) {
        case Kind::Flag:
            return Phrase::tr("true or false");
        case Kind::Number:
            return Phrase::inTurn(Phrase::tr("{0} to {1}").with(min, max), Phrase::tr(unit));
        case Kind::Integer:
            return Phrase::tr("a whole number, {0} to {1}").with(min, max);
        case Kind::Choice:
            return Phrase::tr("one of {0}").with(joined(choices));
        case Kind::Text:
            break;
    }
    return Phrase::tr("text, up to {0} kB").with(kMaxTextBytes / 1024);
}

SettingValue Setting::checked(const SettingValue& value) const {
    const std::string text(trimmed(formatValue(value)));
    if (std::optional<SettingValue> parsed = parse(*this, text)) {
        return *std::move(parsed);
    }
    throw UserError(Phrase::tr("{0} cannot be {1}.").with(key, inQuotes(text)),
                    Phrase::tr("It takes {0}.").with(describeRange()));
}

std::optional<SettingValue> valueIn(const SettingValues& values, std::string_view key) {
    const auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

std::string formatValue(const SettingValue& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

}  // namespace facewire
