#pragma once

#include <optional>
#include <string>

namespace facewire {

// The body of an HTTP reply, of which more may come until `isClosed`. Nothing while it is
// incomplete, and empty for any failure.
//
// VRChat's Content-Length counts characters and not bytes, so a body is whole only once it is whole
// JSON or the server has closed.
std::optional<std::string> bodyOfReply(std::string_view reply, bool isClosed);

}  // namespace facewire
