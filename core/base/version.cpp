#include "core/base/version.h"

namespace facewire {

std::string_view version() {
    return FACEWIRE_VERSION;
}

}  // namespace facewire
