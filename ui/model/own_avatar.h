#pragma once

#include <QObject>

#include "core/workflows/avatar_draft.h"
#include "core/workflows/open_avatar.h"
#include "net/service/service.h"
#include "ui/kit/background_work.h"

namespace facewire::ui {

// The model that the profile names, read in the background, and what an export would make of it.
class OwnAvatar : public QObject {
    Q_OBJECT

public:
    explicit OwnAvatar(Service& service);

    // Nothing is read until the window first shows.
    void wake();

    // Reads the file again if it was saved or moved.
    void followFile();

    // The setting changes only once the file has proved readable.
    void choose(const std::string& file);
    void cancel() { work_.cancel(); }

    // Null without a model, and while the profile's is being read.
    const std::shared_ptr<const OpenedAvatar>& opened() const { return opened_; }
    const AvatarDraft& draft() const { return draft_; }
    const BackgroundWork& work() const { return work_; }

    // Of the last file that was tried.
    const std::optional<UserError>& failure() const { return failure_; }

Q_SIGNALS:
    void progressed();
    void changed();

private:
    struct Request {
        std::string file;
        std::string profile;
        bool isChoice = false;
    };
    using DraftInputs = std::tuple<const OpenedAvatar*, std::string, std::string, std::string,
                                   std::string, bool, std::string>;

    void followSettings();
    void read(const Request& request);
    void accept(const Request& request, std::shared_ptr<const OpenedAvatar> avatar);
    void redraft(bool always);

    Service& service_;
    bool isAwake_ = false;
    std::string file_;
    FileStamp stamp_;
    std::shared_ptr<const OpenedAvatar> opened_;
    std::optional<UserError> failure_;
    std::optional<DraftInputs> drafted_;
    AvatarDraft draft_;
    std::optional<Request> waiting_;
    BackgroundWork work_;
};

}  // namespace facewire::ui
