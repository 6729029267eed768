#include <algorithm>
#include <map>
#include <unordered_map>

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/models/shape_names.h"
#include "core/models/unified_names.h"

namespace facewire {
namespace {

constexpr std::string_view kSeparators = "._-: |";
constexpr std::size_t kLongestSpelling = 40;

// "ARKit_" before many shapes is a prefix. "Cat_" before one "tongue_out" is part of its name.
constexpr std::size_t kShapesThatProveAPrefix = 6;

bool isSeparator(char c) {
    return kSeparators.find(c) != std::string_view::npos;
}

std::string folded(std::string_view name) {
    std::string key = lowerCase(name);
    std::erase_if(key, isSeparator);
    return key;
}

// Every name that we know, and the ways to make each ARKit shape of them.
class Vocabulary {
public:
    Vocabulary() {
        for (std::size_t index = 0; index < kShapeCount; ++index) {
            forms_[index] = unifiedForms(index);
            forms_[index].insert(forms_[index].begin(), {std::string(kShapeNames[index])});
            for (ShapeParts& form : forms_[index]) {
                for (std::string& part : form) {
                    part = folded(part);
                    add(part);
                }
            }
        }
    }

    const std::vector<ShapeParts>& formsOf(std::size_t shape) const { return forms_[shape]; }

    // The name as the forms have it, or null.
    const std::string* find(std::string_view spelling) const {
        const auto found = keys_.find(folded(spelling));
        return found == keys_.end() ? nullptr : &found->second;
    }

private:
    void add(const std::string& key) {
        keys_.emplace(key, key);
        for (const std::string_view side : {"left", "right"}) {
            if (!key.ends_with(side)) {
                continue;
            }
            // "Mouth_L" is as often a large mouth or a viseme.
            const std::string stem = key.substr(0, key.size() - side.size());
            if (stem != "mouth" && stem != "jaw") {
                keys_.emplace(stem + side.front(), key);
            }
        }
    }

    std::array<std::vector<ShapeParts>, kShapeCount> forms_;
    std::unordered_map<std::string, std::string> keys_;
};

const Vocabulary& vocabulary() {
    static const Vocabulary kVocabulary;
    return kVocabulary;
}

// From a name of the vocabulary to the mesh's own spelling.
using Spellings = std::map<std::string, std::string>;

std::map<std::string, Spellings> spellingsByPrefix(const ModelMesh& mesh) {
    std::map<std::string, Spellings> groups;
    for (const std::string& name : mesh.shapes) {
        for (std::size_t start = name.size() - std::min(name.size(), kLongestSpelling);
             start < name.size(); ++start) {
            if (isSeparator(name[start]) || (start > 0 && !isSeparator(name[start - 1]))) {
                continue;
            }
            const std::string_view rest = std::string_view(name).substr(start);
            if (const std::string* key = vocabulary().find(rest)) {
                std::string& spelling = groups[name.substr(0, start)][*key];
                const bool exact = std::binary_search(kShapeNames.begin(), kShapeNames.end(), rest);
                if (spelling.empty() || exact) {
                    spelling = name;
                }
                break;
            }
        }
    }
    return groups;
}

bool isPlainlyPrefix(std::string_view prefix) {
    // Maya puts its deformer's name and a dot before every shape.
    return prefix.empty() || prefix.ends_with('.') || prefix.ends_with(':') ||
           lowerCase(prefix.substr(prefix.rfind('.') + 1)) == "bs_";
}

// Where a mesh has a name twice, the fuller set wins: a stray "Tongue_Out" toggle must not
// displace the "BS_tongueOut" that was sculpted with the other 51.
Spellings findSpellings(const ModelMesh& mesh) {
    std::vector<Spellings> sets;
    for (auto& [prefix, spellings] : spellingsByPrefix(mesh)) {
        if (isPlainlyPrefix(prefix) || spellings.size() >= kShapesThatProveAPrefix) {
            sets.push_back(std::move(spellings));
        }
    }
    std::stable_sort(sets.begin(), sets.end(),
                     [](const Spellings& a, const Spellings& b) { return a.size() > b.size(); });
    Spellings all;
    for (Spellings& set : sets) {
        all.merge(set);
    }
    return all;
}

void requireCleanText(const std::string& name, const Path& model) {
    if (printable(name, SIZE_MAX) != name) {
        throw UserError(fmt::format("The name {} in the model {} is not plain UTF-8 text.",
                                    inQuotes(name), describe(model)),
                        "Rename it in your modelling program, and export the model again.");
    }
}

}  // namespace

MeshBinding matchShapes(const ModelMesh& mesh) {
    const Spellings spellings = findSpellings(mesh);
    const auto has = [&](const std::string& part) { return spellings.contains(part); };
    MeshBinding binding{mesh.path, {}};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        for (const ShapeParts& form : vocabulary().formsOf(index)) {
            if (std::all_of(form.begin(), form.end(), has)) {
                binding.names[index] = spellings.at(form.front());
                for (std::size_t part = 1; part < form.size(); ++part) {
                    binding.otherParts[index].push_back(spellings.at(form[part]));
                }
                break;
            }
        }
    }
    return binding;
}

std::vector<MeshBinding> findFaceMeshes(const Path& model) {
    std::vector<MeshBinding> faces;
    std::size_t shapeCount = 0;
    for (const ModelMesh& mesh : readModelMeshes(model)) {
        shapeCount += mesh.shapes.size();
        MeshBinding binding = matchShapes(mesh);
        if (binding != MeshBinding{mesh.path, {}}) {
            requireCleanText(binding.path, model);
            for (const std::string& name : binding.names) {
                requireCleanText(name, model);
            }
            faces.push_back(std::move(binding));
        }
    }
    if (faces.empty()) {
        throw UserError(
            fmt::format(
                "The model {} has no face-tracking shapes, such as eyeBlinkLeft or jawOpen, "
                "among its {} blendshapes.",
                describe(model), shapeCount),
            "Choose the avatar's face-tracking (\"perfect sync\") model, or add ARKit's shapes to "
            "this one first.");
    }
    return faces;
}

}  // namespace facewire
