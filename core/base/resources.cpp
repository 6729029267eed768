#include "core/base/resources.h"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "resources/embedded.h"

namespace facewire {

std::vector<Json> builtInJson(std::string_view start) {
    std::vector<Json> documents;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(start)) {
            documents.push_back(parseJson(file.content, std::string(file.path)));
        }
    }
    if (documents.empty()) {
        throw std::logic_error("The program was built without resources/" + std::string(start));
    }
    return documents;
}

}  // namespace facewire
