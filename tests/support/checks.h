#pragma once

#include <string>

#include "core/base/user_error.h"

namespace facewire::test {

// The message of the UserError that `action` throws.
template <typename Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const UserError& error) {
        return error.what();
    }
    return "(no error)";
}

}  // namespace facewire::test
