#include "tests/harness/fake_phone.h"

#include <QNetworkDatagram>
#include <cmath>

#include <fmt/format.h>

#include "tests/harness/waiting.h"

namespace facewire::test {

std::string iFacialMocapText(const Face& face, bool tracked) {
    std::string text = fmt::format("trackingStatus-{:d}|", tracked);
    const Weights asSent = mirrored(face.weights);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        std::string name(kShapeNames[index]);
        const std::size_t side = name.size() - (name.ends_with("Left") ? 4 : 5);
        if (mirroredShape(index) != index && name.substr(0, side) != "jaw" &&
            name.substr(0, side) != "mouth") {
            name = name.substr(0, side) + "_" + name[side];
        }
        text += fmt::format("{}-{}|", name, std::lround(asSent[index] * 100));
    }
    const Angles& a = face.angles;
    return text +
           fmt::format(
               "hapihapi-0|=head#{},{},{},0.01,-0.02,-0.4|rightEye#{},{},0.1|leftEye#{},{},0.1|",
               a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
}

FakePhone::FakePhone(int bridgePort, const char* host) : bridgePort_(bridgePort) {
    needQt();
    socket_ = std::make_unique<QUdpSocket>();
    socket_->bind(QHostAddress(QString(host)));
}

void FakePhone::send(std::string_view datagram) {
    const bool isIpv4 = socket_->localAddress().protocol() == QAbstractSocket::IPv4Protocol;
    socket_->writeDatagram(datagram.data(), static_cast<qint64>(datagram.size()),
                           isIpv4 ? QHostAddress::LocalHost : QHostAddress::LocalHostIPv6,
                           bridgePort_);
}

void FakePhone::show(Face face, bool tracked) {
    face.angles[angle::HeadRoll] += 0.001F * static_cast<float>(++frames_ % 7);
    send(iFacialMocapText(face, tracked));
}

const std::vector<std::string>& FakePhone::received() {
    while (socket_->hasPendingDatagrams()) {
        if (const QNetworkDatagram datagram = socket_->receiveDatagram(); datagram.isValid()) {
            received_.push_back(datagram.data().toStdString());
        }
    }
    return received_;
}

}  // namespace facewire::test
