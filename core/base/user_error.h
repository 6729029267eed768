#pragma once

#include <stdexcept>

#include "core/base/phrase.h"

namespace facewire {

// A failure that the user can put right. Cause and fix are whole sentences.
class UserError : public std::runtime_error {
public:
    UserError(Phrase cause, Phrase fix)
        : std::runtime_error(cause.english() + " " + fix.english()),
          cause_(std::move(cause)),
          fix_(std::move(fix)) {}

    std::string cause() const { return cause_.english(); }
    std::string fix() const { return fix_.english(); }

    bool isTranslatable() const { return cause_.isTranslatable(); }
    Phrase phrase() const { return Phrase::inTurn(cause_, fix_); }

private:
    Phrase cause_;
    Phrase fix_;
};

// The file is sound, but a later release wrote it, so it must be left as it is.
class NewerFileError : public UserError {
public:
    using UserError::UserError;
};

}  // namespace facewire
