#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/files.h"

// Unity's text files. Failures are UserErrors.
namespace facewire::project {

inline constexpr std::size_t kMaxAssetBytes = std::size_t{128} << 20U;

using ObjectId = std::int64_t;

// To an object of the same file, or of the asset with that GUID.
struct Reference {
    ObjectId id = 0;
    std::string guid{};

    explicit operator bool() const { return id != 0; }
    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a comparison for a pointer.
    auto operator<=>(const Reference&) const = default;
};

// A value, a list or a mapping. Whatever is missing reads as empty, and of repeated keys the first
// counts.
struct Yaml {
    std::string key{};
    std::string text{};
    std::vector<Yaml> children{};

    const Yaml& operator[](std::string_view name) const;
    // The same, but it is added if it is missing.
    Yaml& field(std::string_view name);

    float number(float usual = 0) const;
    bool flag(bool usual = false) const { return number(usual ? 1 : 0) != 0; }
    ObjectId id() const;
    Reference reference() const;
    void setReference(const Reference& reference);

    auto begin() const { return children.begin(); }
    auto end() const { return children.end(); }
};

// Nothing if the text is faulty.
std::optional<Yaml> parseYaml(std::string_view text);

// `opening` is the start of the file's text.
void requireUnityText(std::string_view opening, const Path& file);

Yaml readMetaFile(const Path& asset);

// A scene, prefab, material, controller or clip. Its headers are not valid YAML, so each object is
// parsed by itself, and only if it is asked for.
class UnityFile {
public:
    struct Entry {
        int classId = 0;
        bool isStripped = false;  // It only stands for an object of a prefab instance.
        std::string_view text;

        // The first reference of that name, found without parsing the object.
        Reference peek(std::string_view name) const;
    };

    explicit UnityFile(const Path& path);
    UnityFile(const UnityFile&) = delete;
    UnityFile& operator=(const UnityFile&) = delete;

    const Path& path() const { return path_; }
    const std::map<ObjectId, Entry>& entries() const { return entries_; }
    int classOf(ObjectId id) const;

    // Empty if there is no such object. Reading stops after the field `last`, if one is named.
    Yaml fields(ObjectId id, std::string_view last = "") const;

private:
    Path path_;
    std::string text_;
    std::map<ObjectId, Entry> entries_;
};

}  // namespace facewire::project
