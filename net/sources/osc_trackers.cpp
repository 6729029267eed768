#include "net/sources/osc_trackers.h"

#include <algorithm>

#include "core/base/text.h"
#include "net/osc/osc_reader.h"

namespace facewire {
namespace {

constexpr double kUnknownRemembered = 2;
constexpr std::size_t kLongestShownAddress = 80;

// The best fit among a datagram's messages, of which a damaged one spoils all.
template <typename Hear>
MessageFit fitOf(std::string_view datagram, const Hear& hear) {
    MessageFit fit = MessageFit::Foreign;
    const bool isSound = readOsc(
        datagram, [&](const ReceivedMessage& message) { fit = std::max(fit, hear(message)); });
    return isSound ? fit : MessageFit::Damaged;
}

template <typename Reader>
MessageFit readWith(std::string_view datagram, Reader&& reader) {
    return fitOf(datagram, [&](const ReceivedMessage& message) { return reader.hear(message); });
}

}  // namespace

bool isOsc(std::string_view datagram) {
    return datagram.starts_with('/') || datagram.starts_with("#bundle");
}

Source OscTrackers::recognise(double now, std::string_view datagram, const Endpoint& from) {
    const bool isVmc = datagram.find("/VMC/") != std::string_view::npos;
    Source source = isVmc ? Source::Vmc : Source::Babble;
    MessageFit fit = isVmc ? readWith(datagram, VmcReader()) : tryAsBabble(datagram, from);
    if (fit == MessageFit::Foreign) {
        source = Source::EyeTrackVr;
        fit = readWith(datagram, EyeTrackVrReader());
    }
    if (fit == MessageFit::Foreign) {
        noteUnknown(now, datagram);
    }
    return fit == MessageFit::Foreign || fit == MessageFit::Damaged ? Source::Auto : source;
}

MessageFit OscTrackers::read(std::string_view datagram, const Endpoint& from,
                             Sender& sender) const {
    if (sender.source == Source::Babble) {
        return fitOf(datagram, [&](const ReceivedMessage& message) {
            return sender.babble.hear(withoutPrefix(message, from));
        });
    }
    return sender.source == Source::Vmc ? readWith(datagram, sender.vmc)
                                        : readWith(datagram, sender.eyeTrackVr);
}

std::string OscTrackers::unknownAddress(double now) const {
    return now - unknownAt_ < kUnknownRemembered ? printable(unknownAddress_, kLongestShownAddress)
                                                 : "";
}

ReceivedMessage OscTrackers::withoutPrefix(ReceivedMessage message, const Endpoint& from) const {
    if (from == prefixedBy_ && message.address.starts_with(babblePrefix_) &&
        message.address.substr(babblePrefix_.size()).starts_with('/')) {
        message.address.remove_prefix(babblePrefix_.size());
    }
    return message;
}

MessageFit OscTrackers::tryAsBabble(std::string_view datagram, const Endpoint& from) {
    BabbleReader trial;
    return fitOf(datagram, [&](const ReceivedMessage& message) {
        if (const std::optional<std::string_view> prefix = babblePrefixOf(message.address)) {
            babblePrefix_ = *prefix;
            prefixedBy_ = from;
        }
        return trial.hear(withoutPrefix(message, from));
    });
}

// The first one stands, so that the doctor's words do not flicker.
void OscTrackers::noteUnknown(double now, std::string_view datagram) {
    if (now - unknownAt_ >= kUnknownRemembered) {
        unknownAddress_.clear();
    }
    unknownAt_ = now;
    if (unknownAddress_.empty()) {
        readOsc(datagram,
                [&](const ReceivedMessage& message) { unknownAddress_ = message.address; });
    }
}

}  // namespace facewire
