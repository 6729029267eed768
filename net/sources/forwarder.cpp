#include "net/sources/forwarder.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr std::size_t kMostWaitingBytes = 256 * 1024;
constexpr double kLongestLoop = 0.01;

}  // namespace

void Forwarder::keep(double now, std::string_view datagram, const Endpoint& from) {
    if (!isOn() || bytes_.size() + datagram.size() > kMostWaitingBytes) {
        return;
    }
    // A program that passes it straight back would else start a storm.
    const Passed next{std::hash<std::string_view>()(datagram), from.port, now};
    if (std::ranges::none_of(passed_, [&](const Passed& one) {
            return one.hash == next.hash && one.fromPort != next.fromPort &&
                   now - one.at < kLongestLoop;
        })) {
        passed_.at(count_++ % passed_.size()) = next;
        bytes_ += datagram;
        sizes_.push_back(datagram.size());
    }
}

void Forwarder::flush() {
    std::string_view rest = bytes_;
    for (const std::size_t size : sizes_) {
        receivers_.send(rest.substr(0, size));
        rest.remove_prefix(size);
    }
    bytes_.clear();
    sizes_.clear();
}

}  // namespace facewire
