#pragma once

#include <map>

#include "core/avatar/read/models/gltf_geometry.h"
#include "core/avatar/read/models/model_file.h"

namespace facewire::gltf {

// Reads a document's arrays one at a time, from the GLB, a data URI or a file beside the model.
class Accessors {
public:
    Accessors(const Json& document, const Path& model, BinaryChunk chunk, GeometryStore& store)
        : document_(document), file_(model), chunk_(chunk), store_(store) {}

    // The numbers of every vertex in turn, `width` for each.
    std::vector<float> vectors(std::uint64_t index, std::size_t width = 3);
    bool hasFourNumbers(std::uint64_t index) const;

    // Where an entry of "images" is. One that names a file is left for the caller to find.
    ImageSource image(const Json& image);

private:
    struct Form {
        std::uint64_t count;
        std::size_t width;
        std::uint64_t componentType;
        bool normalised;
    };

    std::vector<float> numbers(const Json& place, const Form& form);
    ImageSource locate(const Json& view, std::uint64_t offset, std::uint64_t size);
    std::string bytes(const Json& view, std::uint64_t offset, std::uint64_t size);
    const Json& entry(const char* list, const Json& index) const;
    [[noreturn]] void refuse() const;

    const Json& document_;
    ModelFile file_;
    BinaryChunk chunk_;
    GeometryStore& store_;
    std::map<const Json*, std::shared_ptr<const std::string>> embedded_;
};

}  // namespace facewire::gltf
