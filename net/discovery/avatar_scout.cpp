#include "net/discovery/avatar_scout.h"

#include <algorithm>

#include "core/base/user_error.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/vrchat/avatar_json.h"
#include "core/settings/storage/layout_store.h"

namespace facewire {
namespace {

using From = SearchStatus::AvatarFrom;

// Polling notices a new avatar within a second even if VRChat sends us nothing.
constexpr int kTickMilliseconds = 330;

// VRChat's messages of one change come together, and its list or file may follow a little later.
constexpr int kGatherMilliseconds = 20;
constexpr int kSecondLookMilliseconds = 500;
constexpr int kSecondLooks = 4;

// Nothing tells of a list that comes late, a lost message, a reset config or a layout that has
// been copied in. Searching files, or a huge list, costs too much to do that often for ever.
constexpr int kRefreshMilliseconds = 1200;
constexpr int kCostlyRefreshMilliseconds = 4000;
constexpr int kEagerMilliseconds = 60'000;
constexpr std::size_t kCostlyReplyBytes = 256 * 1024;

// VRChat may not answer while it loads a world.
constexpr int kFailuresUntilLost = 10;

}  // namespace

AvatarScout::AvatarScout(BridgeOptions options, Report report, ReportValues reportValues)
    : options_(std::move(options)),
      report_(std::move(report)),
      reportValues_(std::move(reportValues)) {
    tickTimer_.callOnTimeout([this] { tick(); });
    readTimer_.setSingleShot(true);
    readTimer_.callOnTimeout([this] { read(); });
}

void AvatarScout::setPlan(const SearchPlan& plan) {
    if (plan == plan_) {
        return;
    }
    plan_ = plan;
    finder_.reset();
    known_.search = {.avatarFrom = known_.search.avatarFrom, .clients = {}};
    if (plan.usesOscQuery) {
        finder_.emplace(plan, !options_.localOnly, options_.vrchatHome, [this] {
            failures_ = 0;
            polledId_.clear();
            wornId_.clear();
            heardNativeFace_.reset();
            expectChange();
        });
    }
    tickTimer_.start(kTickMilliseconds);
    publish();
}

void AvatarScout::hearAvatar(const std::string& id) {
    if (client() && !polledId_.empty()) {
        readAgain();
    } else {
        wear(id);
    }
}

void AvatarScout::readAgain() {
    poll();
    expectChange();
}

void AvatarScout::wear(const std::string& id) {
    if (id != wornId_) {
        wornId_ = id;
        heardNativeFace_.reset();
    }
    expectChange();
}

void AvatarScout::hearNativeFace(bool taken) {
    if (taken != heardNativeFace_) {
        heardNativeFace_ = taken;
        expectChange();
    }
}

void AvatarScout::tick() {
    if (finder_) {
        finder_->maintain();
    }
    poll();
    publish();
}

void AvatarScout::poll() {
    if (!client() || isPolling_) {
        return;
    }
    isPolling_ = true;
    http_.get(*client(), "/avatar/change", [this](const QueryClient::Reply& reply) {
        isPolling_ = false;
        const std::optional<std::string> id = parseAvatarId(reply.body);
        noteReply(reply, id.has_value());
        if (id && !id->empty() && *id != polledId_) {
            polledId_ = *id;
            wear(*id);
        }
    });
}

void AvatarScout::expectChange() {
    secondLooks_ = kSecondLooks;
    eagerness_.setRemainingTime(kEagerMilliseconds);
    readsAgain_ = isReading_;
    if (!readTimer_.isActive() || readTimer_.remainingTime() > kGatherMilliseconds) {
        readTimer_.start(kGatherMilliseconds);
    }
}

void AvatarScout::read() {
    if (isReading_) {
        return;
    }
    if (!client()) {
        return learn(std::nullopt);
    }
    isReading_ = true;
    http_.get(*client(), "/avatar", [this](const QueryClient::Reply& reply) {
        isReading_ = false;
        if (readsAgain_) {
            readsAgain_ = false;
            return read();  // The avatar changed again meanwhile.
        }
        std::optional<AvatarInfo> tree = parseAvatarTree(reply.body);
        if (tree && wornId_.empty()) {
            wornId_ = polledId_ = tree->id;
        }
        learn(std::move(tree), reply.body.size());
    });
}

void AvatarScout::planNextLook(bool wasCostly) {
    const bool canWait = wasCostly && eagerness_.hasExpired();
    readTimer_.start(secondLooks_ > 0 ? kSecondLookMilliseconds
                     : canWait        ? kCostlyRefreshMilliseconds
                                      : kRefreshMilliseconds);
    secondLooks_ = std::max(secondLooks_ - 1, 0);
}

void AvatarScout::learn(std::optional<AvatarInfo> tree, std::size_t bytes) {
    planNextLook(!tree || bytes > kCostlyReplyBytes);
    ParameterValues values;
    if (tree) {
        values.swap(tree->values);
    }

    const bool treeIsOfWorn = tree && tree->inputs && (tree->id == wornId_ || tree->id.empty());
    const bool isSameAvatar = known_.avatar.id == wornId_;
    const bool needsFile =
        !treeIsOfWorn || (tree->name.empty() && (!isSameAvatar || secondLooks_ > 0));
    const AvatarConfig config = needsFile && !options_.vrchatHome.empty() && !wornId_.empty()
                                    ? readAvatarConfig(options_.vrchatHome, wornId_)
                                    : AvatarConfig();
    AvatarInfo& avatar = known_.avatar;
    From& from = known_.search.avatarFrom;
    // A failed look does not undo a good one, nor a file that may be stale a live answer.
    if (treeIsOfWorn) {
        if (tree->name.empty() && isSameAvatar) {
            tree->name = avatar.name;
        }
        avatar = std::move(*tree);
        from = From::OscQuery;
    } else if (config.avatar && !(isSameAvatar && from == From::OscQuery && client())) {
        const std::optional<bool> takesNativeFace =
            isSameAvatar ? avatar.takesNativeFace : std::nullopt;
        avatar = *config.avatar;
        avatar.takesNativeFace = takesNativeFace;
        from = From::ConfigFile;
    } else if (!isSameAvatar || !avatar.inputs) {
        avatar = {};
        from = config.exists ? From::BrokenConfigFile : From::Nowhere;
    }
    avatar.id = wornId_;
    if (avatar.name.empty() && config.avatar) {
        avatar.name = config.avatar->name;
    }
    if (heardNativeFace_) {
        avatar.takesNativeFace = heardNativeFace_;
    }
    known_.layout = layoutFor(avatar);
    publish();
    if (treeIsOfWorn) {
        reportValues_(values);
    }
}

void AvatarScout::noteReply(const QueryClient::Reply& reply, bool isSound) {
    failures_ = isSound ? 0 : failures_ + 1;
    if (finder_ && (reply.isGone || failures_ >= kFailuresUntilLost)) {
        finder_->lose();
    }
}

std::shared_ptr<const Layout> AvatarScout::layoutFor(const AvatarInfo& avatar) const {
    const LayoutStore store(ConfigFolder{options_.configFolder});
    const std::vector<std::string> kept =
        options_.configFolder.empty() ? std::vector<std::string>() : store.keptIds();
    for (const std::string& id : layoutIdsOf(avatar)) {
        if (known_.layout && known_.layout->id == id) {
            return known_.layout;
        }
        // The store would take any other name for a path.
        if (findStockLayout(id) != nullptr || std::binary_search(kept.begin(), kept.end(), id)) {
            try {
                return std::make_shared<const Layout>(store.find(id));
            } catch (const UserError&) {
                continue;  // A damaged layout is reported as a missing one.
            }
        }
    }
    return nullptr;
}

void AvatarScout::publish() {
    if (finder_) {
        finder_->describe(known_.search);
    }
    known_.isConfirmed = client() && !polledId_.empty();
    const bool isStillLooking =
        finder_ && (client() ? secondLooks_ == kSecondLooks : !finder_->hasLooked());
    if (reported_ ? *reported_ != known_ : !isStillLooking) {
        reported_ = std::make_shared<const ScoutReport>(known_);
        report_(reported_);
    }
}

}  // namespace facewire
