#include <algorithm>

#include "core/avatar/read/models/name_families.h"
#include "core/avatar/read/models/shape_names.h"
#include "core/base/text.h"

namespace facewire {
namespace {

struct Spelling {
    std::string_view name;
    bool capitalised;
    std::string_view betweenWords;
    // Empty where the side is written out.
    std::string_view beforeSideLetter;
};

// In the order of NamingStyle.
constexpr std::array<Spelling, 7> kSpellings{{{"arkit", false, "", ""},
                                              {"capitalised", true, "", ""},
                                              {"underscore", false, "", "_"},
                                              {"capitalised-underscore", true, "", "_"},
                                              {"snake", true, "_", "_"},
                                              {"dot", false, "", "."},
                                              {"unified", true, "", ""}}};

std::string spell(std::size_t index, const Spelling& spelling) {
    std::string_view words = kShapeNames[index];
    std::string side;
    if (hasSide(index) && !spelling.beforeSideLetter.empty()) {
        const std::size_t start = words.find_last_of("LR");
        side = std::string(spelling.beforeSideLetter) + words[start];
        words = words.substr(0, start);
    }
    std::string name;
    for (const char letter : words) {
        if (letter != lowerAscii(letter)) {
            name += spelling.betweenWords;
        }
        name += letter;
    }
    if (spelling.capitalised) {
        name[0] += 'A' - 'a';
    }
    return name + side;
}

}  // namespace

std::vector<std::string> namingStyleNames() {
    std::vector<std::string> names;
    names.reserve(kSpellings.size());
    for (const Spelling& spelling : kSpellings) {
        names.emplace_back(spelling.name);
    }
    return names;
}

std::optional<NamingStyle> parseNamingStyle(std::string_view name) {
    for (std::size_t index = 0; index < kSpellings.size(); ++index) {
        if (equalsIgnoringCase(name, kSpellings[index].name)) {
            return static_cast<NamingStyle>(index);
        }
    }
    return std::nullopt;
}

MeshBinding bindingInStyle(std::string path, NamingStyle style) {
    MeshBinding binding{std::move(path), {}};
    const NameFamily& unified =
        *std::ranges::find(nameFamilies(), "Unified Expressions", &NameFamily::title);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const bool hasOwnName = style == NamingStyle::Unified && !unified.forms[index].empty();
        binding.shapes[index] = {{hasOwnName
                                      ? unified.forms[index].front().front()
                                      : spell(index, kSpellings[static_cast<std::size_t>(style)])}};
    }
    return binding;
}

}  // namespace facewire
