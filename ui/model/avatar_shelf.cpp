#include "ui/model/avatar_shelf.h"

#include <QDateTime>
#include <QScopedValueRollback>

namespace facewire::ui {
namespace {

using Candidates = std::vector<AvatarShelf::Candidate>;

// Each is read whole for its picture. Those that are switched on come first.
constexpr std::size_t kMostCandidates = 16;

constexpr std::chrono::milliseconds kPauseOfADrag{200};

Candidates candidatesIn(const Path& file, const Progress& progress) {
    constexpr double kShareOfUnpacking = 0.3;
    const AvatarSource whole =
        keptOpen(file, [&](double done) { report(progress, kShareOfUnpacking * done); });
    const double start = whole.unpacked ? kShareOfUnpacking : 0;
    std::vector<ListedAvatar> listed = avatarsIn(whole);
    listed.resize(std::clamp<std::size_t>(listed.size(), 1, kMostCandidates));
    Candidates candidates;
    for (const ListedAvatar& one : listed) {
        const auto before = static_cast<double>(candidates.size());
        const auto ofThisOne = [&](double done) {
            report(progress,
                   start + (1 - start) * (before + done) / static_cast<double>(listed.size()));
        };
        AvatarSource source = whole;
        source.name = listed.size() > 1 ? one.name : "";
        AvatarShelf::Candidate candidate{{file, source.name}};
        try {
            candidate.avatar = openForWindow(source, ofThisOne);
        } catch (const UserError& error) {
            candidate.failure = error;
        }
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

}  // namespace

AvatarShelf::AvatarShelf(Service& service)
    : service_(service),
      selection_(service.settings().profile),
      inUse_(service, models_, [&service] { return service.settings().profile; }),
      selected_(service, models_,
                [this] { return isListed(selection_) ? selection_ : service_.settings().profile; }),
      adding_([this] {
          if (waiting_ && !adding_.isBusy()) {
              add(Path(*waiting_));  // A copy, since adding ends the wait.
          }
          Q_EMIT progressed();
      }) {
    selected_.waitFor(inUse_);
    afterDrag_.setSingleShot(true);
    afterDrag_.callOnTimeout(this, &AvatarShelf::followSettings);
    connect(&service, &Service::settingsChanged, this, &AvatarShelf::followSettings);
    followSettings();
}

bool AvatarShelf::isListed(const std::string& profile) const {
    return std::ranges::count(avatars_, profile, &StoredAvatar::profile) > 0;
}

const StoredAvatar* AvatarShelf::selectedEntry() const {
    const auto found = std::ranges::find(avatars_, selected_.profile(), &StoredAvatar::profile);
    return found == avatars_.end() ? nullptr : &*found;
}

void AvatarShelf::whileDragging(const std::function<void()>& change) {
    const QScopedValueRollback dragging(isDragging_, true);
    change();
}

void AvatarShelf::followSettings() {
    const std::string& inUse = service_.settings().profile;
    const bool hasComeIntoUse = inUse != lastInUse_;
    if (isDragging_ && !hasComeIntoUse) {
        return afterDrag_.start(kPauseOfADrag);
    }
    avatars_ = listAvatars(service_.configuration());
    lastInUse_ = inUse;
    if (isListed(inUse) && (hasComeIntoUse || !isListed(selection_))) {
        selection_ = inUse;
    } else if (!isListed(selection_)) {
        selection_ = avatars_.empty() ? inUse : avatars_.front().profile;
    }
    selected_.follow();
    Q_EMIT changed();
}

void AvatarShelf::select(const std::string& profile) {
    selection_ = profile;
    added_.reset();
    failure_.reset();
    selected_.follow();
    Q_EMIT changed();
}

void AvatarShelf::add(const Path& file) {
    cancelAdding();
    if (adding_.isBusy()) {
        waiting_ = file;
        return;
    }
    const auto addOurOwn = [this, file] {
        Warnings warnings;
        addWith([&](Configuration& configuration) {
            return addFacewiresFile(configuration, file, QDateTime::currentSecsSinceEpoch(),
                                    warnings);
        });
        Q_EMIT service_.warned(warnings);
    };
    const auto read = [this, file, addOurOwn](const Progress& progress) -> std::function<void()> {
        if (isFacewiresFile(file)) {
            return addOurOwn;
        }
        return [this, found = candidatesIn(file, progress)] { offer(found); };
    };
    const auto work = [this, read](const Progress& progress) {
        return [this, finish = read(progress)] {
            if (!adding_.isCancelled()) {
                finish();
            }
        };
    };
    adding_.start(work, [this](const std::exception& error) {
        failure_ = asUserError(error);
        Q_EMIT changed();
    });
}

void AvatarShelf::cancelAdding() {
    adding_.cancel();
    waiting_.reset();
    candidates_.clear();
    added_.reset();
    failure_.reset();
    Q_EMIT changed();
}

void AvatarShelf::offer(Candidates candidates) {
    candidates_ = std::move(candidates);
    const auto canBeUsed = [](const Candidate& one) { return one.avatar != nullptr; };
    if (candidates_.size() > 1 && std::ranges::any_of(candidates_, canBeUsed)) {
        Q_EMIT changed();
        return;
    }
    pick(0);
    candidates_.clear();
    Q_EMIT changed();
}

void AvatarShelf::pick(std::size_t candidate) {
    const Candidate picked = candidates_.at(candidate);
    if (!picked.avatar) {
        failure_ = picked.failure;
        Q_EMIT changed();
        return;
    }
    candidates_.clear();
    addWith([&](Configuration& configuration) {
        AddedAvatar added = addAvatar(configuration, picked.source, picked.avatar->study,
                                      QDateTime::currentSecsSinceEpoch());
        if (!added.isQuestVersion) {
            models_.note(sourceOf(configuration.settingsOf(added.profile).avatar), picked.avatar);
        }
        return added;
    });
}

void AvatarShelf::addWith(const std::function<AddedAvatar(Configuration&)>& add) {
    try {
        AddedAvatar added;
        service_.editProfiles([&](Configuration& configuration) {
            added = add(configuration);
            useIfNoneIsWorn(configuration, added.profile, service_.wornAvatar());
        });
        avatars_ = listAvatars(service_.configuration());
        select(added.profile);
        added_ = added;
    } catch (const UserError& error) {
        failure_ = error;
    }
    Q_EMIT changed();
}

}  // namespace facewire::ui
