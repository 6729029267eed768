#include "core/live/out/vrchat/mdns_packet.h"

#include "core/base/byte_reader.h"
#include "core/base/text.h"

namespace facewire {
namespace {

enum RecordType : std::uint16_t { kAddress = 1, kPointer = 12, kText = 16, kService = 33 };

constexpr unsigned kResponse = 0x8000;
constexpr unsigned kAuthoritative = 0x0400;
constexpr unsigned kInternet = 1;
constexpr unsigned kReplacesCached = 0x8000;
constexpr unsigned kPointerMark = 0xc0;
constexpr std::uint32_t kLifeSeconds = 120;

constexpr std::size_t kMaxPacketBytes = 9000;
constexpr std::size_t kMaxNameBytes = 255;
constexpr int kMaxJumps = 16;

// A name may end in a pointer to an earlier one, and a hostile pointer may point at itself.
std::optional<std::string> readName(ByteReader& reader, std::string_view packet, int jumps = 0) {
    std::string name;
    while (name.size() <= kMaxNameBytes && jumps <= kMaxJumps) {
        const unsigned length = reader.bigEndian(1);
        if (reader.failed()) {
            break;
        }
        if (length == 0) {
            return name;
        }
        name += name.empty() ? "" : ".";
        if (length >= kPointerMark) {
            ByteReader elsewhere(packet);
            elsewhere.take((length - kPointerMark) << 8U | reader.bigEndian(1));
            const std::optional<std::string> rest = readName(elsewhere, packet, jumps + 1);
            return rest ? std::optional(name + *rest) : std::nullopt;
        }
        name += reader.take(length);
    }
    return std::nullopt;
}

std::string number(std::uint32_t value, unsigned bytes) {
    std::string text;
    for (unsigned left = bytes; left > 0; --left) {
        text += static_cast<char>(value >> (8 * (left - 1)));
    }
    return text;
}

std::string label(std::string_view text) {
    return number(text.size(), 1).append(text);
}

std::string name(std::string_view dotted) {
    std::string bytes;
    while (!dotted.empty()) {
        bytes += label(takeUntil(dotted, '.'));
    }
    return bytes + '\0';
}

std::string header(unsigned flags, unsigned questions, unsigned answers, unsigned additional) {
    return number(flags, 4) + number(questions, 2) + number(answers, 2) + number(additional, 4);
}

}  // namespace

std::optional<MdnsPacket> parseMdns(std::string_view bytes) {
    if (bytes.size() > kMaxPacketBytes) {
        return std::nullopt;
    }
    ByteReader reader(bytes);
    const bool isResponse = (reader.bigEndian(4) & kResponse) != 0;
    const unsigned questions = reader.bigEndian(2);
    unsigned entries = questions;
    for (int section = 0; section < 3; ++section) {
        entries += reader.bigEndian(2);
    }
    MdnsPacket packet;
    for (unsigned index = 0; index < entries; ++index) {
        const std::optional<std::string> owner = readName(reader, bytes);
        if (!owner) {
            return std::nullopt;
        }
        const unsigned type = reader.bigEndian(2);
        reader.take(2);  // The class.
        if (index < questions) {
            packet.questions.push_back(*owner);
            continue;
        }
        const std::uint32_t life = reader.bigEndian(4);
        ByteReader data(reader.take(reader.bigEndian(2)));
        data.take(4);  // A service's priority and weight.
        if (const auto port = static_cast<int>(data.bigEndian(2)); type == kService && port != 0) {
            packet.services.push_back({*owner, port, life == 0});
        }
    }
    // A query's records are only what the asker knows already.
    if (isResponse) {
        packet.questions.clear();
    } else {
        packet.services.clear();
    }
    return reader.failed() ? std::nullopt : std::optional(packet);
}

std::string mdnsQuery(std::string_view serviceType) {
    return header(0, 1, 0, 0) + name(serviceType) + number(kPointer, 2) + number(kInternet, 2);
}

std::string mdnsAnnouncement(const OwnService& service, bool isLeaving) {
    const auto record = [&](std::string_view owner, RecordType type, const std::string& data) {
        return name(owner) + number(type, 2) +
               number(kInternet | (type == kPointer ? 0 : kReplacesCached), 2) +
               number(isLeaving ? 0 : kLifeSeconds, 4) + number(data.size(), 2) + data;
    };
    return header(kResponse | kAuthoritative, 0, 1, 3) +
           record(service.type, kPointer, name(service.name())) +
           record(service.name(), kService,
                  number(0, 4) + number(service.port, 2) + name(service.host())) +
           record(service.name(), kText, label("txtvers=1")) +
           record(service.host(), kAddress, number(service.ipv4, 4));
}

}  // namespace facewire
