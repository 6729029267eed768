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

inline std::vector<std::string> englishOf(const std::vector<Phrase>& phrases) {
    std::vector<std::string> texts;
    texts.reserve(phrases.size());
    for (const Phrase& phrase : phrases) {
        texts.push_back(phrase.english());
    }
    return texts;
}

}  // namespace facewire::test
