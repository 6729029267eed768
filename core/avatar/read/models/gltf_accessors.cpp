#include "core/avatar/read/models/gltf_accessors.h"

#include <QByteArray>
#include <algorithm>
#include <cstring>
#include <limits>

#include "core/avatar/read/models/gltf_json.h"
#include "core/base/text.h"

namespace facewire::gltf {
namespace {

constexpr std::uint64_t kLongestStride = 252;

struct Component {
    std::uint64_t type;
    std::size_t bytes;
    double (*read)(const char*);
    double largest;
};

template <typename Number>
constexpr Component component(std::uint64_t type) {
    return {
        type, sizeof(Number),
        [](const char* bytes) {
            Number number{};
            std::memcpy(&number, bytes, sizeof number);
            return static_cast<double>(number);
        },
        std::is_integral_v<Number> ? static_cast<double>(std::numeric_limits<Number>::max()) : 1};
}

constexpr std::array kComponents{component<std::int8_t>(5120),   component<std::uint8_t>(5121),
                                 component<std::int16_t>(5122),  component<std::uint16_t>(5123),
                                 component<std::uint32_t>(5125), component<float>(5126)};

std::uint64_t naturalIn(const Json& object, const char* key) {
    return natural(member(object, key)).value_or(0);
}

std::string nameIn(const std::string& uri) {
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)).toStdString();
}

std::shared_ptr<const std::string> dataIn(const std::string& uri) {
    const auto text = QByteArray::fromStdString(uri.substr(uri.find(',') + 1));
    return std::make_shared<const std::string>(QByteArray::fromBase64(text).toStdString());
}

// A model is a stranger's file, so it may name only what lies in or below its own folder.
Path fileBeside(const Path& model, const std::string& uri) {
    const std::string name = nameIn(uri);
    const Path relative = pathFromUtf8(printable(name, SIZE_MAX)).lexically_normal();
    Path file = model.parent_path() / relative;
    std::error_code ignored;
    if (relative.empty() || relative.has_root_path() || *relative.begin() == ".." ||
        !std::filesystem::is_regular_file(file, ignored)) {
        throw UnreadableGeometry(Phrase::tr("keeps its geometry in {0}, which is not in its folder")
                                     .with(inQuotes(name)));
    }
    return file;
}

}  // namespace

bool Accessors::hasFourNumbers(std::uint64_t index) const {
    return member(entry("accessors", index), "type") == "VEC4";
}

std::vector<float> Accessors::vectors(std::uint64_t index, std::size_t width) {
    const Json& accessor = entry("accessors", index);
    const Form form{naturalIn(accessor, "count"), width, naturalIn(accessor, "componentType"),
                    member(accessor, "normalized") == true};
    if (member(accessor, "type") != (width == 1 ? "SCALAR" : "VEC" + std::to_string(width))) {
        refuse();
    }
    std::vector<float> values = numbers(accessor, form);

    const Json& sparse = member(accessor, "sparse");
    if (const std::uint64_t count = naturalIn(sparse, "count"); count > 0) {
        const Json& indices = member(sparse, "indices");
        const std::vector<float> vertices =
            numbers(indices, {count, 1, naturalIn(indices, "componentType"), false});
        const std::vector<float> changed =
            numbers(member(sparse, "values"), {count, width, form.componentType, form.normalised});
        for (std::size_t row = 0; row < count; ++row) {
            if (vertices[row] < 0 || vertices[row] >= static_cast<float>(form.count)) {
                refuse();
            }
            std::copy_n(&changed[width * row], width,
                        &values[width * static_cast<std::size_t>(vertices[row])]);
        }
    }
    return values;
}

// Zeros if `place` names no buffer view.
std::vector<float> Accessors::numbers(const Json& place, const Form& form) {
    store_.expectNumbers(form.count * form.width);
    if (!natural(member(place, "bufferView")) || form.count == 0) {
        return std::vector<float>(form.count * form.width);
    }
    const Json& view = entry("bufferViews", member(place, "bufferView"));
    const auto kind = std::ranges::find(kComponents, form.componentType, &Component::type);
    if (kind == kComponents.end() || naturalIn(view, "byteStride") > kLongestStride) {
        refuse();
    }
    const std::uint64_t rowBytes = form.width * kind->bytes;
    const std::uint64_t stride = std::max(rowBytes, naturalIn(view, "byteStride"));
    const std::string data =
        bytes(view, naturalIn(place, "byteOffset"), (form.count - 1) * stride + rowBytes);

    const double scale = form.normalised ? 1 / kind->largest : 1;
    std::vector<float> values;
    values.reserve(form.count * form.width);
    for (std::size_t row = 0; row < form.count; ++row) {
        for (std::size_t column = 0; column < form.width; ++column) {
            values.push_back(
                store_.checked(scale * kind->read(&data[row * stride + column * kind->bytes])));
        }
    }
    return values;
}

ImageSource Accessors::image(const Json& image) {
    const auto* uri = member(image, "uri").get_ptr<const std::string*>();
    if (uri != nullptr && !uri->starts_with("data:")) {
        return {nameIn(*uri)};
    }
    ImageSource source;
    if (uri != nullptr) {
        source.bytes = dataIn(*uri);
    } else {
        const Json& view = entry("bufferViews", member(image, "bufferView"));
        source = locate(view, 0, naturalIn(view, "byteLength"));
    }
    const Json& name = member(image, "name");
    source.name =
        name.is_string() ? printable(name.get<std::string>()) : utf8(file_.path().filename());
    return source;
}

std::string Accessors::bytes(const Json& view, std::uint64_t offset, std::uint64_t size) {
    const ImageSource place = locate(view, offset, size);
    if (place.bytes) {
        return place.bytes->substr(place.start, size);
    }
    std::optional<ModelFile> beside;
    ModelFile& file = place.file == file_.path() ? file_ : beside.emplace(place.file);
    file.seek(place.start);
    return file.read(size);
}

ImageSource Accessors::locate(const Json& view, std::uint64_t offset, std::uint64_t size) {
    const std::uint64_t start = naturalIn(view, "byteOffset") + offset;
    const auto requireWithin = [&](std::uint64_t available) {
        if (offset + size > naturalIn(view, "byteLength") || start + size > available) {
            refuse();
        }
    };
    const Json& buffer = entry("buffers", member(view, "buffer"));
    const auto* uri = member(buffer, "uri").get_ptr<const std::string*>();
    if (uri == nullptr || uri->empty()) {
        if (chunk_.size == 0) {
            throw UnreadableGeometry(Phrase::tr("holds no geometry"));
        }
        requireWithin(chunk_.size);
        return {"", file_.path(), chunk_.start + start, size};
    }
    if (!uri->starts_with("data:")) {
        const Path beside = fileBeside(file_.path(), *uri);
        requireWithin(stampOf(beside).size);
        return {"", beside, start, size};
    }
    const auto [decoded, isNew] = embedded_.try_emplace(&buffer);
    if (isNew) {
        decoded->second = dataIn(*uri);
    }
    requireWithin(decoded->second->size());
    return {"", {}, start, size, decoded->second};
}

const Json& Accessors::entry(const char* list, const Json& index) const {
    const Json::array_t& entries = elements(member(document_, list));
    const std::uint64_t place = natural(index).value_or(entries.size());
    if (place >= entries.size()) {
        refuse();
    }
    return entries[place];
}

void Accessors::refuse() const {
    refuseDamagedModel(file_.path(), Phrase::tr("it refers to geometry that it does not have"));
}

}  // namespace facewire::gltf
