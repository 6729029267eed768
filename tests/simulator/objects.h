#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "tests/simulator/project.h"
#include "tests/simulator/yaml_node.h"

namespace facewire::simulator {

struct Object {
    std::string guid;  // Of its file.
    std::string type;
    YamlNode fields;

    // A missing field is a Fault.
    const YamlNode& operator[](const char* name) const;

    // "guid:fileID" of a MonoBehaviour's script; else empty.
    std::string script() const;
};

// An empty value is an empty text.
std::string textOf(const YamlNode& node);
float numberOf(const YamlNode& node);
inline bool flagOf(const YamlNode& node) {
    return numberOf(node) != 0;
}
bool isNull(const YamlNode& reference);

// Parses a project's files as they are needed.
class Objects {
public:
    explicit Objects(const Project& project) : project_(project) {}

    const std::map<std::int64_t, Object>& inFile(const std::string& guid);
    const Object& mainObject(const std::string& guid);

    // Whether the file that the reference points into is in the project.
    bool hasFile(const YamlNode& reference) const;

    // The script or the text that a reference of type 3 points at.
    const File& importedFile(const YamlNode& reference) const;

    // What a reference in `from` points at. If that is missing or of another type, it is a Fault.
    const Object& follow(const Object& from, const YamlNode& reference,
                         const std::string& type = "");

private:
    const Object& find(const std::string& guid, std::int64_t id);

    const Project& project_;
    std::map<std::string, std::map<std::int64_t, Object>> parsed_;
};

}  // namespace facewire::simulator
