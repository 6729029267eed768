#pragma once

#include "net/sources/senders.h"

namespace facewire {

// Stays with the sender that is streaming, so that another cannot take over the face, unless only
// the other has one. The user's own, which is the first to show a face, then takes it back.
class PhoneLock {
public:
    // The phone that the user named always wins.
    void prefer(const QHostAddress& host) { preferred_ = host; }

    // The user's own phone in the last run. It counts only if it is given before any frame.
    void remember(const QHostAddress& host);

    // Call it for sound frames only. It keeps a pointer to the sender.
    bool accepts(double now, Sender& sender, bool showsAFace);

    // Null until a frame has come.
    const Sender* holder() const { return holder_; }
    double lastFrameAt() const { return lastFrameAt_; }

    // Whether another has the face while the user's own tracker streams.
    bool isLent() const;

private:
    bool isOwn(const Sender& sender) const;
    int rankOf(const Sender& sender) const;
    bool mayTakeOver(double now, const Sender& sender, bool showsAFace) const;

    QHostAddress preferred_;
    QHostAddress remembered_;
    Sender* holder_ = nullptr;
    Sender* own_ = nullptr;
    double lastFrameAt_ = -HUGE_VAL;
    double lastFaceAt_ = -HUGE_VAL;
};

}  // namespace facewire
