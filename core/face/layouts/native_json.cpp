#include "core/face/layouts/native_json.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/user_error.h"
#include "core/face/layouts/native_keys.h"

namespace facewire {
namespace {

Json namesOfKeys(std::span<const std::size_t> keys) {
    Json names = Json::array();
    for (const std::size_t key : keys) {
        names.push_back(nativeKeys().at(key));
    }
    return names;
}

class NativeMappingReader {
public:
    NativeMappingReader(const Layout& layout, const std::string& origin)
        : layout_(layout), origin_(origin) {}

    NativeMapping read(const Json& object) const {
        NativeMapping mapping{
            keyOf(fieldOf(object, "sending")), keyOf(fieldOf(object, "freesMouth")),
            keyOf(fieldOf(object, "eyesClosed")), fieldOf(object, "hasLidBones") == true};
        const Json& carriers = fieldOf(object, "carriers");
        require(carriers.is_array() && carriers.size() <= kShapeCount);
        for (const Json& entry : carriers) {
            mapping.carriers.push_back(
                {shapeOf(fieldOf(entry, "of")), keysOf(fieldOf(entry, "keys"))});
        }
        const Json& expressions = fieldOf(object, "expressions");
        require(expressions.is_array() && expressions.size() == layout_.expressions.size());
        for (const Json& entry : expressions) {
            const std::vector<std::size_t> keys = keysOf(entry);
            require(keys.size() == ExpressionKeys().size());
            std::ranges::copy(keys, mapping.expressions.emplace_back().begin());
        }
        return mapping;
    }

private:
    void require(bool isSound) const {
        if (!isSound) {
            throw UserError(Phrase::tr("{0} has a damaged \"native\" mapping.").with(origin_),
                            Phrase::tr("Restore a copy, or export the avatar again."));
        }
    }

    const Json& fieldOf(const Json& object, const char* name) const {
        require(object.contains(name));
        return object[name];
    }

    std::size_t keyOf(const Json& name) const {
        const std::optional<std::size_t> key =
            name.is_string() ? findNativeKey(name.get<std::string>()) : std::nullopt;
        require(key.has_value());
        return key.value_or(0);
    }

    std::vector<std::size_t> keysOf(const Json& names) const {
        require(names.is_array() && names.size() <= kNativeKeyCount);
        std::vector<std::size_t> keys;
        for (const Json& name : names) {
            keys.push_back(keyOf(name));
        }
        return keys;
    }

    std::size_t shapeOf(const Json& name) const {
        const std::vector<std::size_t> shown = layout_.shownShapes();
        const auto found = std::ranges::find_if(
            shown, [&](std::size_t shape) { return name == std::string(layout_.nameOf(shape)); });
        require(found != shown.end());
        return *found;
    }

    const Layout& layout_;
    const std::string& origin_;
};

}  // namespace

std::string formatNativeMapping(const NativeMapping& mapping, const Layout& layout) {
    Json carriers = Json::array();
    for (const Carrier& carrier : mapping.carriers) {
        carriers.push_back(
            {{"of", layout.nameOf(carrier.shape)}, {"keys", namesOfKeys(carrier.keys)}});
    }
    Json expressions = Json::array();
    for (const ExpressionKeys& keys : mapping.expressions) {
        expressions.push_back(namesOfKeys(keys));
    }
    return Json{{"sending", nativeKeys().at(mapping.sendingKey)},
                {"freesMouth", nativeKeys().at(mapping.freesMouthKey)},
                {"eyesClosed", nativeKeys().at(mapping.eyesClosedKey)},
                {"hasLidBones", mapping.hasLidBones},
                {"carriers", carriers},
                {"expressions", expressions}}
        .dump();
}

NativeMapping nativeMappingFromJson(const Json& object, const Layout& layout,
                                    const std::string& origin) {
    return NativeMappingReader(layout, origin).read(object);
}

}  // namespace facewire
