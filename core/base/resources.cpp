#include "core/base/resources.h"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "resources/embedded.h"

namespace facewire {
namespace {

std::logic_error missingResource(std::string_view path) {
    return std::logic_error("The program was built without resources/" + std::string(path));
}

}  // namespace

std::string_view builtInFile(std::string_view path) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path == path) {
            return file.content;
        }
    }
    throw missingResource(path);
}

std::vector<Json> builtInJson(std::string_view start) {
    std::vector<Json> documents;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(start)) {
            documents.push_back(parseJson(file.content, std::string(file.path)));
        }
    }
    if (documents.empty()) {
        throw missingResource(start);
    }
    return documents;
}

}  // namespace facewire
