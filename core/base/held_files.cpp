#include "core/base/held_files.h"

#include <thread>

namespace facewire {
namespace {

constexpr std::chrono::milliseconds kPauseBetweenTries{10};

bool meansHeld(const std::error_code& error) {
#ifdef _WIN32
    // Windows answers "access denied" for an open file. Not every library names the other answer.
    constexpr int kSharingViolation = 32;
    if (error == std::errc::permission_denied ||
        error == std::error_code(kSharingViolation, std::system_category())) {
        return true;
    }
#endif
    return error == std::errc::device_or_resource_busy;
}

}  // namespace

std::error_code retryWhileHeld(std::chrono::milliseconds longestWait,
                               const std::function<std::error_code()>& attempt) {
    std::error_code error = attempt();
    for (auto waited = kPauseBetweenTries; meansHeld(error) && waited <= longestWait;
         waited += kPauseBetweenTries) {
        std::this_thread::sleep_for(kPauseBetweenTries);
        error = attempt();
    }
    return error;
}

}  // namespace facewire
