#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/phrase.h"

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
    std::string profile{};  // If given, the change is for that avatar alone, worn or not.
};

// All that the file, --set, the window and the reference page know about one setting.
struct Setting {
    enum class Kind { Flag, Number, Integer, Choice, Text };
    // A person's setting is shared by all avatars, though each may have a value of its own.
    enum class Scope { Machine, Person, Avatar };

    // In English. The window translates them.
    struct Words {
        const char* label = "";
        const char* help = "";
        // Where `help` speaks of spellings that the window's user never types.
        const char* helpInWindow = nullptr;
    };

    struct LabelledName {
        const char* name;
        const char* label;
    };

    // For text of a set form: the same in its usual spelling. Wrong text is a UserError.
    using Tidy = std::string (*)(const std::string&);

    // Only marks a text, for lupdate to collect.
    static constexpr const char* tr(const char* english) { return english; }

    std::string key;
    Words words;
    Kind kind = Kind::Text;
    Scope scope = Scope::Person;
    double min = 0;
    double max = 0;
    const char* unit = "";
    std::vector<std::string> choices;
    std::vector<LabelledName> labelledNames;  // The choices, or a text's built-in names.
    bool isAddress = false;
    Tidy tidy = nullptr;
    // Of its field in Settings. Unlike a pointer to a member, it reaches into structs and arrays.
    std::ptrdiff_t offset = 0;

    SettingValue get(const Settings& settings) const;
    // The value must be a checked one.
    void set(Settings& settings, const SettingValue& value) const;
    SettingValue defaultValue() const;

    // What it takes, such as "1 to 80 BPM".
    Phrase describeRange() const;

    // The value in this setting's own type: text is parsed. A wrong value is a UserError.
    SettingValue checked(const SettingValue& value) const;

    // See Phrase.
#ifdef FACEWIRE_READ_BY_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Setting)
#endif
};

std::optional<SettingValue> valueIn(const SettingValues& values, std::string_view key);

std::string formatValue(const SettingValue& value);

}  // namespace facewire
