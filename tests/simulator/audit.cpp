#include "tests/simulator/audit.h"

#include <algorithm>
#include <functional>

#include <zlib.h>

#include "tests/simulator/objects.h"

namespace facewire::simulator {
namespace {

using MapVisitor = std::function<void(const std::string& path, const YamlNode& map)>;

void visitMaps(const std::string& path, const YamlNode& node, const MapVisitor& visit) {
    if (node.isMap()) {
        visit(path, node);
    }
    for (const auto& child : node) {
        if (!node.isMap()) {
            visitMaps(path, child, visit);
        } else if (!child.isText()) {
            visitMaps(path + "." + child.key, child, visit);
        }
    }
}

bool isReference(const YamlNode& map) {
    return map.size() > 0 && map.begin()->key == "fileID";
}

std::string checksum(const std::string& text) {
    return std::to_string(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

// The attribute and the custom type of a curve's run-time binding.
std::pair<std::string, std::string> expectedBinding(const std::string& attribute) {
    static const std::map<std::string, int> kMuscleIndices{
        {"Head Nod Down-Up", 12}, {"Head Tilt Left-Right", 13}, {"Head Turn Left-Right", 14}};
    const std::string shapePrefix = "blendShape.";
    if (attribute.starts_with(shapePrefix)) {
        return {checksum(attribute.substr(shapePrefix.size())), "20"};
    }
    if (kMuscleIndices.contains(attribute)) {
        return {std::to_string(42 + kMuscleIndices.at(attribute)), "8"};
    }
    return {checksum(attribute), "0"};
}

std::string flattened(const YamlNode& node) {
    std::string text = node.text;
    for (const auto& child : node) {
        text += flattened(child) + ",";
    }
    return text;
}

void checkClip(const Object& clip) {
    const YamlNode& curves = clip["m_FloatCurves"];
    const YamlNode& bindings = clip["m_ClipBindingConstant"]["genericBindings"];
    bool agree =
        curves.size() == bindings.size() && flattened(curves) == flattened(clip["m_EditorCurves"]);
    for (std::size_t index = 0; agree && index < curves.size(); ++index) {
        const YamlNode& curve = curves[index];
        const YamlNode& binding = bindings[index];
        agree = textOf(binding["path"]) == checksum(textOf(curve["path"])) &&
                textOf(binding["typeID"]) == textOf(curve["classID"]) &&
                std::pair(textOf(binding["attribute"]), textOf(binding["customType"])) ==
                    expectedBinding(textOf(curve["attribute"]));
    }
    if (!agree) {
        throw Fault("The curves and bindings disagree in " + textOf(clip["m_Name"]));
    }
}

bool hasObjects(const File& file) {
    return file.content.starts_with("%YAML");
}

void visitProject(const Project& project, const MapVisitor& visit) {
    Objects objects(project);
    for (const auto& [guid, file] : project.files) {
        if (!hasObjects(file)) {
            continue;
        }
        visitMaps("meta" + file.path.substr(file.path.rfind('.')), parseYaml(file.meta), visit);
        for (const auto& entry : objects.inFile(guid)) {
            const Object& object = entry.second;
            visitMaps(object.script().empty() ? object.type : object.script(), object.fields,
                      visit);
        }
    }
}

struct Form {
    std::vector<std::string> fields;
    std::string version;
};

Form formOf(const YamlNode& map) {
    Form form;
    for (const auto& field : map) {
        form.fields.push_back(field.key);
        if (form.fields.back() == "serializedVersion") {
            form.version = field.text;
        }
    }
    return form;
}

void compareForms(const std::string& path, Form ours, const Form& unity,
                  std::set<std::string>& differences) {
    const auto has = [](const Form& form, const std::string& field) {
        return std::find(form.fields.begin(), form.fields.end(), field) != form.fields.end();
    };
    const auto note = [&](std::string kind, const std::string& field) {
        differences.insert(kind.append(" ").append(path).append(".").append(field));
    };
    for (const std::string& field : unity.fields) {
        if (!has(ours, field)) {
            note("lacks", field);
        }
    }
    for (const std::string& field : ours.fields) {
        if (!has(unity, field)) {
            note("adds", field);
        }
    }
    std::erase_if(ours.fields, [&](const std::string& field) { return !has(unity, field); });
    if (ours.fields.size() == unity.fields.size() && ours.fields != unity.fields) {
        differences.insert("reorders " + path);
    }
    if (ours.version != unity.version) {
        differences.insert("versions " + path);
    }
}

}  // namespace

void checkReferences(const Project& project) {
    Objects objects(project);
    for (const auto& [guid, file] : project.files) {
        const std::string folder = file.path.substr(0, file.path.rfind('/'));
        if (folder != "Assets" && folder != file.path) {
            project.guidOf(folder);
        }
        if (!hasObjects(file)) {
            continue;
        }
        if (!file.path.ends_with(".prefab")) {
            objects.mainObject(guid);
        }
        for (const auto& entry : objects.inFile(guid)) {
            const Object& object = entry.second;
            visitMaps("", object.fields, [&](const std::string& path, const YamlNode& map) {
                if (!isReference(map) || isNull(map) || path == ".m_Script") {
                    return;
                }
                if (map["type"].text == "3") {
                    objects.importedFile(map);
                } else {
                    objects.follow(object, map);
                }
            });
            if (object.type == "AnimationClip") {
                checkClip(object);
            }
        }
    }
}

std::set<std::string> compareFields(const Project& project, const Project& samples) {
    // Where samples differ, the newest has the most fields.
    std::map<std::string, Form> known;
    visitProject(samples, [&](const std::string& path, const YamlNode& map) {
        const Form form = formOf(map);
        Form& newest = known[path];
        if (std::pair(form.fields.size(), form.version) >
            std::pair(newest.fields.size(), newest.version)) {
            newest = form;
        }
    });

    std::set<std::string> differences;
    visitProject(project, [&](const std::string& path, const YamlNode& map) {
        if (isReference(map)) {
            return;
        }
        if (known.contains(path)) {
            compareForms(path, formOf(map), known.at(path), differences);
        } else {
            differences.insert("no sample of " + path);
        }
    });
    return differences;
}

}  // namespace facewire::simulator
