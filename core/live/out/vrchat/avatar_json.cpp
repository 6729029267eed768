#include "core/live/out/vrchat/avatar_json.h"

#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/live/out/routes/route.h"

namespace facewire {
namespace {

using Type = AvatarInput::Type;

constexpr std::size_t kMaxInputs = 8192;
constexpr std::size_t kMaxAddressBytes = 255;
constexpr int kWritable = 2;  // A bit of OSCQuery's ACCESS.

Json parseOrNull(std::string_view text) {
    try {
        return text.size() <= kMaxVrchatJsonBytes ? parseJson(text, "") : Json();
    } catch (const UserError&) {
        return {};
    }
}

// Null if it is missing, so that look-ups can be chained whatever the JSON holds.
const Json& member(const Json& object, const char* name) {
    static const Json missing;
    const auto found = object.find(name);
    return found == object.end() ? missing : *found;
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

Json valueOf(const Json& node) {
    const Json& values = member(node, "VALUE");
    return values.is_array() && !values.empty() ? values.front() : values;
}

// OSCQuery's tags, or a config file's words, which users edit.
std::optional<Type> typeNamed(const std::string& name) {
    const std::string word = lowerCase(trimmed(name));
    if (name == "f" || word == "float") {
        return Type::Float;
    }
    if (name == "i" || word == "int") {
        return Type::Int;
    }
    return name == "T" || name == "F" || word == "bool" ? std::optional(Type::Bool) : std::nullopt;
}

void addInput(const std::string& name, const std::string& address, const Json& typeName,
              std::vector<AvatarInput>& inputs) {
    const std::optional<Type> type = typeNamed(textOf(typeName));
    if (type && inputs.size() < kMaxInputs && name.size() <= kMaxAddressBytes &&
        address.starts_with('/') && address.size() <= kMaxAddressBytes &&
        printable(address) == address) {
        inputs.push_back({name, address, *type});
    }
}

// A slash in a name nests, and a node may be both a parameter and a folder.
void addInputsUnder(const Json& folder, const std::string& path, std::vector<AvatarInput>& inputs,
                    ParameterValues& values) {
    const Json& contents = member(folder, "CONTENTS");
    if (!contents.is_object() || path.size() > kMaxAddressBytes) {
        return;
    }
    for (const auto& [key, node] : contents.items()) {
        const std::string declared = textOf(member(node, "FULL_PATH"));
        const std::string address = declared.starts_with(kParameterPrefix) ? declared : path + key;
        const Json& access = member(node, "ACCESS");
        if (!access.is_number_integer() || (access.get<std::int64_t>() & kWritable) != 0) {
            addInput(address.substr(kParameterPrefix.size()), address, member(node, "TYPE"),
                     inputs);
        }
        if (const Json value = valueOf(node);
            (value.is_number() || value.is_boolean()) && values.size() < 2 * kMaxInputs) {
            values[address.substr(kParameterPrefix.size())] = value.is_number()
                                                                  ? value.get<double>()
                                                              : value == true ? 1
                                                                              : 0;
        }
        addInputsUnder(node, path + key + "/", inputs, values);
    }
}

}  // namespace

std::string avatarLabel(std::string_view text) {
    return printable(text, 100);
}

std::optional<int> parseHostInfo(std::string_view text) {
    const Json document = parseOrNull(text);
    const Json& port = member(document, "OSC_PORT");
    if (!textOf(member(document, "NAME")).starts_with(kVrchatServicePrefix) ||
        !port.is_number_integer() || port < 1 || port > 65535) {
        return std::nullopt;
    }
    return port.get<int>();
}

std::optional<std::string> parseAvatarId(std::string_view text) {
    const Json node = parseOrNull(text);
    return node.is_object() ? std::optional(avatarLabel(textOf(valueOf(node)))) : std::nullopt;
}

std::optional<AvatarInfo> parseAvatarTree(std::string_view text) {
    const Json document = parseOrNull(text);
    const Json& contents = member(document, "CONTENTS");
    if (!contents.is_object()) {
        return std::nullopt;
    }
    AvatarInfo avatar;
    avatar.id = avatarLabel(textOf(valueOf(member(contents, "change"))));
    avatar.name = avatarLabel(textOf(valueOf(member(contents, "name"))));
    if (const Json flag = valueOf(member(contents, "avatarfullfacetracking")); flag.is_boolean()) {
        avatar.takesNativeFace = flag.get<bool>();
    }
    std::vector<AvatarInput> inputs;
    addInputsUnder(member(contents, "parameters"), std::string(kParameterPrefix), inputs,
                   avatar.values);
    if (!avatar.id.empty() || !inputs.empty()) {
        avatar.inputs = std::move(inputs);
    }
    return avatar;
}

std::optional<AvatarInfo> parseAvatarConfig(std::string_view text) {
    const Json document = parseOrNull(text);
    const Json& parameters = member(document, "parameters");
    if (!parameters.is_array()) {
        return std::nullopt;
    }
    AvatarInfo avatar;
    avatar.id = avatarLabel(textOf(member(document, "id")));
    avatar.name = avatarLabel(textOf(member(document, "name")));
    avatar.inputs.emplace();
    for (const Json& parameter : parameters) {
        const Json& input = member(parameter, "input");
        addInput(textOf(member(parameter, "name")), textOf(member(input, "address")),
                 member(input, "type"), *avatar.inputs);
    }
    return avatar;
}

}  // namespace facewire
