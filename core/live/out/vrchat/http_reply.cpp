#include "core/live/out/vrchat/http_reply.h"

#include <algorithm>
#include <charconv>

#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/live/out/vrchat/avatar_json.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxHeadBytes = 16 * 1024;
constexpr std::string_view kHeadEnd = "\r\n\r\n";

std::optional<std::string> joinedChunks(std::string_view rest) {
    std::vector<std::string_view> chunks;
    while (rest.find('\n') != std::string_view::npos) {
        const std::string_view line = takeUntil(rest, '\n');
        std::size_t size = 0;
        if (std::from_chars(line.data(), line.data() + line.size(), size, 16).ec != std::errc()) {
            return "";
        }
        if (size == 0) {
            std::string body;
            std::ranges::for_each(chunks, [&](std::string_view chunk) { body += chunk; });
            return body;
        }
        chunks.push_back(rest.substr(0, size));
        rest.remove_prefix(chunks.back().size());
        takeUntil(rest, '\n');
    }
    return std::nullopt;
}

std::optional<std::string> bodySoFar(std::string_view reply, bool isClosed) {
    const std::size_t headEnd = reply.substr(0, kMaxHeadBytes).find(kHeadEnd);
    if (headEnd == std::string_view::npos) {
        return reply.size() < kMaxHeadBytes ? std::nullopt : std::optional("");
    }
    const std::string head = lowerCase(reply.substr(0, headEnd));
    const std::string_view body = reply.substr(headEnd + kHeadEnd.size());
    if ((!head.starts_with("http/1.1 200") && !head.starts_with("http/1.0 200")) ||
        body.size() > kMaxVrchatJsonBytes) {
        return "";
    }
    if (head.find("\ntransfer-encoding:") != std::string::npos) {
        return isClosed || body.ends_with(kHeadEnd) ? joinedChunks(body) : std::nullopt;
    }
    const bool isWhole = isClosed || (trimmed(body).ends_with('}') && Json::accept(body));
    return isWhole ? std::optional(std::string(body)) : std::nullopt;
}

}  // namespace

std::optional<std::string> bodyOfReply(std::string_view reply, bool isClosed) {
    std::optional<std::string> body = bodySoFar(reply, isClosed);
    return isClosed && !body ? "" : std::move(body);
}

}  // namespace facewire
