#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace facewire {

struct Settings;

// A choice is held as its name.
using SettingValue = std::variant<bool, double, std::string>;
using SettingValues = std::map<std::string, SettingValue, std::less<>>;

// What a command or a workflow wants changed.
struct SettingsChange {
    SettingValues values{};
    std::vector<std::string> resets{};  // These return to their defaults first.
};

// All that the file, --set, the window and the reference page know about one setting.
struct Setting {
    enum class Kind { Flag, Number, Integer, Choice, Text };
    // Whether it belongs to this PC and its user, or to one avatar profile.
    enum class Scope { Machine, Profile };

    std::string key;
    std::string_view help;
    Kind kind = Kind::Text;
    Scope scope = Scope::Profile;
    double min = 0;
    double max = 0;
    std::string_view unit;
    std::vector<std::string> choices;
    std::function<SettingValue(const Settings&)> get;
    std::function<void(Settings&, const SettingValue&)> set;

    SettingValue defaultValue() const;

    // What it takes, such as "1 to 80 BPM".
    std::string describeRange() const;

    // The value in this setting's own type: text is parsed. A wrong value is a UserError.
    SettingValue checked(const SettingValue& value) const;
};

std::string formatValue(const SettingValue& value);

}  // namespace facewire
