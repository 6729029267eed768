#pragma once

#include <QTimer>

#include "net/links/source.h"
#include "net/sources/osc_trackers.h"
#include "net/sources/phone_lock.h"

namespace facewire {

// Decides whose frames are the first tracker's and whose the second's, and counts the rest.
class FrameGate {
public:
    // Told of each frame that is taken as the face.
    using Taken = std::function<void(double now, const Sender&)>;

    FrameGate(SourceHost host, Taken taken);

    void configure(const TrackerSettings& settings);

    // The phone that the user named, or else the one that is remembered. It may be null.
    void prefer(const QHostAddress& phone, bool isNamed);

    // Any datagram but Face Motion v3's.
    void read(std::string_view datagram, const Endpoint& from);
    void takeFaceMotion(const FaceFrame& frame, const Endpoint& from);
    void noteObstacle(Obstacle obstacle, Source source = Source::Auto, std::string_view words = {});

    // Whether the last datagram that was read came from the sender in use.
    bool wasFromSenderInUse() const { return wasInUse_; }

    const Sender* senderInUse() const;
    bool isFaceLent() const { return face_.isLent(); }
    TrackerStatus status() const;

private:
    const Sender* readOscDatagram(std::string_view datagram, const Endpoint& from);
    void offer(Sender& sender, FaceFrame frame);
    void offerWhole(Sender& sender, FaceFrame frame);
    void offerGathered();

    SourceHost host_;
    Taken taken_;
    Source wanted_ = Source::Auto;
    Source wantedForMouth_ = Source::Auto;
    Senders senders_;
    OscTrackers osc_;
    PhoneLock face_;
    PhoneLock mouth_;
    std::vector<Sender*> gathering_;  // They have said something since their last frame.
    QTimer burstTimer_;
    bool wasInUse_ = false;
    bool isFaceMotion_ = false;
    int unreadableInARow_ = 0;
    TrackerStatus status_;
};

}  // namespace facewire
