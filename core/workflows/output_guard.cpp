#include "core/workflows/output_guard.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/storage/stored_work.h"

namespace facewire {
namespace {

// A prefab leads to any number of these, and Facewire writes none.
bool isPartOfAnAvatar(const Path& file) {
    constexpr auto kKinds = std::to_array<std::string_view>(
        {".prefab", ".unity", ".fbx", ".vrm", ".glb", ".gltf", ".bin", ".blend", ".controller",
         ".overridecontroller", ".anim", ".mask", ".asset", ".mat", ".meta"});
    std::error_code ignored;
    const Path behindLinks = std::filesystem::canonical(file, ignored);
    return std::ranges::count(kKinds, lowerCase(utf8(behindLinks.extension()))) > 0;
}

}  // namespace

void requireSafeOutput(const Path& output, const std::vector<Path>& inputs,
                       const ConfigFolder& folder) {
    const auto isOutput = [&output](const Path& other) {
        std::error_code missing;
        return std::filesystem::equivalent(output, other, missing);
    };
    const auto isStoredThere = [&](const std::string& name) {
        return isOutput(folder.root / pathFromUtf8(name));
    };
    if (isPresent(output) && (std::ranges::any_of(inputs, isOutput) || isPartOfAnAvatar(output) ||
                              std::ranges::any_of(storedWork(folder), isStoredThere))) {
        throw UserError(
            Phrase::tr("{0} is one of the files that Facewire reads, so it is not replaced.")
                .with(describe(output)),
            Phrase::tr("Choose another name for the new file."));
    }
}

}  // namespace facewire
