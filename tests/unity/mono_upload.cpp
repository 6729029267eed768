#include "tests/unity/mono_upload.h"

#include <QByteArray>
#include <sstream>

#include <fmt/format.h>

#include "tests/harness/program.h"

namespace facewire::test {
namespace {

std::string outputOf(const std::string& program, const Arguments& arguments) {
    const Program::Result result = Program(program, arguments).wait();
    if (result.exitCode != 0) {
        throw std::runtime_error(program + " failed: " + result.err);
    }
    return result.out;
}

std::string escaped(const std::string& name) {
    return QByteArray::fromStdString(name).toPercentEncoding().toStdString();
}

std::string restOfLine(std::istream& lines) {
    std::string rest;
    std::getline(lines, rest);
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(rest.substr(1))).toStdString();
}

std::string linesOf(const UnityMesh& mesh) {
    std::string text = "mesh " + escaped(mesh.path) + "\n";
    for (const Vec3& vertex : mesh.vertices) {
        text += fmt::format("vertex {} {} {}\n", vertex.x, vertex.y, vertex.z);
    }
    for (const UnityShape& shape : mesh.shapes) {
        text += "shape " + escaped(shape.name) + "\n";
        for (std::size_t vertex = 0; vertex < shape.offsets.size(); ++vertex) {
            if (const Vec3& by = shape.offsets[vertex]; by != Vec3()) {
                text += fmt::format("offset {} {} {} {}\n", vertex, by.x, by.y, by.z);
            }
        }
    }
    return text;
}

Vec3 vectorFrom(std::istream& lines) {
    Vec3 vector;
    lines >> vector.x >> vector.y >> vector.z;
    return vector;
}

BuiltAvatar avatarFrom(const std::string& text) {
    BuiltAvatar avatar;
    std::istringstream lines(text);
    for (std::string word; lines >> word;) {
        if (word == "stopped") {
            avatar.isStopped = true;
        } else if (word == "log") {
            avatar.log.push_back(restOfLine(lines));
        } else if (word == "field") {
            const std::string field = restOfLine(lines);
            const std::size_t space = field.find(' ');
            avatar.descriptor[field.substr(0, space)] = field.substr(space + 1);
        } else if (word == "mesh") {
            avatar.meshes.push_back({restOfLine(lines)});
        } else if (word == "asset") {
            avatar.assets[avatar.meshes.back().path] = restOfLine(lines);
        } else if (word == "vertex") {
            avatar.meshes.back().vertices.push_back(vectorFrom(lines));
        } else if (word == "shape") {
            UnityMesh& mesh = avatar.meshes.back();
            mesh.shapes.push_back({restOfLine(lines), std::vector<Vec3>(mesh.vertices.size())});
        } else {
            std::size_t vertex = 0;
            lines >> vertex;
            avatar.meshes.back().shapes.back().offsets.at(vertex) = vectorFrom(lines);
        }
    }
    return avatar;
}

}  // namespace

MonoUpload::MonoUpload(const std::string& script) {
    const Path sources = sourceDir() / "tests/unity";
    outputOf("mcs", {"-warnaserror", "-warn:4", "-optimize", "-define:UNITY_EDITOR",
                     "-out:" + utf8(folder_ / "Upload.exe"),
                     utf8(folder_.write("Build.cs", script)), utf8(sources / "StandIns.cs"),
                     utf8(sources / "Descriptors.cs"), utf8(sources / "Upload.cs")});
}

BuiltAvatar MonoUpload::run(const std::string& data, const std::vector<UnityMesh>& meshes,
                            int times, const std::string& descriptor) const {
    std::string avatar;
    for (const UnityMesh& mesh : meshes) {
        avatar += linesOf(mesh);
    }
    return avatarFrom(
        outputOf("mono", {utf8(folder_ / "Upload.exe"), utf8(folder_.write("avatar.txt", avatar)),
                          utf8(folder_.write("data.txt", data)), std::to_string(times),
                          utf8(folder_.write("descriptor.txt", descriptor))}));
}

void MonoUpload::install(const std::string& package, const std::string& version) const {
    folder_.write("Packages/" + package + "/package.json",
                  fmt::format(R"({{"name": "{}", "version" : "{}"}})", package, version));
}

}  // namespace facewire::test
