#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "core/avatar/read/project/descriptor.h"
#include "core/base/resources.h"
#include "core/base/text.h"

namespace facewire::project {
namespace {

// With this many consonants such as "sil" and "PP", a mesh's "aa" is a viseme too.
constexpr std::size_t kConsonantsOfBareSet = 2;

std::string withoutPunctuation(std::string_view name) {
    std::string key = lowerCase(name);
    std::erase_if(key,
                  [](char c) { return std::string_view("._- ").find(c) != std::string::npos; });
    return key;
}

struct UsualNames {
    UsualNames() {
        const Json file = builtInJson("names/vrchat.json").front();
        for (std::size_t viseme = 0; viseme < kVisemeNames.size(); ++viseme) {
            bareVisemes.emplace(kVisemeNames[viseme], viseme);
        }
        for (const auto& [spelling, name] : file.at("spellings").items()) {
            bareVisemes.emplace(spelling, bareVisemes.at(name.get<std::string>()));
        }
        for (const Json& prefix : file.at("visemePrefixes")) {
            for (const auto& [name, viseme] : bareVisemes) {
                visemes.emplace(withoutPunctuation(prefix.get<std::string>() + name), viseme);
            }
        }
        for (const auto& [list, keys] : {std::pair("blinks", &blinks), {"looks", &looks}}) {
            for (const Json& name : file.at(list)) {
                keys->push_back(withoutPunctuation(name.get<std::string>()));
            }
        }
    }

    std::map<std::string, std::size_t> visemes;
    std::map<std::string, std::size_t> bareVisemes;
    std::vector<std::string> blinks;
    std::vector<std::string> looks;
};

const UsualNames& usualNames() {
    static const UsualNames names;
    return names;
}

struct UsualKey {
    std::string text;
    bool isNumbered = false;  // As "vrc.v_aa.001" is, which is a copy if "vrc.v_aa" is there.
};

// Maya puts a prefix such as "blendShape1." before every name.
UsualKey usualKeyOf(std::string_view name) {
    const std::string lower = lowerCase(name);
    std::string_view rest =
        std::string_view(lower).substr(0, lower.find_last_not_of("0123456789._- ") + 1);
    const bool isNumbered = lower.find_first_of("0123456789", rest.size()) != std::string::npos;
    const std::size_t prefixEnd = rest.find_first_of(".:");
    if (prefixEnd != std::string::npos) {
        const std::string_view prefix = rest.substr(0, prefixEnd);
        if (!prefix.ends_with("vrc") && prefix != "facewire") {
            rest.remove_prefix(prefixEnd + 1);
        }
    }
    return {withoutPunctuation(rest), isNumbered};
}

void assumeVisemes(const ModelMesh& mesh, const std::vector<UsualKey>& keys,
                   Descriptor& descriptor) {
    const UsualNames& usual = usualNames();
    std::set<std::size_t> found;
    const auto addAll = [&](const std::map<std::string, std::size_t>& names, bool numbered) {
        const std::set<std::size_t> foundBefore = found;
        for (std::size_t shape = 0; shape < keys.size(); ++shape) {
            const auto viseme = names.find(keys[shape].text);
            if (viseme != names.end() && keys[shape].isNumbered == numbered &&
                !foundBefore.contains(viseme->second)) {
                descriptor.visemes.emplace(ShapeName(mesh.path, mesh.shapes[shape]),
                                           standardVisemeName(viseme->second));
                found.insert(viseme->second);
            }
        }
    };
    addAll(usual.visemes, false);
    addAll(usual.visemes, true);
    const std::size_t bareConsonants = std::ranges::count_if(keys, [&](const UsualKey& key) {
        const auto viseme = usual.bareVisemes.find(key.text);
        return viseme != usual.bareVisemes.end() && viseme->second < kFirstVowelViseme;
    });
    if (bareConsonants >= kConsonantsOfBareSet) {
        addAll(usual.bareVisemes, false);
    }
}

// A second blink of a usual name may as well be the descriptor's, so it is kept with the looks.
void assumeEyelids(const ModelMesh& mesh, const std::vector<UsualKey>& keys,
                   Descriptor& descriptor) {
    const auto shapesNamed = [&](const std::vector<std::string>& names) {
        std::vector<ShapeName> shapes;
        for (const std::string& name : names) {
            for (std::size_t shape = 0; shape < keys.size(); ++shape) {
                if (keys[shape].text == name && !keys[shape].isNumbered) {
                    shapes.emplace_back(mesh.path, mesh.shapes[shape]);
                }
            }
        }
        return shapes;
    };
    for (const ShapeName& blink : shapesNamed(usualNames().blinks)) {
        if (descriptor.blink) {
            descriptor.lookShapes.push_back(blink);
        } else {
            descriptor.blink = blink;
        }
    }
    std::ranges::copy(shapesNamed(usualNames().looks), std::back_inserter(descriptor.lookShapes));
}

}  // namespace

Descriptor assumedDescriptor(const std::vector<ModelMesh>& meshes) {
    // The face is the likeliest to be the mesh with the most shapes.
    std::vector<const ModelMesh*> faceFirst;
    std::ranges::transform(meshes, std::back_inserter(faceFirst),
                           [](const ModelMesh& mesh) { return &mesh; });
    std::ranges::stable_sort(faceFirst, std::greater(),
                             [](const ModelMesh* mesh) { return mesh->shapes.size(); });

    Descriptor descriptor;
    for (const ModelMesh* mesh : faceFirst) {
        std::vector<UsualKey> keys;
        std::ranges::transform(mesh->shapes, std::back_inserter(keys), usualKeyOf);
        assumeVisemes(*mesh, keys, descriptor);
        assumeEyelids(*mesh, keys, descriptor);
    }
    return descriptor;
}

bool isWrittenByVrchat(const std::optional<Descriptor>& descriptor, const ShapeName& shape) {
    return descriptor ? descriptor->writes(shape)
                      : assumedDescriptor({{shape.first, {shape.second}}}).writes(shape);
}

}  // namespace facewire::project
