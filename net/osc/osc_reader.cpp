#include "net/osc/osc_reader.h"

#include <array>
#include <cmath>

#include <osc/OscReceivedElements.h>

#include "core/base/byte_reader.h"

namespace facewire {
namespace {

using Sink = std::function<void(const ReceivedMessage&)>;

constexpr int kMaxBundleDepth = 8;
constexpr std::string_view kBundleMark{"#bundle\0", 8};
constexpr std::size_t kBundleHeader = 16;

std::optional<double> numberOf(const osc::ReceivedMessageArgument& argument) {
    if (argument.IsBool()) {
        return argument.AsBool() ? 1 : 0;
    }
    if (argument.IsInt32()) {
        return argument.AsInt32();
    }
    if (argument.IsFloat()) {
        return argument.AsFloat();
    }
    return argument.IsDouble() ? std::optional(argument.AsDouble()) : std::nullopt;
}

// oscpack 1.1.0 reads past the end for a blob or an array that lies about its size. Nothing that we
// listen for has either.
bool hasPlainArguments(std::string_view message) {
    const std::size_t tagsAt = (message.find('\0') + 4) / 4 * 4;
    const std::string_view tags = message.substr(std::min(tagsAt, message.size()));
    return tags.substr(0, tags.find('\0')).find_first_not_of(",ifdsTFNI") == std::string_view::npos;
}

bool readMessage(std::string_view bytes, const Sink& sink) {
    if (!bytes.starts_with('/') || bytes.find('\0') == std::string_view::npos) {
        return false;
    }
    if (!hasPlainArguments(bytes)) {
        return true;
    }
    try {
        const osc::ReceivedMessage message(osc::ReceivedPacket(bytes.data(), bytes.size()));
        ReceivedMessage received{message.AddressPattern(), std::nullopt, {}};
        std::array<double, 8> numbers{};
        std::size_t count = 0;
        for (auto argument = message.ArgumentsBegin();
             argument != message.ArgumentsEnd() && count < numbers.size(); ++argument) {
            if (const std::optional<double> number = numberOf(*argument)) {
                numbers.at(count++) = *number;
            }
        }
        received.numbers = std::span(numbers).first(count);
        if (message.ArgumentCount() > 0) {
            const osc::ReceivedMessageArgument first = *message.ArgumentsBegin();
            received.number = std::isfinite(numbers[0]) ? numberOf(first) : std::nullopt;
            received.text = first.IsString() ? first.AsString() : "";
        }
        sink(received);
        return true;
    } catch (const osc::Exception&) {
        return false;
    }
}

// oscpack's own walk of a bundle trusts the sizes in it, and has no limit on depth.
bool readPacket(std::string_view bytes, int depth, const Sink& sink) {
    if (!bytes.starts_with(kBundleMark)) {
        return readMessage(bytes, sink);
    }
    if (depth == kMaxBundleDepth || bytes.size() < kBundleHeader) {
        return false;
    }
    for (ByteReader reader(bytes.substr(kBundleHeader)); reader.left() > 0;) {
        const std::string_view element = reader.take(reader.bigEndian(4));
        if (reader.failed() || !readPacket(element, depth + 1, sink)) {
            return false;
        }
    }
    return true;
}

}  // namespace

bool readOsc(std::string_view datagram, const Sink& sink) {
    return readPacket(datagram, 0, sink);
}

}  // namespace facewire
