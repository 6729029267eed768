#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace facewire {

struct Settings;

// A choice is held as its name.
using SettingValue = std::variant<bool, double, std::string>;
using SettingValues = std::map<std::string, SettingValue, std::less<>>;

// Whom a change is for. Usual is all avatars, unless the one in use has its own value already.
enum class Reach { Usual, ThisAvatar };

// What a command or a workflow wants changed.
struct SettingsChange {
    SettingValues values{};
    std::vector<std::string> resets{};  // These return to their defaults first.
    Reach reach = Reach::Usual;
    // Otherwise a new personality or scene clears the user's values for what it sets.
    bool keepsTuning = false;
};

// All that the file, --set, the window and the reference page know about one setting.
struct Setting {
    enum class Kind { Flag, Number, Integer, Choice, Text };
    // A person's setting is shared by all avatars, though each may have a value of its own.
    enum class Scope { Machine, Person, Avatar };

    std::string key;
    std::string_view help;
    Kind kind = Kind::Text;
    Scope scope = Scope::Person;
    double min = 0;
    double max = 0;
    std::string_view unit;
    std::vector<std::string> choices;
    // For text of a set form: the same in its usual spelling. Wrong text is a UserError.
    std::function<std::string(const std::string&)> tidy;
    std::function<SettingValue(const Settings&)> get;
    std::function<void(Settings&, const SettingValue&)> set;

    SettingValue defaultValue() const;

    // What it takes, such as "1 to 80 BPM".
    std::string describeRange() const;

    // The value in this setting's own type: text is parsed. A wrong value is a UserError.
    SettingValue checked(const SettingValue& value) const;
};

std::optional<SettingValue> valueIn(const SettingValues& values, std::string_view key);

std::string formatValue(const SettingValue& value);

}  // namespace facewire
