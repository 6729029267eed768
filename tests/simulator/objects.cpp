#include "tests/simulator/objects.h"

#include <charconv>
#include <sstream>

namespace facewire::simulator {
namespace {

constexpr std::string_view kHeader = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:";
constexpr std::string_view kObjectMark = "\n--- !u!";

void checkClass(int classId, const std::string& type) {
    static const std::map<std::string, int> kClassIds{{"GameObject", 1},
                                                      {"Transform", 4},
                                                      {"AnimationClip", 74},
                                                      {"AnimatorController", 91},
                                                      {"MonoBehaviour", 114},
                                                      {"BlendTree", 206},
                                                      {"AvatarMask", 319},
                                                      {"AnimatorState", 1102},
                                                      {"AnimatorStateTransition", 1101},
                                                      {"AnimatorStateMachine", 1107}};
    const auto known = kClassIds.find(type);
    if (known != kClassIds.end() && known->second != classId) {
        throw Fault("A " + type + " has the class " + std::to_string(classId));
    }
}

// Unity's tags are not standard YAML, so each object is parsed by itself.
std::map<std::int64_t, Object> parse(const std::string& guid, const File& file) {
    const std::string& text = file.content;
    if (!text.starts_with(kHeader)) {
        throw Fault(file.path + " does not start as Unity's files do.");
    }
    std::map<std::int64_t, Object> objects;
    for (std::size_t start = text.find(kObjectMark); start != std::string::npos;) {
        start += kObjectMark.size();
        const std::size_t body = text.find('\n', start);
        const std::size_t end = text.find(kObjectMark, body);
        int classId = 0;
        char anchor = 0;
        std::int64_t id = 0;
        std::istringstream(text.substr(start, body - start)) >> classId >> anchor >> id;

        YamlNode document = parseYaml(std::string_view(text).substr(body, end - body));
        if (!document.isMap() || document.size() != 1) {
            throw Fault(file.path + " has text outside an object.");
        }
        YamlNode& fields = document.children.front();
        Object object{guid, fields.key, std::move(fields)};
        checkClass(classId, object.type);
        if (id == 0 || !objects.emplace(id, std::move(object)).second) {
            throw Fault(file.path + " has a bad or repeated file ID.");
        }
        start = end;
    }
    return objects;
}

}  // namespace

const YamlNode& Object::operator[](const char* name) const {
    const YamlNode& value = fields[name];
    if (!value.exists()) {
        throw Fault("A " + type + " lacks " + name);
    }
    return value;
}

std::string Object::script() const {
    const YamlNode& reference = fields["m_Script"];
    return reference.exists() ? textOf(reference["guid"]) + ":" + textOf(reference["fileID"]) : "";
}

std::string textOf(const YamlNode& node) {
    if (!node.isText()) {
        throw Fault("A value is missing.");
    }
    return node.text;
}

float numberOf(const YamlNode& node) {
    const std::string text = textOf(node);
    float value = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), value);
    if (read.ec != std::errc() || read.ptr != text.data() + text.size()) {
        throw Fault("Not a number: " + text);
    }
    return value;
}

bool isNull(const YamlNode& reference) {
    return textOf(reference["fileID"]) == "0";
}

const std::map<std::int64_t, Object>& Objects::inFile(const std::string& guid) {
    if (!parsed_.contains(guid)) {
        const auto file = project_.files.find(guid);
        if (file == project_.files.end()) {
            throw Fault("No file has the GUID " + guid);
        }
        parsed_.emplace(guid, parse(guid, file->second));
    }
    return parsed_.at(guid);
}

const Object& Objects::mainObject(const std::string& guid) {
    const YamlNode meta = parseYaml(project_.files.at(guid).meta);
    return find(guid, std::stoll(textOf(meta["NativeFormatImporter"]["mainObjectFileID"])));
}

bool Objects::hasFile(const YamlNode& reference) const {
    return !reference["guid"].exists() || project_.files.contains(textOf(reference["guid"]));
}

const File& Objects::importedFile(const YamlNode& reference) const {
    static const std::map<std::string, std::string> kImporters{{"11500000", "MonoImporter"},
                                                               {"4900000", "TextScriptImporter"}};
    const auto file = project_.files.find(textOf(reference["guid"]));
    const auto importer = kImporters.find(textOf(reference["fileID"]));
    if (file == project_.files.end() || importer == kImporters.end() ||
        !parseYaml(file->second.meta)[importer->second.c_str()].exists()) {
        throw Fault("No script or text has the GUID " + textOf(reference["guid"]));
    }
    return file->second;
}

const Object& Objects::follow(const Object& from, const YamlNode& reference,
                              const std::string& type) {
    const bool external = reference["guid"].exists();
    if (external && textOf(reference["type"]) != "2") {
        throw Fault("A reference to a native asset must have type 2.");
    }
    const Object& object = find(external ? textOf(reference["guid"]) : from.guid,
                                std::stoll(textOf(reference["fileID"])));
    if (!type.empty() && object.type != type) {
        throw Fault("Expected a " + type + ", found a " + object.type);
    }
    return object;
}

const Object& Objects::find(const std::string& guid, std::int64_t id) {
    const auto& objects = inFile(guid);
    const auto found = objects.find(id);
    if (found == objects.end()) {
        throw Fault(project_.files.at(guid).path + " has no object " + std::to_string(id));
    }
    return found->second;
}

}  // namespace facewire::simulator
