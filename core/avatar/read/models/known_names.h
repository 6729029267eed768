#pragma once

#include <map>
#include <string>
#include <vector>

namespace facewire {

// Which of a mesh's names hold a name of the families. Both map from the folded spelling that was
// found to an index into the mesh's names.
struct KnownNames {
    std::map<std::string, std::size_t> own;
    // For each of the mesh's names, the place of its set among the mesh's sets, the fullest first.
    std::vector<std::size_t> setOf;
    // Those of teeth, tongue and the like, where the mesh also has the face's own shape.
    std::multimap<std::string, std::size_t> followers;
};

// Looks inside prefixes, numbers and suffixes, where they are plainly no part of the name.
KnownNames findKnownNames(const std::vector<std::string>& names, std::string_view meshPath);

}  // namespace facewire
