#include "core/avatar/write/script/script_data.h"

#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/avatar/write/script/native_lines.h"
#include "core/avatar/write/script/shipped_points.h"
#include "core/avatar/write/script/words.h"

namespace facewire::avatar {
namespace {

// Each names the oldest script that can follow the file.
constexpr const char* kFirstLine = "facewire 1\n";
constexpr const char* kFirstLineOfNative = "facewire 2 required\n";

std::string asWords(const Vec3& vector, int digits) {
    return fmt::format("{0:.{3}g} {1:.{3}g} {2:.{3}g}", vector.x, vector.y, vector.z, digits);
}

std::string pointLines(const making::MadeMesh& mesh, const ShippedPoints& shipped) {
    constexpr int kPlaceDigits = 7;  // Shut lips can be a hundredth of a millimetre apart.
    constexpr int kWitnessDigits = 5;
    std::string text = fmt::format("radius {:.4g}\n", shipped.radius);
    for (std::size_t witness = 0; witness < shipped.longest.size(); ++witness) {
        text += fmt::format("witness {} {}\n", asWord(mesh.witnesses[witness].name),
                            shipped.longest[witness]);
    }
    for (const ShippedPoint& point : shipped.points) {
        text += "point " + asWords(point.place, kPlaceDigits);
        for (const Vec3& offset : point.witnessed) {
            text += " " + asWords(offset, kWitnessDigits);
        }
        text += "\n";
    }
    return text + fmt::format("anchors {}\n", fmt::join(shipped.anchors, " "));
}

std::string shapeLines(const making::MadeMesh& mesh, const ShippedPoints& shipped) {
    constexpr int kMoveDigits = 4;
    std::map<std::uint32_t, std::size_t> numbers;
    for (const ShippedPoint& point : shipped.points) {
        numbers.emplace(point.index, numbers.size());
    }
    const Placement back = mesh.placement.inverse();
    std::string text;
    for (const making::MeshShape& shape : mesh.shapes) {
        if (!shape.copyOf.empty()) {
            text += fmt::format("copy {} {}\n", asWord(shape.name), asWord(shape.copyOf));
            continue;
        }
        text += fmt::format("shape {}\n", asWord(shape.name));
        for (const Offset& offset : shape.offsets) {
            if (const auto number = numbers.find(offset.vertex); number != numbers.end()) {
                text += fmt::format("move {} {}\n", number->second,
                                    asWords(back.direction(offset.by), kMoveDigits));
            }
        }
    }
    return text;
}

std::string meshLines(const making::MadeMesh& mesh) {
    std::string text = "mesh " + asWord(mesh.path);
    for (const std::string& path : mesh.otherPaths) {
        text += " " + asWord(path);
    }
    text += "\n";
    const ShippedPoints shipped = shippedPointsOf(mesh);
    if (!shipped.points.empty()) {
        text += pointLines(mesh, shipped);
    }
    return text + shapeLines(mesh, shipped);
}

}  // namespace

std::string scriptDataOf(const making::MadeMeshes& meshes,
                         const std::optional<NativeFace>& native) {
    std::string text;
    for (const making::MadeMesh& mesh : meshes) {
        text += meshLines(mesh);
    }
    if (native) {
        return kFirstLineOfNative + text + nativeLines(*native) + "end\n";
    }
    return text.empty() ? "" : kFirstLine + text + "end\n";
}

}  // namespace facewire::avatar
