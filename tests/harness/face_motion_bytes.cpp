#include "tests/harness/face_motion_bytes.h"

#include <bit>
#include <cmath>

namespace facewire::test::v3 {
namespace {

std::string number(std::uint64_t value, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; value /= 256) {
        bytes += static_cast<char>(value % 256);
    }
    return bytes;
}

std::string schemaStart(std::uint64_t nonce, unsigned leaseMilliseconds) {
    return number(nonce, 8) + number(60, 2) + number(576, 2) + number(leaseMilliseconds, 4) +
           number(6, 4);
}

}  // namespace

std::uint64_t numberAt(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint64_t value = 0;
    while (size-- > 0) {
        value = value * 256 + static_cast<unsigned char>(bytes.at(offset + size));
    }
    return value;
}

std::string message(Type type, std::uint64_t session, std::uint32_t sequence,
                    const std::string& body, unsigned flags) {
    const bool hasSchemaId = type == Schema || type == SchemaAck || type == Frame;
    return "FMV3" + number(type, 1) + number(flags, 1) + number(40, 2) + number(session, 8) +
           number(hasSchemaId ? 1 : 0, 4) + number(sequence, 4) + number(0, 4) +
           number(body.size(), 4) + number(0, 2) + number(1, 2) + number(body.size(), 4) + body;
}

std::string schema(std::uint64_t session, std::uint64_t nonce, unsigned leaseMilliseconds) {
    return message(Schema, session, 0,
                   schemaStart(nonce, leaseMilliseconds) + std::string{1, 0, 2, 1, 52, 0});
}

std::string variableSchema(std::uint64_t session) {
    const std::string part = schemaStart(0, 10000) + std::string{0, 0, 2, 1, 54, 0} + "names";
    return message(Schema, session, 0, part)
        .replace(28, 8, number(2 * part.size(), 4) + number(0, 2) + number(2, 2));
}

std::string frame(std::uint64_t session, std::uint32_t sequence, const Face& face, bool tracked) {
    std::string body;
    for (const float weight : mirrored(face.weights)) {
        body += number(std::lround(weight * 100), 4);
    }
    const Angles& a = face.angles;
    for (const float value :
         {a[0], a[1], a[2], 0.01F, -0.02F, -0.4F, a[3], a[4], 0.F, a[5], a[6], 0.F}) {
        body += number(std::bit_cast<std::uint32_t>(value), 4);
    }
    return message(Frame, session, sequence, body, tracked ? 1 : 0);
}

}  // namespace facewire::test::v3
