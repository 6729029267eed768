#include "core/avatar/read/project/avatar_files.h"

#include "core/avatar/read/project/assembly.h"
#include "core/avatar/read/project/materials.h"
#include "core/base/user_error.h"

namespace facewire::project {

AvatarFiles::AvatarFiles(const AvatarSource& source)
    : file_(source.file), project_(file_), tools_(toolsAround(file_)) {
    if (!holdsObjects(file_)) {
        return;
    }
    const PrefabAvatar avatar = readPrefabAvatar(source, project_);
    name_ = avatar.name;
    addToolsOf(avatar, tools_);
    renderers_ = avatar.renderers;
    UnitySetup& setup = setup_.emplace();
    for (const Renderer& renderer : renderers_) {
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

Model AvatarFiles::model(ModelDetail detail) {
    Model model = setup_ ? assembleModel(renderers_, detail, project_) : readModel(file_, detail);
    if (!setup_ && detail == ModelDetail::Picture) {
        dress(model);
    }
    if (const Phrase why = project_.index().whyIncomplete(); setup_ && !why.empty()) {
        project_.note(why);
    }
    model.file = file_;
    model.avatarName = name_;
    model.notes.insert(model.notes.end(), project_.notes().begin(), project_.notes().end());
    return model;
}

void AvatarFiles::dress(Model& model) {
    try {
        const ModelAsset& asset = project_.modelAt(file_);
        for (Surface& surface : model.surfaces) {
            dressMesh(surface, {}, asset, project_);
        }
    } catch (const UserError& error) {
        project_.note(error.phrase());
    }
}

}  // namespace facewire::project
