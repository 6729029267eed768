#include "ui/model/own_avatar.h"

namespace facewire::ui {

AvatarSource sourceOf(const AvatarSettings& settings) {
    return {pathFromUtf8(settings.model), settings.inFile};
}

OwnAvatar::OwnAvatar(Service& service, OpenModels& models, std::function<std::string()> whose)
    : service_(service),
      models_(models),
      whose_(std::move(whose)),
      work_([this] { followWork(); }) {
    connect(&service, &Service::settingsChanged, this, &OwnAvatar::follow);
    follow();
}

void OwnAvatar::wake() {
    if (!isAwake_) {
        isAwake_ = true;
        follow();
    }
}

void OwnAvatar::waitFor(OwnAvatar& other) {
    other_ = &other;
    connect(&other, &OwnAvatar::progressed, this, &OwnAvatar::followWork);
}

bool OwnAvatar::isOtherReadingIt() const {
    return other_ != nullptr && other_->source_ == source_ && other_->work_.isBusy();
}

void OwnAvatar::cancel() {
    if (isOtherReadingIt()) {
        other_->stopReading();
    }
    stopReading();
}

void OwnAvatar::stopReading() {
    readsNext_ = false;
    work_.cancel();
    if (!opened_) {
        settle(nullptr, UserError(Phrase::tr("Its reading was cancelled."),
                                  Phrase::tr("To read it after all, add its file again.")));
    }
}

void OwnAvatar::followWork() {
    if (readsNext_ && !work().isBusy()) {
        readsNext_ = false;
        read();
    }
    Q_EMIT progressed();
}

void OwnAvatar::follow() {
    profile_ = whose_();
    settings_ = profile_ == service_.settings().profile
                    ? service_.settings()
                    : service_.configuration().settingsOf(profile_);
    if (!isAwake_) {
        return;
    }
    const Source wanted{settings_.avatar.model, settings_.avatar.inFile};
    if (wanted == source_) {
        // Its file may have been dropped in again, after a reading that failed or was cancelled.
        const SharedAvatar newest = models_.find(sourceOf(settings_.avatar));
        return newest ? settle(newest, std::nullopt) : redraft(false);
    }
    source_ = wanted;
    stamp_ = stampOf(pathFromUtf8(source_.first));
    settle(models_.find(sourceOf(settings_.avatar)), std::nullopt);
    read();
}

// As when the user has saved the prefab in Unity, or has moved it.
void OwnAvatar::followFile() {
    if (source_.first.empty() || work_.isBusy()) {
        return;
    }
    if (const FileStamp now = stampOf(pathFromUtf8(source_.first)); now != stamp_) {
        stamp_ = now;
        read();
    }
}

void OwnAvatar::read() {
    if (work_.isBusy() || isOtherReadingIt()) {
        readsNext_ = true;
        return work_.cancel();
    }
    const AvatarSource source = sourceOf(settings_.avatar);
    if (source.file.empty()) {
        return;
    }
    if (const SharedAvatar known = models_.find(source)) {
        return settle(known, std::nullopt);
    }
    // Another avatar may have taken this one's place by the time that it is read.
    const auto work = [this, source, asked = source_](const Progress& progress) {
        return [this, source, asked, avatar = openForWindow(source, progress)] {
            models_.note(source, avatar);
            if (asked == source_) {
                settle(avatar, std::nullopt);
            }
        };
    };
    work_.start(work, [this, asked = source_](const std::exception& error) {
        if (asked == source_) {
            settle(nullptr, asUserError(error));
        }
    });
}

void OwnAvatar::settle(SharedAvatar avatar, std::optional<UserError> failure) {
    const bool isNews = !avatar || avatar != opened_;
    opened_ = std::move(avatar);
    failure_ = std::move(failure);
    redraft(isNews);
}

void OwnAvatar::redraft(bool always) {
    const DraftInputs inputs{opened_.get(), profile_, optionsDigest(settings_),
                             settings_.avatar.exported};
    if (inputs != drafted_ || always) {
        drafted_ = inputs;
        draft_ = draftFor(opened_ ? &opened_->study : nullptr, settings_.avatar,
                          LayoutStore(service_.configuration().folder()));
        Q_EMIT changed();
    }
}

}  // namespace facewire::ui
