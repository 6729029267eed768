#include "core/avatar/read/project/avatar_files.h"

#include <algorithm>

#include "core/avatar/read/project/assembly.h"
#include "core/avatar/read/project/materials.h"
#include "core/avatar/read/project/package_avatars.h"
#include "core/avatar/read/project/vrm_prefab.h"
#include "core/base/user_error.h"

namespace facewire::project {

AvatarFiles::AvatarFiles(const AvatarSource& source)
    : file_(source.file),
      choice_(choose(source)),
      project_(choice_.source.file),
      tools_(toolsAround(choice_.source.file)) {
    if (!choice_.note.empty()) {
        project_.note(choice_.note);
    }
    if (!holdsObjects(choice_.source.file)) {
        return;
    }
    const PrefabAvatar& avatar = avatar_.emplace(readPrefabAvatar(choice_.source, project_));
    addToolsOf(avatar, tools_);
    UnitySetup& setup = setup_.emplace();
    for (const Renderer& renderer : avatar.renderers) {
        for (std::size_t shape = 0; shape < renderer.weights.size(); ++shape) {
            if (renderer.weights[shape] > 0) {
                setup.resting[{renderer.path, renderer.shapes()[shape]}] = renderer.weights[shape];
            }
        }
    }
    setup.descriptor = readDescriptor(avatar, project_);
    if (setup.descriptor) {
        setup.fx = readFxController(setup.descriptor->fxGuid, project_);
        for (FxController::Parameter& parameter : setup.fx.parameters) {
            const auto given = setup.descriptor->parameterDefaults.find(parameter.name);
            if (given != setup.descriptor->parameterDefaults.end()) {
                parameter.initial = given->second;
            }
        }
    }
}

AvatarFiles::Choice AvatarFiles::choose(const AvatarSource& source) {
    const AvatarSource open = keptOpen(source);
    if (!open.unpacked) {
        return {source};
    }
    const std::vector<PackedAvatar> avatars = findAvatars(*open.unpacked, source.file);
    PackedAvatar chosen = avatars[chooseAvatar(listed(avatars), source)];
    chosen.source.unpacked = open.unpacked;
    return {chosen.source, chosen.listing.name, chosen.whyNoDescriptor};
}

Model AvatarFiles::model(ModelDetail detail) {
    Model model = avatar_ ? assembleModel(*avatar_, detail, project_) : modelOfFile(detail);
    model.file = file_;
    model.avatarName =
        choice_.nameInPackage.empty() && avatar_ ? avatar_->name : choice_.nameInPackage;
    if (avatar_) {
        model.isVrm = isUnconvertedVrm(*avatar_);
        std::ranges::move(readVrmClips(*avatar_, model.meshes, project_),
                          std::back_inserter(model.clips));
        if (const Phrase why = project_.index().whyIncomplete(); !why.empty()) {
            project_.note(why);
        }
    }
    model.notes.insert(model.notes.end(), project_.notes().begin(), project_.notes().end());
    return model;
}

// A model can do without its .meta file, and without its materials.
Model AvatarFiles::modelOfFile(ModelDetail detail) {
    const Path& file = choice_.source.file;
    Yaml meta;
    try {
        meta = readMetaFile(file);
    } catch (const UserError& error) {
        project_.note(error.phrase());
    }
    Model model = readModel(file, detail, topNodeOf(meta));
    try {
        if (detail == ModelDetail::Picture) {
            const ModelAsset& asset = project_.modelAt(file);
            for (Surface& surface : model.surfaces) {
                dressMesh(surface, {}, asset, project_);
            }
        }
    } catch (const UserError& error) {
        project_.note(error.phrase());
    }
    return model;
}

}  // namespace facewire::project
