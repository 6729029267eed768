#pragma once

#include <algorithm>
#include <type_traits>

#include "core/settings/keys.h"
#include "core/settings/settings.h"

namespace facewire {

// Declares settings by naming their field in `prototype`, so that each takes one statement.
class CatalogueBuilder {
public:
    struct Range {
        double min;
        double max;
        std::string_view unit{};
    };

    // A key that code names must be of its setting's type.
    template <typename Value>
    struct Name {
        Name(const char* key) : text(key) {}
        Name(std::string key) : text(std::move(key)) {}
        Name(Key<Value> key) : text(key.name) {}
        template <typename Other>
        Name(Key<Other>) = delete;

        std::string text;
    };

    const Settings prototype{};
    Setting::Scope scope = Setting::Scope::Person;
    std::vector<Setting> settings;

    void flag(Name<bool> key, const bool& field, std::string_view help) {
        add<bool>(std::move(key.text), field, Setting::Kind::Flag, help);
    }

    void text(Name<std::string> key, const std::string& field, std::string_view help,
              std::string (*tidy)(const std::string&) = nullptr) {
        add<std::string>(std::move(key.text), field, Setting::Kind::Text, help).tidy = tidy;
    }

    template <typename Number>
    void number(Name<double> key, const Number& field, Range range, std::string_view help) {
        const auto kind =
            std::is_integral_v<Number> ? Setting::Kind::Integer : Setting::Kind::Number;
        Setting& setting = add<double>(std::move(key.text), field, kind, help);
        setting.min = range.min;
        setting.max = range.max;
        setting.unit = range.unit;
    }

    // The names are in the order of the enumerators.
    template <typename Enum>
    void choice(Name<std::string> key, const Enum& field, const std::vector<std::string>& names,
                std::string_view help) {
        const Field<Enum> at(prototype, field);
        Setting& setting = declare(std::move(key.text), Setting::Kind::Choice, help);
        setting.choices = names;
        setting.get = [=](const Settings& from) { return names.at(static_cast<int>(at.in(from))); };
        setting.set = [=](Settings& to, const SettingValue& value) {
            const auto name = std::find(names.begin(), names.end(), std::get<std::string>(value));
            at.in(to) = static_cast<Enum>(name - names.begin());
        };
    }

private:
    // Like a pointer to a member, but it reaches into nested structs and arrays.
    template <typename Type>
    class Field {
    public:
        Field(const Settings& whole, const Type& part)
            : offset_(reinterpret_cast<const char*>(&part) -
                      reinterpret_cast<const char*>(&whole)) {}

        Type& in(Settings& whole) const {
            return *reinterpret_cast<Type*>(reinterpret_cast<char*>(&whole) + offset_);
        }
        const Type& in(const Settings& whole) const {
            return *reinterpret_cast<const Type*>(reinterpret_cast<const char*>(&whole) + offset_);
        }

    private:
        std::ptrdiff_t offset_;
    };

    Setting& declare(std::string key, Setting::Kind kind, std::string_view help) {
        Setting& setting = settings.emplace_back();
        setting.key = std::move(key);
        setting.kind = kind;
        setting.scope = scope;
        setting.help = help;
        return setting;
    }

    template <typename Held, typename Type>
    Setting& add(std::string key, const Type& field, Setting::Kind kind, std::string_view help) {
        const Field<Type> at(prototype, field);
        Setting& setting = declare(std::move(key), kind, help);
        setting.get = [at](const Settings& from) { return static_cast<Held>(at.in(from)); };
        setting.set = [at](Settings& to, const SettingValue& value) {
            at.in(to) = static_cast<Type>(std::get<Held>(value));
        };
        return setting;
    }
};

}  // namespace facewire
