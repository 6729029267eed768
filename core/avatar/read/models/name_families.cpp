#include "core/avatar/read/models/name_families.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/resources.h"
#include "core/base/text.h"

namespace facewire {
namespace {

constexpr std::array<std::string_view, 2> kSides{"Left", "Right"};

std::string withSide(std::string_view pattern, std::size_t side, std::size_t letters = SIZE_MAX) {
    return fmt::format(fmt::runtime(pattern), fmt::arg("Side", kSides.at(side).substr(0, letters)),
                       fmt::arg("Other", kSides.at(1 - side).substr(0, letters)));
}

void addName(NameFamily& family, NameForm& form, std::string_view pattern, std::size_t side) {
    const std::string name = withSide(pattern, side);
    if (std::ranges::count(form, name) == 0) {
        form.push_back(name);
        family.spellings.emplace(foldedName(name), name);
        family.spellings.emplace(foldedName(withSide(pattern, side, 1)), name);
    }
}

// For a shape without a side, a name with one stands for both of its halves.
void addForms(NameFamily& family, const std::string& shape, const Json& forms) {
    const bool isSided = withSide(shape, 0) != shape;
    for (std::size_t side = 0; side < (isSided ? 2 : 1); ++side) {
        for (const Json& text : forms) {
            NameForm form;
            for (std::string_view rest = text.get_ref<const std::string&>(); !rest.empty();) {
                const std::string_view pattern = trimmed(takeUntil(rest, '+'));
                addName(family, form, pattern, side);
                addName(family, form, pattern, isSided ? side : 1);
            }
            family.forms.at(findShape(withSide(shape, side)).value_or(kShapeCount)).push_back(form);
        }
    }
}

NameFamily arkitFamily() {
    NameFamily family{"ARKit"};
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        const std::string name(kShapeNames[shape]);
        family.forms[shape] = {{name}};
        family.spellings.emplace(foldedName(name), name);
        if (hasSide(shape)) {
            const std::size_t start = name.find_last_of("LR");
            const std::string stem = name.substr(0, start);
            for (const std::string& side : {name.substr(start), name.substr(start, 1)}) {
                family.spellings.emplace(foldedName(stem + side), name);
                family.spellings.emplace(foldedName(side + stem), name);
            }
        }
    }
    return family;
}

std::vector<NameFamily> loadFamilies() {
    std::vector<NameFamily> families{arkitFamily()};
    for (const Json& file : builtInJson("names/tracking/")) {
        NameFamily& family = families.emplace_back(
            NameFamily{file.at("family"), file.value("atLeast", std::size_t{1})});
        family.alsoOpensJaw = file.value("alsoOpensJaw", std::set<std::string>());
        for (const auto& [shape, forms] : file.at("shapes").items()) {
            addForms(family, shape, forms);
        }
    }
    std::stable_partition(families.begin(), families.end(), [](const NameFamily& family) {
        const auto& lid = family.forms[shape::EyeBlinkLeft];
        return lid.empty() || lid != family.forms[shape::EyeBlinkRight];
    });
    return families;
}

std::set<std::string, std::less<>> affixes(const char* key) {
    const Json file = builtInJson("names/affixes.json").front();
    std::set<std::string, std::less<>> words;
    for (const Json& word : file.at(key)) {
        words.insert(foldedName(word.get<std::string>()));
    }
    return words;
}

}  // namespace

bool isNameSeparator(char c) {
    return std::string_view("._-: |").find(c) != std::string_view::npos;
}

std::string foldedName(std::string_view name) {
    std::string key = lowerCase(name);
    std::erase_if(key, isNameSeparator);
    return key;
}

const std::vector<NameFamily>& nameFamilies() {
    static const std::vector<NameFamily> families = loadFamilies();
    return families;
}

bool isPlainPrefix(std::string_view word) {
    static const auto words = affixes("prefixes");
    return words.contains(word);
}

bool isFollowerWord(std::string_view word) {
    static const auto words = affixes("followers");
    return words.contains(word);
}

}  // namespace facewire
