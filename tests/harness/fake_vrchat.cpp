#include "tests/harness/fake_vrchat.h"

#include <QNetworkDatagram>
#include <QVariant>
#include <stdexcept>

#include "tests/harness/waiting.h"

namespace facewire::test {

FakeVrchat::FakeVrchat() {
    needQt();
    socket_ = std::make_unique<QUdpSocket>();
    socket_->bind(QHostAddress::LocalHost);
    socket_->setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 4 << 20);
}

const std::vector<FakeVrchat::Datagram>& FakeVrchat::datagrams() {
    poll();
    return datagrams_;
}

std::optional<OscMessage> FakeVrchat::latest(const std::string& address) {
    poll();
    const auto found = latest_.find(address);
    return found == latest_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> FakeVrchat::parameter(const std::string& name) {
    const std::optional<OscMessage> message = latest("/avatar/parameters/" + name);
    return message ? std::optional(message->numbers.at(0)) : std::nullopt;
}

Weights FakeVrchat::face(const Layout& layout) {
    PackedFace packed{};
    for (std::size_t index = 0; index < layout.tables.size(); ++index) {
        packed[index] =
            static_cast<std::uint8_t>(parameter(layout.tables[index].parameter).value_or(0));
    }
    return decode(layout, packed);
}

void FakeVrchat::forget() {
    poll();
    datagrams_.clear();
    latest_.clear();
}

void FakeVrchat::send(int toPort, const std::string& address, const OscArgument& argument) {
    socket_->writeDatagram(QByteArray::fromStdString(encodeOsc(address, argument)),
                           QHostAddress::LocalHost, toPort);
}

void FakeVrchat::poll() {
    while (socket_->hasPendingDatagrams()) {
        const std::string bytes = socket_->receiveDatagram().data().toStdString();
        if (bytes.size() > 4096) {
            throw std::runtime_error("a datagram is larger than VRChat's buffer");
        }
        if (bytes.empty()) {
            continue;
        }
        for (const OscMessage& message : datagrams_.emplace_back(decodeOsc(bytes))) {
            latest_[message.address] = message;
        }
    }
}

}  // namespace facewire::test
