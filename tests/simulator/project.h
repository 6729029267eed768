#pragma once

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>

// A stand-in for Unity and VRChat that runs exported packages. docs/development/decoder.md lists
// its rules.
namespace facewire::simulator {

// Something that Unity, VRChat or an installer would refuse or get wrong.
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct File {
    std::string path;
    std::string content;
    std::string meta;
};

// The files of a Unity project, by GUID.
struct Project {
    std::map<std::string, File> files;

    // Of the one file whose path ends so.
    const std::string& guidOf(const std::string& pathEnd) const;
    File& file(const std::string& pathEnd) { return files.at(guidOf(pathEnd)); }
};

Project importPackage(const std::filesystem::path& package);

// Every file in or below the folder that has a .meta file.
Project importFolder(const std::filesystem::path& folder);

}  // namespace facewire::simulator
