#include "net/osc/osc_writer.h"

#include <osc/OscOutboundPacketStream.h>

namespace facewire {
namespace {

// oscpack also needs room at the buffer's end for the type tags of the message being written.
constexpr std::size_t kScratchBytes = 64;

constexpr std::size_t padded(std::size_t textLength) {
    return (textLength + 4) / 4 * 4;
}

struct ArgumentSize {
    std::size_t operator()(std::monostate /*none*/) const { return 0; }
    std::size_t operator()(bool /*flag*/) const { return padded(2); }
    std::size_t operator()(int /*number*/) const { return padded(2) + 4; }
    std::size_t operator()(float /*number*/) const { return padded(2) + 4; }
    std::size_t operator()(const std::array<float, 4>& /*numbers*/) const { return padded(5) + 16; }
    std::size_t operator()(const FaceBlob& blob) const {
        return padded(2) + 4 + padded(blob.size() - 1);
    }
};

struct ArgumentWriter {
    osc::OutboundPacketStream& stream;

    void operator()(std::monostate /*none*/) const {}
    void operator()(bool flag) const { stream << flag; }
    void operator()(int number) const { stream << static_cast<osc::int32>(number); }
    void operator()(float number) const { stream << number; }
    void operator()(const std::array<float, 4>& numbers) const {
        for (const float number : numbers) {
            stream << number;
        }
    }
    void operator()(const FaceBlob& blob) const {
        stream << osc::Blob(blob.data(), static_cast<osc::int32>(blob.size()));
    }
};

std::size_t sizeInBundle(const Message& message) {
    return 4 + padded(message.address.size()) + std::visit(ArgumentSize(), message.value);
}

}  // namespace

void OscWriter::forgetAllButMenu(std::span<const Message> messages) {
    for (std::size_t index = 0; index < std::min(sent_.size(), messages.size()); ++index) {
        if (!messages[index].alsoInMenu) {
            sent_[index] = {};
        }
    }
}

void OscWriter::write(std::span<const Message> messages, std::size_t maxBytes, const Sink& sink) {
    constexpr std::size_t kEmptyBundleBytes = 16;
    sent_.resize(messages.size());
    bool faceChanged = false;
    for (std::size_t index = 0; index < messages.size() && messages[index].partOfFace; ++index) {
        faceChanged = faceChanged || messages[index].value != sent_[index];
    }

    alignas(8) std::array<char, kMaxLocalDatagram + kScratchBytes> buffer;
    osc::OutboundPacketStream stream(buffer.data(), buffer.size());
    const auto flush = [&] {
        if (stream.IsBundleInProgress()) {
            stream << osc::EndBundle;
            sink({stream.Data(), stream.Size()});
            stream.Clear();
        }
    };
    for (std::size_t index = 0; index < messages.size(); ++index) {
        const Message& message = messages[index];
        const bool isDue = message.partOfFace ? faceChanged : message.value != sent_[index];
        sent_[index] = message.value;
        if (!isDue || message.value.index() == 0 ||
            kEmptyBundleBytes + sizeInBundle(message) > maxBytes) {
            continue;
        }
        if (stream.Size() + sizeInBundle(message) > maxBytes) {
            flush();
        }
        if (!stream.IsBundleInProgress()) {
            stream << osc::BeginBundleImmediate;
        }
        stream << osc::BeginMessage(message.address.c_str());
        std::visit(ArgumentWriter{stream}, message.value);
        stream << osc::EndMessage;
    }
    flush();
}

std::string formatOscText(const std::string& address, const std::string& text) {
    std::string buffer(padded(address.size()) + padded(text.size()) + kScratchBytes, '\0');
    osc::OutboundPacketStream stream(buffer.data(), buffer.size());
    stream << osc::BeginMessage(address.c_str()) << text.c_str() << osc::EndMessage;
    return {stream.Data(), stream.Size()};
}

}  // namespace facewire
