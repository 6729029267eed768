#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/face/face.h"

namespace facewire {

// The messages of Face Motion v3, revision 6, in its mode with 52 fixed shapes.
struct FaceMotionMessage {
    enum class Type { Hello = 1, Schema, SchemaAck, Frame, GetSchema, Ping, Pong, Stop, Error };

    Type type = Type::Pong;
    std::uint64_t session = 0;
    std::uint32_t sequence = 0;

    // Of a schema.
    std::uint64_t nonce = 0;
    double lease = 0;
    bool isOtherMode = false;  // Variable mode, or another revision.

    FaceFrame frame{};
    std::string_view text{};  // Of an error.
};

inline constexpr std::string_view kFaceMotionMark = "FMV3";
inline constexpr std::size_t kFaceMotionHeaderBytes = 40;

// One whole message from a phone. Nothing if it breaks any rule of the format.
std::optional<FaceMotionMessage> parseFaceMotion(std::string_view bytes);

// The size of the message that has this header.
std::uint64_t faceMotionSize(std::string_view header);

// One to a phone. A HELLO has its nonce as the session.
std::string formatFaceMotion(FaceMotionMessage::Type type, std::uint64_t session,
                             std::uint32_t sequence = 0);

}  // namespace facewire
