#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "core/live/out/routes/avatar_info.h"

namespace facewire {

// Tells the messages of our VRChat from those of a second one on the same PC, which sends to the
// same ports. A sender's port says nothing of which client it is, so each is judged by what it
// says.
class ClientLock {
public:
    struct Heard {
        std::uint64_t sender;
        bool isEcho;                          // Of a parameter that we drive.
        std::optional<std::string> avatarId;  // If it says that it now wears this.
    };

    // `wornId` is what our client's OSCQuery says, or empty.
    bool accepts(double now, const Heard& heard, const std::string& wornId);

    // OSCQuery may be slower than our own client's messages, so those that were refused are kept.
    void keep(std::uint64_t sender, std::string_view parameter, double value);
    ParameterValues takeKept(const std::string& wornId);

private:
    struct Sender {
        std::uint64_t id = 0;
        std::uint64_t messages = 0;
        double heardAt = -HUGE_VAL;
        double echoedAt = -HUGE_VAL;
        double changedAt = -HUGE_VAL;
        std::string avatarId{};
        ParameterValues kept{};
    };

    Sender& senderFor(std::uint64_t id);

    std::array<Sender, 8> senders_;
    std::size_t holder_ = 0;
};

}  // namespace facewire
