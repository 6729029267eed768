#pragma once

#include <string>

#include "net/sources/senders.h"

namespace facewire {

bool isOsc(std::string_view datagram);

// Reads the datagrams of the trackers that speak OSC.
class OscTrackers {
public:
    // Whose it is, by a trial reading that moves no face. Auto if it is damaged or nobody's.
    Source recognise(double now, std::string_view datagram, const Endpoint& from);

    // For a datagram that was recognised as the sender's.
    MessageFit read(std::string_view datagram, const Endpoint& from, Sender& sender) const;

    // An address of no known tracker, while such keep coming. Otherwise it is empty.
    std::string unknownAddress(double now) const;

private:
    ReceivedMessage withoutPrefix(ReceivedMessage message, const Endpoint& from) const;
    MessageFit tryAsBabble(std::string_view datagram, const Endpoint& from);
    void noteUnknown(double now, std::string_view datagram);

    std::string babblePrefix_;
    Endpoint prefixedBy_;
    std::string unknownAddress_;
    double unknownAt_ = -HUGE_VAL;
};

}  // namespace facewire
