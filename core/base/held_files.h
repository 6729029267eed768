#pragma once

#include <chrono>
#include <functional>
#include <system_error>

// Another Facewire holds a file's lock while it saves, and Windows refuses to replace or move a
// file that any program has open, such as a virus scanner. Both pass in a moment, so they are
// waited for. It is the only place where core lets time pass.
namespace facewire {

// Repeats `attempt` while it says that its file is held, for up to `longestWait`, and returns its
// last answer. Any other failure is returned at once.
std::error_code retryWhileHeld(std::chrono::milliseconds longestWait,
                               const std::function<std::error_code()>& attempt);

}  // namespace facewire
