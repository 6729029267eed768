#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Unity reads only its own dialect of YAML, so the files are written as text.
namespace facewire::avatar {

// Names an object within its file.
using FileId = std::int64_t;

inline constexpr const char* kYamlHeader = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

// `text` as a value that reads back as the same text. Broken UTF-8 is a UserError.
std::string yamlText(std::string_view text);

// Without an exponent, as Unity writes most numbers.
std::string yamlNumber(float value);

std::string localReference(FileId id);

// The line that starts an object, and the fields that nearly every object starts with.
std::string objectStart(int classId, FileId id, std::string_view type);
std::string commonFields(bool hidden);

// A field of an object, whose value is the given lines of list items, or an empty list.
std::string listField(std::string_view name, const std::string& items);

struct Script {
    FileId id;
    const char* guid;
};

// The scripts of the VRChat SDK are all in one library.
inline constexpr const char* kVrchatSdk = "67cc4cb7839cd3741b63733d5adf0442";

struct BehaviourPlace {
    FileId id = 0;
    FileId gameObject = 0;
    std::string name{};
    bool hidden = false;
};

// A MonoBehaviour up to its script's own fields.
std::string behaviourStart(const Script& script, const BehaviourPlace& place);

}  // namespace facewire::avatar
