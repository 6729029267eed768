#pragma once

#include <cmath>

#include "net/udp/endpoint.h"

namespace facewire {

// Stays with the phone that is streaming, so that another device cannot take over the face.
class PhoneLock {
public:
    // The phone that the user named always wins.
    void prefer(const QHostAddress& host) { preferred_ = host; }

    // Call it for sound frames only.
    bool accepts(double now, const Endpoint& sender);

    const Endpoint& phone() const { return phone_; }

private:
    bool mayTakeOver(double now, const Endpoint& sender) const;

    QHostAddress preferred_;
    Endpoint phone_;
    double lastFrameAt_ = -HUGE_VAL;
    bool keepsItsPort_ = false;
};

}  // namespace facewire
