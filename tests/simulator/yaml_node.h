#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace facewire::simulator {

// A value in a YAML document. Iterating gives a list's items, or a map's values with their keys.
struct YamlNode {
    enum class Kind { Missing, Text, List, Map };

    Kind kind = Kind::Missing;
    std::string key{};  // In the map that holds it.
    std::string text{};
    std::vector<YamlNode> children{};

    bool exists() const { return kind != Kind::Missing; }
    bool isText() const { return kind == Kind::Text; }
    bool isMap() const { return kind == Kind::Map; }

    // These give a missing node if there is no such child.
    const YamlNode& operator[](std::string_view name) const;
    const YamlNode& operator[](std::size_t index) const;

    std::size_t size() const { return children.size(); }
    auto begin() const { return children.begin(); }
    auto end() const { return children.end(); }
};

// Text that is not YAML is a Fault.
YamlNode parseYaml(std::string_view text);

}  // namespace facewire::simulator
