#pragma once

#include "net/sources/senders.h"

namespace facewire {

// Stays with the sender that is streaming, so that another cannot take over the face, unless only
// the other has one.
class PhoneLock {
public:
    // The phone that the user named always wins.
    void prefer(const QHostAddress& host) { preferred_ = host; }

    // Call it for sound frames only. It keeps a pointer to the sender.
    bool accepts(double now, Sender& sender, bool showsAFace);

    // Null until a frame has come.
    const Sender* holder() const { return holder_; }
    double lastFrameAt() const { return lastFrameAt_; }

private:
    bool mayTakeOver(double now, const Sender& sender, bool showsAFace) const;

    QHostAddress preferred_;
    Sender* holder_ = nullptr;
    double lastFrameAt_ = -HUGE_VAL;
    double lastFaceAt_ = -HUGE_VAL;
};

}  // namespace facewire
