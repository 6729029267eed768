#include "core/base/user_error.h"

namespace facewire {

UserError::UserError(Phrase cause, Phrase fix)
    : std::runtime_error(Phrase::inTurn(cause, fix).english()),
      cause_(std::move(cause)),
      fix_(std::move(fix)) {}

UserError UserError::inFile(const std::string& file) const {
    return {Phrase::joined({Phrase::verbatim(file), cause_}, ": "), fix_};
}

UserError UserError::inLine(const std::string& file, std::size_t line) const {
    return {Phrase::tr("{0}, line {1}: {2}").with(file, line, cause_), fix_};
}

UserError asUserError(const std::exception& error) {
    if (const auto* known = dynamic_cast<const UserError*>(&error)) {
        return *known;
    }
    return {Phrase::tr("Facewire failed unexpectedly: {0}.").with(error.what()),
            Phrase::tr("Please report this, with the log.")};
}

}  // namespace facewire
