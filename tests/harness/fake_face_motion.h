#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <QUdpSocket>
#include <map>
#include <optional>

#include "tests/harness/face_motion_bytes.h"

namespace facewire::test {

// A phone that speaks Face Motion v3 on loopback, and keeps to its rules. Make it after needQt().
class FakeFaceMotion {
public:
    enum class Transport { Udp, Tcp };

    explicit FakeFaceMotion(Transport transport);

    std::string address() const;

    // As when the PC is set as the destination in the app.
    void startByHand(int pcPort);

    // Answers what has come, and sends the face if it may.
    void show(Face face);

    // As when the app is closed, which tells nobody.
    void forget();

    std::optional<std::string> refusal;  // Its answer to each HELLO.
    std::map<v3::Type, int> heard;       // Only those with the right session.
    int otherDatagrams = 0;

private:
    void answer(const std::string& bytes);
    void send(const std::string& bytes);

    bool isOverUdp_;
    QUdpSocket udp_;
    QTcpServer server_;
    QTcpSocket* connection_ = nullptr;
    quint16 pcPort_ = 0;
    std::uint64_t sessions_ = 100;
    std::uint64_t session_ = 0;
    std::uint64_t nonce_ = 0;
    std::uint32_t sequence_ = 0;
    bool maySend_ = false;
};

}  // namespace facewire::test
