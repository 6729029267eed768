#pragma once

#include <functional>
#include <string>

namespace facewire {

// Cuts a phone's TCP stream into what its datagrams would be: text frames, or Face Motion v3.
class StreamSplitter {
public:
    static constexpr std::size_t kMaxMessageBytes = 64 * 1024;

    // False if a message is past the limit. Nothing after it can be found, so the stream must end.
    bool feed(std::string_view bytes, const std::function<void(std::string_view message)>& take);

private:
    std::string waiting_;
};

}  // namespace facewire
