#include "ui/model/own_avatar.h"

#include "core/avatar/passes.h"
#include "core/avatar/picture/coarsening.h"
#include "ui/images/images.h"

namespace facewire::ui {

OwnAvatar::OwnAvatar(Service& service)
    : service_(service), work_([this] {
          if (waiting_ && !work_.isBusy()) {
              const Request next = *waiting_;
              waiting_.reset();
              read(next);
          }
          Q_EMIT progressed();
      }) {
    connect(&service, &Service::settingsChanged, this, &OwnAvatar::followSettings);
}

void OwnAvatar::wake() {
    isAwake_ = true;
    followSettings();
}

void OwnAvatar::choose(const std::string& file) {
    read({file, service_.settings().profile, true});
}

void OwnAvatar::followSettings() {
    const Settings& settings = service_.settings();
    if (!isAwake_) {
        return;
    }
    const bool isOther = settings.avatar.model != file_;
    if (isOther) {
        file_ = settings.avatar.model;
        opened_.reset();
        failure_.reset();
    }
    if (isOther && !file_.empty()) {
        read({file_, settings.profile});
    }
    redraft(isOther);
}

// As when the user has saved the prefab in Unity, or has moved it.
void OwnAvatar::followFile() {
    if (isAwake_ && !file_.empty() && !work_.isBusy() && stampOf(pathFromUtf8(file_)) != stamp_) {
        read({file_, service_.settings().profile});
    }
}

void OwnAvatar::read(const Request& request) {
    if (work_.isBusy()) {
        waiting_ = request;
        return work_.cancel();
    }
    if (!request.isChoice) {
        stamp_ = stampOf(pathFromUtf8(request.file));
    }
    const auto work = [this, request](const Progress& progress) {
        const auto avatar = std::make_shared<OpenedAvatar>(
            openAvatar(pathFromUtf8(request.file), readImage, progress));
        // A model with blendshapes is kept even if none is usable, since the user may choose them.
        if (std::ranges::all_of(avatar->study.meshes,
                                [](const ModelMesh& mesh) { return mesh.shapes.empty(); })) {
            planAvatar(avatar->study, "");  // It has the words for that.
        }
        picture::addCoarserCopies(avatar->puppet);
        return [=, this] { accept(request, avatar); };
    };
    work_.start(work, [this, request](const std::exception& error) {
        if (request.isChoice || request.file == file_) {
            failure_ = asUserError(error);
            if (!request.isChoice) {
                opened_.reset();
            }
            redraft(true);
        }
    });
}

// The profile may have changed meanwhile.
void OwnAvatar::accept(const Request& request, std::shared_ptr<const OpenedAvatar> avatar) {
    if (request.isChoice ? request.profile != service_.settings().profile : request.file != file_) {
        return;
    }
    const bool isOther = request.file != file_;
    file_ = request.file;
    if (request.isChoice) {
        stamp_ = stampOf(pathFromUtf8(file_));
    }
    opened_ = std::move(avatar);
    failure_.reset();
    drafted_.reset();
    if (isOther) {
        service_.apply({{key::kAvatarModel.is(file_)}, {key::kAvatarExported}});
    }
    redraft(false);
}

void OwnAvatar::redraft(bool always) {
    const AvatarSettings& settings = service_.settings().avatar;
    const DraftInputs inputs{opened_.get(),       settings.matches,  settings.choices,
                             settings.layout,     settings.exported, settings.head,
                             settings.expressions};
    if (inputs != drafted_ || always) {
        drafted_ = inputs;
        draft_ = draftFor(opened_ ? &opened_->study : nullptr, settings,
                          LayoutStore(service_.configuration().folder()));
        Q_EMIT changed();
    }
}

}  // namespace facewire::ui
