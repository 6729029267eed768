#include "core/live/in/trackers/face_motion.h"

#include <bit>
#include <cmath>

#include "core/base/byte_reader.h"

namespace facewire {
namespace {

using Type = FaceMotionMessage::Type;

constexpr std::uint64_t kRevision = 6;
constexpr std::uint64_t kMostFramesASecond = 60;
constexpr std::uint64_t kLeastDatagram = 576;
constexpr std::uint64_t kMostDatagram = 1200;
constexpr std::size_t kLongestError = 512;
constexpr std::uint64_t kTrackedFlag = 1;
constexpr std::uint64_t kAllFlags = 3;

// Mode 1, 32-bit values, format 1, and 52 shapes.
constexpr std::string_view kFixed52{"\1\0\2\1\x34\0", 6};

bool readSchema(ByteReader& body, bool isWhole, FaceMotionMessage& message) {
    message.nonce = body.littleEndian(8);
    const std::uint64_t rate = body.littleEndian(2);
    const std::uint64_t largest = body.littleEndian(2);
    message.lease = static_cast<double>(body.littleEndian(4)) / 1000;
    const std::uint64_t revision = body.littleEndian(4);
    const std::string_view descriptor = body.take(kFixed52.size());
    message.isOtherMode = revision != kRevision || descriptor.starts_with('\0');
    return !body.failed() && rate >= 1 && rate <= kMostFramesASecond && largest >= kLeastDatagram &&
           largest <= kMostDatagram && message.lease >= 5 && message.lease <= 60 &&
           (message.isOtherMode || (isWhole && descriptor == kFixed52 && body.left() == 0));
}

// Sides are mirrored, as in the apps' text.
bool readFace(ByteReader& body, Face& face) {
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[mirroredShape(index)] =
            static_cast<float>(static_cast<std::int32_t>(body.littleEndian(4))) / 100;
    }
    std::array<float, 12> pose{};
    for (float& value : pose) {
        value = std::bit_cast<float>(static_cast<std::uint32_t>(body.littleEndian(4)));
        if (!std::isfinite(value)) {
            return false;
        }
        value = std::remainder(value, 360.F);
    }
    face.angles = {pose[0], pose[1], pose[2], pose[6], pose[7], pose[9], pose[10]};
    clampToRange(face);
    return !body.failed() && body.left() == 0;
}

void append(std::string& bytes, std::uint64_t number, std::size_t size) {
    for (std::size_t index = 0; index < size; ++index) {
        bytes += static_cast<char>(number >> (8 * index));
    }
}

}  // namespace

std::optional<FaceMotionMessage> parseFaceMotion(std::string_view bytes) {
    ByteReader reader(bytes);
    const bool isMarked = reader.take(kFaceMotionMark.size()) == kFaceMotionMark;
    FaceMotionMessage message{static_cast<Type>(reader.littleEndian(1))};
    const std::uint64_t flags = reader.littleEndian(1);
    const std::uint64_t headerSize = reader.littleEndian(2);
    message.session = reader.littleEndian(8);
    const std::uint64_t schema = reader.littleEndian(4);
    message.sequence = static_cast<std::uint32_t>(reader.littleEndian(4));
    const std::uint64_t token = reader.littleEndian(4);
    const std::uint64_t bodySize = reader.littleEndian(4);
    const std::uint64_t part = reader.littleEndian(2);
    const std::uint64_t parts = reader.littleEndian(2);
    const std::uint64_t chunkSize = reader.littleEndian(4);
    const bool isFrame = message.type == Type::Frame;
    if (reader.failed() || !isMarked || headerSize != kFaceMotionHeaderBytes ||
        message.session == 0 || chunkSize != reader.left() || part != 0 ||
        flags > (isFrame ? kAllFlags : 0) || (token != 0 && !isFrame) ||
        schema != (isFrame || message.type == Type::Schema ? 1 : 0)) {
        return std::nullopt;
    }
    const bool isWhole = parts == 1 && bodySize == chunkSize;
    bool isSound = false;
    if (message.type == Type::Schema) {
        isSound = message.sequence == 0 && readSchema(reader, isWhole, message);
    } else if (isFrame) {
        message.frame = {.face = {}, .tracked = (flags & kTrackedFlag) != 0, .isFromCamera = true};
        message.frame.tracker = Tracker::Phone;
        isSound = isWhole && readFace(reader, message.frame.face);
    } else if (message.type == Type::Error) {
        message.text = reader.take(chunkSize);
        isSound = isWhole && chunkSize >= 1 && chunkSize <= kLongestError;
    } else {
        isSound = isWhole && message.type == Type::Pong && chunkSize == 0;
    }
    return isSound ? std::optional(message) : std::nullopt;
}

std::uint64_t faceMotionSize(std::string_view header) {
    return kFaceMotionHeaderBytes +
           ByteReader(header.substr(kFaceMotionHeaderBytes - 4)).littleEndian(4);
}

std::string formatFaceMotion(Type type, std::uint64_t session, std::uint32_t sequence) {
    std::string body;
    if (type == Type::Hello) {
        append(body, kMostFramesASecond, 2);
        append(body, kMostDatagram, 2);
        append(body, kRevision, 4);
        body += kFixed52.substr(0, 2);
    }
    std::string bytes(kFaceMotionMark);
    append(bytes, static_cast<std::uint64_t>(type), 2);
    append(bytes, kFaceMotionHeaderBytes, 2);
    append(bytes, session, 8);
    append(bytes, type == Type::SchemaAck ? 1 : 0, 4);
    append(bytes, sequence, 8);     // And a token of 0.
    append(bytes, body.size(), 6);  // And the part's index, 0.
    append(bytes, 1, 2);
    append(bytes, body.size(), 4);
    return bytes + body;
}

}  // namespace facewire
