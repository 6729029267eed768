#include "core/avatar/read/project/avatar_roots.h"

#include <algorithm>

#include "core/avatar/read/project/hierarchy.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

// By their GameObjects. An upgraded avatar may still have its old descriptor as well.
std::map<ObjectId, ObjectId> descriptorsIn(const PrefabObjects& objects,
                                           const Hierarchy& hierarchy) {
    std::map<ObjectId, ObjectId> descriptors;
    for (const char* script : {unity::kDescriptorScript, unity::kSdk2DescriptorScript}) {
        for (const auto& [id, object] : objects.objects) {
            if (object.fields["m_Script"]["fileID"].text == script) {
                descriptors.emplace(hierarchy.gameObjectOf(id), id);
            }
        }
    }
    return descriptors;
}

[[noreturn]] void refuseSceneWithoutAvatar(const PrefabObjects& objects, const Path& file) {
    Phrase cause =
        Phrase::tr("Nothing in the scene {0} has a VRC Avatar Descriptor.").with(describe(file));
    for (const auto& [id, object] : objects.objects) {
        if (!object.whyMissing.empty()) {
            cause = Phrase::inTurn(cause, object.whyMissing);
            break;
        }
    }
    throw UserError(cause, Phrase::tr("Save the scene in Unity with your avatar in it, or choose "
                                      "the avatar's prefab or model file."));
}

}  // namespace

std::vector<AvatarRoot> findAvatars(const PrefabObjects& objects, const Path& file) {
    const Hierarchy hierarchy(objects);
    const std::map<ObjectId, ObjectId> descriptors = descriptorsIn(objects, hierarchy);
    const bool isScene = kindOf(file) == AssetKind::Scene;
    const auto isAvatar = [&](ObjectId object) { return descriptors.contains(object); };
    const auto isActive = [&](ObjectId object) {
        return objects.fieldsOf(object)["m_IsActive"].flag(true);
    };
    const std::string fileName = utf8(file.stem());
    std::vector<AvatarRoot> roots;
    for (const auto& [gameObject, descriptor] : descriptors) {
        const std::vector<ObjectId> line = hierarchy.lineOf(gameObject);
        if (std::ranges::count_if(line, isAvatar) == 1 && roots.size() < kMostAvatars) {
            // Unity shows the top of a prefab under the file's name.
            const std::string name = printable(objects.fieldsOf(gameObject)["m_Name"].text);
            const bool isFile = name.empty() || (!isScene && line.size() == 1);
            roots.push_back({{isFile ? fileName : name, std::ranges::all_of(line, isActive)},
                             gameObject,
                             descriptor});
        }
    }
    if (roots.empty() && isScene) {
        refuseSceneWithoutAvatar(objects, file);
    }
    if (roots.empty()) {
        return {{{fileName}}};
    }
    putInOrder(roots);
    return roots;
}

}  // namespace facewire::project
