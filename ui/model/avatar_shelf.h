#pragma once

#include "core/workflows/add_avatar.h"
#include "ui/model/own_avatar.h"

namespace facewire::ui {

// The user's avatars in the window. The one in use is on stage, and the selected one is being
// worked on. The selection moves to an avatar that is added, or that comes into use.
class AvatarShelf : public QObject {
    Q_OBJECT

public:
    // One of the avatars in a file that has several.
    struct Candidate {
        AvatarSource source;
        SharedAvatar avatar{};  // Null if it cannot be used.
        std::optional<UserError> failure{};
    };

    explicit AvatarShelf(Service& service);

    OwnAvatar& inUse() { return inUse_; }
    const OwnAvatar& inUse() const { return inUse_; }
    OwnAvatar& selected() { return selected_; }
    const OwnAvatar& selected() const { return selected_; }
    const std::vector<StoredAvatar>& avatars() const { return avatars_; }

    // Null while the list is empty.
    const StoredAvatar* selectedEntry() const;
    void select(const std::string& profile);

    // Makes one of a drag's many changes. The list, which is dear to make, follows once they pause.
    void whileDragging(const std::function<void()>& change);

    // The list changes only once the file has proved readable, and an avatar in it is picked.
    void add(const Path& file);
    void pick(std::size_t candidate);
    void cancelAdding();

    const BackgroundWork& adding() const { return adding_; }
    const std::vector<Candidate>& candidates() const { return candidates_; }

    // Of the last file, until another avatar is selected.
    const std::optional<AddedAvatar>& added() const { return added_; }
    const std::optional<UserError>& failure() const { return failure_; }

Q_SIGNALS:
    // The list, the selection or the outcome of adding.
    void changed();
    void progressed();

private:
    void followSettings();
    void offer(std::vector<Candidate> candidates);
    void addWith(const std::function<AddedAvatar(Configuration&)>& add);
    bool isListed(const std::string& profile) const;

    Service& service_;
    std::vector<StoredAvatar> avatars_;
    std::string lastInUse_;
    std::string selection_;
    std::vector<Candidate> candidates_;
    std::optional<AddedAvatar> added_;
    std::optional<UserError> failure_;
    std::optional<Path> waiting_;
    bool isDragging_ = false;
    QTimer afterDrag_;
    OpenModels models_;
    OwnAvatar inUse_;
    OwnAvatar selected_;
    BackgroundWork adding_;
};

}  // namespace facewire::ui
