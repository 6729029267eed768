#include "core/live/out/vrchat/client_lock.h"

#include <algorithm>
#include <utility>

namespace facewire {
namespace {

// VRChat takes longer than this to restart, and then sends from a new port.
constexpr double kSilenceForOtherClient = 2;
constexpr double kLongestLagOfOscQuery = 5;
constexpr std::size_t kMostKept = 32;

}  // namespace

bool ClientLock::accepts(double now, const Heard& heard, const std::string& wornId) {
    Sender& sender = senderFor(heard.sender);
    ++sender.messages;
    sender.heardAt = now;
    if (heard.isEcho) {
        sender.echoedAt = now;
    }
    if (heard.avatarId) {
        sender.avatarId = *heard.avatarId;
        sender.changedAt = now;
        sender.kept.clear();
    }
    const auto echoes = [&](const Sender& one) {
        return now - one.echoedAt < kSilenceForOtherClient;
    };
    const auto wearsOther = [&](const Sender& one) {
        const bool missedAChange = echoes(one) && now - one.changedAt > kLongestLagOfOscQuery;
        return !wornId.empty() && !one.avatarId.empty() && one.avatarId != wornId && !missedAChange;
    };
    const auto rankOf = [&](const Sender& one) {
        return std::pair(echoes(one), !wornId.empty() && one.avatarId == wornId);
    };
    if (wearsOther(sender)) {
        return false;
    }
    // A tool that opens a new socket for each message holds nothing.
    const Sender& holder = senders_.at(holder_);
    if (&holder != &sender && holder.messages > 1 &&
        now - holder.heardAt < kSilenceForOtherClient && !wearsOther(holder) &&
        rankOf(sender) <= rankOf(holder)) {
        return false;
    }
    holder_ = static_cast<std::size_t>(&sender - senders_.data());
    return true;
}

void ClientLock::keep(std::uint64_t sender, std::string_view parameter, double value) {
    if (ParameterValues& kept = senderFor(sender).kept; kept.size() < kMostKept) {
        kept.insert_or_assign(std::string(parameter), value);
    }
}

ParameterValues ClientLock::takeKept(const std::string& wornId) {
    Sender& latest = *std::ranges::max_element(senders_, {}, [&](const Sender& one) {
        return std::pair(one.avatarId == wornId, one.changedAt);
    });
    if (latest.avatarId != wornId) {
        return {};
    }
    return std::exchange(latest.kept, {});
}

ClientLock::Sender& ClientLock::senderFor(std::uint64_t id) {
    if (const auto known = std::ranges::find(senders_, id, &Sender::id); known != senders_.end()) {
        return *known;
    }
    // A client is remembered through its silences, before senders that named no avatar.
    Sender& place = *std::ranges::min_element(senders_, {}, [this](const Sender& one) {
        return std::tuple(&one == &senders_.at(holder_), !one.avatarId.empty(), one.heardAt);
    });
    place = {id};
    return place;
}

}  // namespace facewire
