#pragma once

#include <cstdint>
#include <map>
#include <string>

#include <yaml-cpp/yaml.h>

#include "tests/simulator/project.h"

namespace facewire::simulator {

struct Object {
    std::string guid;  // Of its file.
    std::string type;
    YAML::Node fields;

    // A missing field is a Fault.
    YAML::Node operator[](const char* name) const;

    // "guid:fileID" of a MonoBehaviour's script; else empty.
    std::string script() const;
};

// An empty value is an empty text.
std::string textOf(const YAML::Node& node);
float numberOf(const YAML::Node& node);
inline bool flagOf(const YAML::Node& node) {
    return numberOf(node) != 0;
}
bool isNull(const YAML::Node& reference);

// Parses a project's files as they are needed.
class Objects {
public:
    explicit Objects(const Project& project) : project_(project) {}

    const std::map<std::int64_t, Object>& inFile(const std::string& guid);
    const Object& mainObject(const std::string& guid);

    // Whether the file that the reference points into is in the project.
    bool hasFile(const YAML::Node& reference) const;

    // What a reference in `from` points at. If that is missing or of another type, it is a Fault.
    const Object& follow(const Object& from, const YAML::Node& reference,
                         const std::string& type = "");

private:
    const Object& find(const std::string& guid, std::int64_t id);

    const Project& project_;
    std::map<std::string, std::map<std::int64_t, Object>> parsed_;
};

}  // namespace facewire::simulator
