#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <list>
#include <map>

#include "core/live/in/trackers/stream_splitter.h"
#include "net/sources/face_motion_link.h"

namespace facewire {

// iFacialMocap's and Facemotion3D's frames over TCP. For text the phone connects to us. For Face
// Motion v3 either side may.
class TcpStreams {
public:
    struct Listener {
        std::function<void(std::string_view frame, const Endpoint& from)> onText;
        std::function<void()> onDrained;
    };

    TcpStreams(const SourceHost& host, const std::vector<int>& ports, FrameGate& gate,
               Listener listener);
    ~TcpStreams();
    TcpStreams(const TcpStreams&) = delete;
    TcpStreams& operator=(const TcpStreams&) = delete;

    // Asks for Face Motion v3, unless a connection for that is open.
    void call(const Endpoint& phone);
    void maintain(double now);
    bool hasFaceMotion(double now) const;
    void describe(BridgeStatus& status) const;

private:
    struct Connection {
        Connection(QTcpSocket* opened, FrameGate& gate, double now);

        QTcpSocket* socket;
        StreamSplitter splitter;
        FaceMotionLink faceMotion;
        double heardAt;
        bool isCall = false;
        bool isBroken = false;
    };

    Connection& adopt(QTcpSocket* socket);
    void read(Connection& connection);

    const SourceHost& host_;
    FrameGate& gate_;
    Listener listener_;
    std::map<int, QTcpServer> servers_;
    QObject sockets_;
    std::list<Connection> connections_;
};

}  // namespace facewire
