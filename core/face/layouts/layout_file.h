#pragma once

#include <string>
#include <string_view>

#include "core/base/files.h"
#include "core/face/layouts/layout.h"

namespace facewire {

// A stock layout has about 100 kB, and under 1 MB when an editor has indented it.
inline constexpr std::size_t kMaxLayoutBytes = std::size_t{4} << 20U;

// JSON, with a final newline.
std::string formatLayout(const Layout& layout);

// The result is always the classic layout or one whose id and names follow from its tables: a file
// that claims any other id or name is a UserError, and one without an "id" is given its own.
// `origin` names the text in messages.
Layout parseLayout(std::string_view text, const std::string& origin);
Layout readLayout(const Path& path);

}  // namespace facewire
