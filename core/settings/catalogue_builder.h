#pragma once

#include <initializer_list>
#include <type_traits>

#include "core/settings/keys.h"
#include "core/settings/settings.h"

namespace facewire {

// Takes the catalogue's statements. Each gives its field the default, and adds the setting to the
// list, if there is one. Without a list it is cheap enough for a constructor.
class CatalogueBuilder {
public:
    // Such as shapeKey, for the settings that each shape has.
    using KeyOfMember = std::string (*)(std::size_t member, std::string_view field);

    struct Name {
        std::string_view text;
        KeyOfMember keyOf = nullptr;
        std::size_t member = 0;
    };

    // A key that code names must be of its setting's type.
    template <typename Value>
    struct NameOf : Name {
        NameOf(const char* key) : Name{key} {}
        NameOf(Key<Value> key) : Name{key.name} {}
        NameOf(KeyOfMember family, std::size_t index, const char* field)
            : Name{field, family, index} {}
    };

    struct Range {
        double min;
        double max;
        const char* unit = "";
    };

    using Words = Setting::Words;
    using Choices = std::initializer_list<Setting::LabelledName>;

    CatalogueBuilder() = default;
    // The fields that the statements name must be those of `whole`.
    CatalogueBuilder(const Settings& whole, std::vector<Setting>& list)
        : whole_(&whole), list_(&list) {}

    // Of the statements that follow.
    Setting::Scope scope = Setting::Scope::Person;

    void flag(NameOf<bool> key, bool& field, bool usual, Words words);
    void number(NameOf<double> key, double& field, double usual, Range range, Words words);
    void port(NameOf<double> key, int& field, int usual, Words words);
    void text(NameOf<std::string> key, std::string& field, const char* usual, Words words,
              Setting::Tidy tidy = nullptr);
    // Text that the window can hide.
    void address(NameOf<std::string> key, std::string& field, const char* usual, Words words);
    // Text that is one of these names, or one that the user has made.
    void name(NameOf<std::string> key, std::string& field, const char* usual, Choices builtIn,
              Words words);

    // The choices are in the order of the enumerators.
    template <typename Enum>
    void choice(NameOf<std::string> key, Enum& field, Enum usual, Choices choices, Words words) {
        static_assert(std::is_same_v<std::underlying_type_t<Enum>, int>);
        field = usual;
        addChoice(key, &field, choices, words);
    }

private:
    Setting* add(const Name& key, const void* field, Setting::Kind kind, const Words& words);
    void addChoice(const Name& key, const void* field, Choices choices, const Words& words);

    const Settings* whole_ = nullptr;
    std::vector<Setting>* list_ = nullptr;
};

}  // namespace facewire
