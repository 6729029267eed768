#include "tests/support/lipped_face.h"

#include <algorithm>

#include "tests/support/paths.h"

namespace facewire::test {
namespace {

constexpr float kHeightOfLips = 1.4F;
constexpr float kHalfOfLips = 0.024F;

bool isAVowel(const std::string& name) {
    const std::array twins{"あ", "い", "う", "え", "お"};
    return name.starts_with("vrc.v_") || std::ranges::count(twins, name) > 0;
}

// The upper lip gets points of its own, which lie on the lower one's.
void cutLips(TestNode& mesh, std::uint32_t width) {
    const std::uint32_t first = (width - 1) / 4 * width;
    std::map<std::uint32_t, std::uint32_t> upperOf;
    for (std::uint32_t point = first; point < first + width; ++point) {
        if (const Vec3 place = mesh.points[point]; std::abs(place.x) < kHalfOfLips) {
            upperOf[point] = static_cast<std::uint32_t>(mesh.points.size());
            mesh.points.push_back(place);
        }
    }
    for (auto& corners : mesh.triangles) {
        const bool isAbove = std::ranges::max(corners) >= first + width;
        for (std::uint32_t& point : corners) {
            point = isAbove && upperOf.contains(point) ? upperOf[point] : point;
        }
    }
    for (std::size_t shape = 0; shape < mesh.shapes.size(); ++shape) {
        Offsets& offsets = mesh.offsets[shape];
        for (const Offset& offset : Offsets(offsets)) {
            if (upperOf.contains(offset.vertex)) {
                offsets.push_back({upperOf[offset.vertex], offset.by});
            }
        }
        for (Offset& offset : offsets) {
            if (isAVowel(mesh.shapes[shape]) && offset.vertex >= first + width) {
                offset.by.y = 0;
            }
        }
    }
}

void addTeeth(TestNode& mesh) {
    constexpr std::uint32_t kTeeth = 8;
    const auto first = static_cast<std::uint32_t>(mesh.points.size());
    for (std::uint32_t edge = 0; edge <= kTeeth; ++edge) {
        const float x = 0.04F * (static_cast<float>(edge) / kTeeth - 0.5F);
        for (const float height : {-0.002F, 0.005F}) {
            mesh.points.push_back({x, kHeightOfLips + height, 0.08F - 6 * x * x});
        }
    }
    for (std::uint32_t corner = first; corner < first + 2 * kTeeth; corner += 2) {
        mesh.triangles.push_back({corner, corner + 2, corner + 3});
        mesh.triangles.push_back({corner, corner + 3, corner + 1});
    }
}

}  // namespace

TestModel lippedFace(int detail) {
    TestModel model = drawableFace(detail);
    TestNode& mesh = model[0];
    const auto width = static_cast<std::uint32_t>(detail);
    for (std::uint32_t point = 0; point < width * width; ++point) {
        Vec3& place = mesh.points[point];
        const float fromNose = std::hypot(place.x, place.y - 1.435F) / 0.014F;
        place.z += 0.01F * std::max(0.F, 1 - fromNose * fromNose);
    }
    cutLips(mesh, width);
    addTeeth(mesh);
    return model;
}

TestModel bareLippedFace(int detail) {
    TestModel model = lippedFace(detail);
    std::vector<std::string> others = model[0].shapes;
    std::erase_if(others, [](const std::string& name) {
        return name.starts_with("vrc.v_") || name == "blink";
    });
    removeShapes(model, others);
    return model;
}

Model withTriangles(const TestModel& model) {
    return readModel(TempDir().write("avatar.glb", glb(model)), ModelDetail::Picture);
}

}  // namespace facewire::test
