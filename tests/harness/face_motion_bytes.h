#pragma once

#include <cstdint>
#include <string>

#include "core/face/face.h"

// The phone's side of Face Motion v3, revision 6, written from its makers' document.
namespace facewire::test::v3 {

enum Type { Hello = 1, Schema, SchemaAck, Frame, GetSchema, Ping, Pong, Stop, Error };

std::uint64_t numberAt(std::string_view bytes, std::size_t offset, std::size_t size);

std::string message(Type type, std::uint64_t session, std::uint32_t sequence = 0,
                    const std::string& body = {}, unsigned flags = 0);

// A nonce of 0 is a start by hand, whose mode on a new phone is the variable one.
std::string schema(std::uint64_t session, std::uint64_t nonce, unsigned leaseMilliseconds = 10000);
std::string variableSchema(std::uint64_t session);

std::string frame(std::uint64_t session, std::uint32_t sequence, const Face& face,
                  bool tracked = true);

}  // namespace facewire::test::v3
