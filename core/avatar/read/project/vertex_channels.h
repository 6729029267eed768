#pragma once

#include "core/avatar/read/models/geometry_store.h"
#include "core/avatar/read/project/unity_yaml.h"

namespace facewire::project {

// A mesh's m_VertexData: a few streams of bytes, each with some channels of every vertex.
class VertexChannels {
public:
    enum class Kind { Position, Colour, Uv, Weights, Bones };

    // Bytes that do not fit the mesh's fields are a UserError.
    VertexChannels(const Yaml& mesh, std::string_view bytes, const Path& file);

    std::size_t vertexCount() const { return count_; }

    // How many numbers a vertex has of it. 0 if the mesh lacks it.
    std::size_t width(Kind kind) const { return channels_.at(indexOf(kind)).width; }

    // 0 past its width.
    float number(Kind kind, std::size_t vertex, std::size_t part) const;

private:
    struct Channel {
        std::size_t stream = 0;
        std::size_t offset = 0;
        std::size_t format = 0;
        std::size_t width = 0;
    };
    struct Stream {
        std::size_t start = 0;
        std::size_t stride = 0;
    };

    std::size_t indexOf(Kind kind) const;

    std::string_view bytes_;
    std::size_t count_ = 0;
    bool hasOldChannels_ = false;
    std::array<Channel, 14> channels_{};
    std::array<Stream, 4> streams_{};
};

}  // namespace facewire::project
