#pragma once

#include <QObject>

#include "core/workflows/avatar_draft.h"
#include "net/service/service.h"
#include "ui/kit/background_work.h"
#include "ui/model/open_models.h"

namespace facewire::ui {

// One of the user's avatars: its model, read in the background, and what an export would make of
// it.
class OwnAvatar : public QObject {
    Q_OBJECT

public:
    // `whose` gives its profile, and is asked again at each follow().
    OwnAvatar(Service& service, OpenModels& models, std::function<std::string()> whose);

    // Nothing is read until it is first needed.
    void wake();
    void follow();

    // While that one is reading the same model, this one does not.
    void waitFor(OwnAvatar& other);

    // Reads the file again if it was saved or moved.
    void followFile();

    // Ends the reading, whichever of the two does it.
    void cancel();

    const Settings& settings() const { return settings_; }
    const std::string& profile() const { return profile_; }

    // Null without a model, and while it is being read.
    const SharedAvatar& opened() const { return opened_; }
    const AvatarDraft& draft() const { return draft_; }
    const BackgroundWork& work() const { return isOtherReadingIt() ? other_->work_ : work_; }
    const std::optional<UserError>& failure() const { return failure_; }

Q_SIGNALS:
    void progressed();
    void changed();

private:
    // The file, and the avatar's name in it.
    using Source = std::pair<std::string, std::string>;
    using DraftInputs = std::tuple<const OpenedAvatar*, std::string, std::string, std::string>;

    bool isOtherReadingIt() const;
    void stopReading();
    void followWork();
    void read();
    void settle(SharedAvatar avatar, std::optional<UserError> failure);
    void redraft(bool always);

    Service& service_;
    OpenModels& models_;
    std::function<std::string()> whose_;
    std::string profile_;
    Settings settings_;
    bool isAwake_ = false;
    Source source_;
    FileStamp stamp_;
    SharedAvatar opened_;
    std::optional<UserError> failure_;
    std::optional<DraftInputs> drafted_;
    AvatarDraft draft_;
    bool readsNext_ = false;
    OwnAvatar* other_ = nullptr;
    BackgroundWork work_;
};

// The avatar's file and its name in it, as its settings have them.
AvatarSource sourceOf(const AvatarSettings& settings);

}  // namespace facewire::ui
