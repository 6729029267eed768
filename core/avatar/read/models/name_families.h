#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/face/shapes.h"

// The families of face-tracking names in resources/names/, whose format is in
// docs/reference/models.md.
namespace facewire {

// Without separators, in lower case.
std::string foldedName(std::string_view name);
bool isNameSeparator(char c);

// Names that make one ARKit shape together.
using NameForm = std::vector<std::string>;

struct NameFamily {
    std::string title;
    // How many of its names a mesh must have before any counts.
    std::size_t atLeast = 1;
    // Best first, as the family spells them.
    std::array<std::vector<NameForm>, kShapeCount> forms{};
    std::set<std::string> alsoOpensJaw{};
    // From each folded spelling, also with L and R for the sides, to the name in `forms`.
    std::map<std::string, std::string, std::less<>> spellings{};
};

// ARKit's own first, and shapes for both sides last.
const std::vector<NameFamily>& nameFamilies();

// Each takes a folded word.
bool isPlainPrefix(std::string_view word);
bool isFollowerWord(std::string_view word);

}  // namespace facewire
