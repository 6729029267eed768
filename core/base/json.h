#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "core/base/files.h"

// `origin` names the text in messages, as in describe(path). Failures are UserErrors.
namespace facewire {

using Json = nlohmann::json;

inline constexpr int kMaxJsonDepth = 64;

// Allows comments, since people edit these files.
Json parseJson(std::string_view text, const std::string& origin);
Json readJsonFile(const Path& path, std::size_t maxBytes);

// Checks that `document` is an object whose "version", 1 if absent, is one that we know.
// A later one is a NewerFileError.
void requireKnownVersion(const Json& document, int newestVersion, const std::string& origin);

// Indented, with a final newline.
std::string formatJson(const Json& document);

}  // namespace facewire
