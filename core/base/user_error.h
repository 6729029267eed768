#pragma once

#include <stdexcept>
#include <string>

namespace facewire {

// A failure that the user can put right. Cause and fix are whole sentences.
class UserError : public std::runtime_error {
public:
    UserError(const std::string& cause, const std::string& fix)
        : std::runtime_error(cause + " " + fix), causeLength_(cause.size()) {}

    std::string cause() const { return {what(), causeLength_}; }
    std::string fix() const { return what() + causeLength_ + 1; }

private:
    std::size_t causeLength_;
};

// The file is sound, but a later release wrote it, so it must be left as it is.
class NewerFileError : public UserError {
public:
    using UserError::UserError;
};

}  // namespace facewire
