#include "core/avatar/read/project/vertex_channels.h"

#include <QtEndian>
#include <algorithm>

#include <QFloat16>

#include "core/avatar/read/project/mesh_text.h"

namespace facewire::project {
namespace {

constexpr ObjectId kMeshVersionOf2019 = 10;
constexpr std::size_t kChannelsBefore2018 = 8;
constexpr std::size_t kStreamAlignment = 16;

struct NumberFormat {
    std::size_t bytes;
    float (*read)(const char*);
    float full = 1;  // What stands for 1.
};

template <typename Number>
constexpr NumberFormat formatOf(float full = 1) {
    return {sizeof(Number),
            [](const char* at) { return static_cast<float>(qFromLittleEndian<Number>(at)); }, full};
}

// In the order of Unity's VertexAttributeFormat.
constexpr std::array kNumberFormats{
    formatOf<float>(),        formatOf<qfloat16>(),    formatOf<quint8>(255), formatOf<qint8>(127),
    formatOf<quint16>(65535), formatOf<qint16>(32767), formatOf<quint8>(),    formatOf<qint8>(),
    formatOf<quint16>(),      formatOf<qint16>(),      formatOf<quint32>(),   formatOf<qint32>()};

// Before Unity 2019, colours had a number of their own, just before the other bytes.
std::size_t formatIn(const Yaml& channel, ObjectId meshVersion) {
    const auto format = static_cast<std::size_t>(channel["format"].id());
    return meshVersion < kMeshVersionOf2019 && format > 2 ? format - 1 : format;
}

std::size_t roundedUp(std::size_t size, std::size_t step) {
    return (size + step - 1) / step * step;
}

}  // namespace

VertexChannels::VertexChannels(const Yaml& mesh, std::string_view bytes, const Path& file)
    : bytes_(bytes), count_(static_cast<std::size_t>(mesh["m_VertexData"]["m_VertexCount"].id())) {
    const std::vector<Yaml>& listed = mesh["m_VertexData"]["m_Channels"].children;
    hasOldChannels_ = listed.size() == kChannelsBefore2018;
    for (std::size_t index = 0; index < std::min(listed.size(), channels_.size()); ++index) {
        const auto byte = [&](const char* name) -> std::size_t {
            return static_cast<std::uint8_t>(listed[index][name].id());
        };
        // The high bits of the dimension are flags.
        const Channel channel{byte("stream"), byte("offset"),
                              formatIn(listed[index], mesh["serializedVersion"].id()),
                              byte("dimension") % 16};
        if (channel.width == 0) {
            continue;
        }
        if (channel.stream >= streams_.size() || channel.format >= kNumberFormats.size()) {
            refuseDamagedMesh(file);
        }
        channels_[index] = channel;
        const std::size_t end =
            channel.offset + channel.width * kNumberFormats[channel.format].bytes;
        streams_[channel.stream].stride =
            std::max(streams_[channel.stream].stride, roundedUp(end, 4));
    }
    std::size_t end = 0;
    for (Stream& stream : streams_) {
        stream.start = roundedUp(end, kStreamAlignment);
        end = stream.stride == 0 ? end : stream.start + stream.stride * count_;
    }
    if (count_ > bytes.size() || end > bytes.size() || (count_ > 0 && width(Kind::Position) == 0)) {
        refuseDamagedMesh(file);
    }
}

float VertexChannels::number(Kind kind, std::size_t vertex, std::size_t part) const {
    const Channel& channel = channels_.at(indexOf(kind));
    if (part >= channel.width || vertex >= count_) {
        return 0;
    }
    const Stream& stream = streams_.at(channel.stream);
    const NumberFormat& format = kNumberFormats.at(channel.format);
    const std::size_t at =
        stream.start + vertex * stream.stride + channel.offset + part * format.bytes;
    return format.read(&bytes_[at]) / format.full;
}

// The tangent once came last, and has since moved before the colour.
std::size_t VertexChannels::indexOf(Kind kind) const {
    constexpr std::array<std::size_t, 5> kNow{0, 3, 4, 12, 13};
    constexpr std::array<std::size_t, 5> kOnce{0, 2, 3, 12, 13};
    return (hasOldChannels_ ? kOnce : kNow).at(static_cast<std::size_t>(kind));
}

}  // namespace facewire::project
