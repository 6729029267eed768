#include "tests/support/avatars.h"

#include <nlohmann/json.hpp>

#include "core/avatar/write/decoder/decoder.h"
#include "core/base/json.h"
#include "core/base/text.h"

namespace facewire::test {
namespace {

using Type = AvatarInput::Type;

AvatarInfo withToggle(const std::string& id, const std::string& name, bool takesNativeFace) {
    return {id, name, {{inputNamed("Hat", Type::Bool)}}, takesNativeFace};
}

const char* typeName(Type type, const std::array<const char*, 3>& boolIntFloat) {
    return boolIntFloat.at(static_cast<std::size_t>(type));
}

}  // namespace

AvatarInput inputNamed(const std::string& name, Type type) {
    return {name, "/avatar/parameters/" + name, type};
}

AvatarInfo decoderAvatar(const Layout& layout, bool head) {
    AvatarInfo info = withToggle("avtr_decoder", "Decoder <b>きつね</b>", false);
    for (const avatar::AvatarParameter& parameter : avatar::avatarParameters(layout, head)) {
        const Type type = parameter.type == avatar::ValueType::Int    ? Type::Int
                          : parameter.type == avatar::ValueType::Bool ? Type::Bool
                                                                      : Type::Float;
        info.inputs->push_back(inputNamed(parameter.name, type));
    }
    return info;
}

AvatarInfo nativeAvatar() {
    return withToggle("avtr_native", "Native", true);
}

AvatarInfo vrcftAvatar() {
    AvatarInfo info = withToggle("avtr_vrcft", "../../Template", false);
    for (const char* name : {"Mine/v2/JawOpen", "Mine/v2/EyeLidLeft", "Mine/v2/EyeLeftX"}) {
        info.inputs->push_back(inputNamed(name, Type::Float));
    }
    for (const char* name :
         {"Mine/v2/JawX1", "Mine/v2/JawX2", "Mine/v2/JawXNegative", "EyeTrackingActive"}) {
        info.inputs->push_back(inputNamed(name, Type::Bool));
    }
    return info;
}

AvatarInfo plainAvatar() {
    return withToggle("avtr_plain", "Plain", false);
}

std::string avatarTreeJson(const AvatarInfo& avatar) {
    Json root{{"FULL_PATH", "/avatar"}, {"ACCESS", 0}};
    const auto add = [&](const std::string& address, int access, const char* type,
                         const Json& value) {
        Json* node = &root;
        for (std::string_view rest = std::string_view(address).substr(8); !rest.empty();) {
            node = &(*node)["CONTENTS"][std::string(takeUntil(rest, '/'))];
        }
        node->update({{"FULL_PATH", address},
                      {"ACCESS", access},
                      {"TYPE", type},
                      {"VALUE", Json::array({value})}});
    };
    add("/avatar/change", 3, "s", avatar.id);
    add("/avatar/name", 1, "s", avatar.name);
    add("/avatar/avatarfullfacetracking", 1, "T", avatar.takesNativeFace.value_or(false));
    add("/avatar/parameters/Voice", 1, "f", "NaN");
    ParameterValues readOnly = avatar.values;
    for (const AvatarInput& input : avatar.inputs.value()) {
        const auto value = readOnly.extract(input.name);
        add(input.address, 3, typeName(input.type, {"T", "i", "f"}),
            !value                     ? Json()
            : input.type == Type::Bool ? Json(value.mapped() != 0)
                                       : Json(value.mapped()));
    }
    for (const auto& [name, value] : readOnly) {
        add("/avatar/parameters/" + name, 1, "T", value != 0);
    }
    return root.dump();
}

std::string avatarConfigJson(const AvatarInfo& avatar) {
    Json parameters = Json::array();
    parameters.push_back(
        {{"name", "Voice"},
         {"output", {{"address", "/avatar/parameters/Voice"}, {"type", "Float"}}}});
    for (const AvatarInput& input : avatar.inputs.value()) {
        const Json end{{"address", input.address},
                       {"type", typeName(input.type, {"Bool", "Int", "Float"})}};
        parameters.push_back({{"name", input.name}, {"input", end}, {"output", end}});
    }
    return "\xEF\xBB\xBF" +
           Json{{"id", avatar.id}, {"name", avatar.name}, {"parameters", parameters}}.dump(2);
}

std::string avatarConfigPath(const AvatarInfo& avatar, const std::string& account) {
    return kVrchatFolder + "OSC/" + account + "/Avatars/" + avatar.id + ".json";
}

}  // namespace facewire::test
