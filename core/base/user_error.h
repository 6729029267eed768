#pragma once

#include <stdexcept>

#include "core/base/phrase.h"

namespace facewire {

// A failure that the user can put right. Cause and fix are whole sentences.
class UserError : public std::runtime_error {
public:
    UserError(Phrase cause, Phrase fix);

    // In English.
    std::string cause() const { return cause_.english(); }
    std::string fix() const { return fix_.english(); }

    const Phrase& causePhrase() const { return cause_; }
    const Phrase& fixPhrase() const { return fix_; }
    Phrase phrase() const { return Phrase::inTurn(cause_, fix_); }

    // The same error, with its place before the cause. `file` is as describe() gives it.
    UserError inFile(const std::string& file) const;
    UserError inLine(const std::string& file, std::size_t line) const;

private:
    Phrase cause_;
    Phrase fix_;
};

// Any failure, in words for the user.
UserError asUserError(const std::exception& error);

// The file is sound, but a later release wrote it, so it must be left as it is.
class NewerFileError : public UserError {
public:
    using UserError::UserError;
};

}  // namespace facewire
