#include "tests/core/avatar/rigging/disguises.h"

#include <algorithm>

#include "tests/support/faces.h"

namespace facewire::test {

ShapeWeights shownFor(const Recipe& recipe, Pose pose) {
    return weightsOf(recipe, recipe.valuesFor(faceWith(pose).weights));
}

Motion3 motionOf(const Model& model, const ShapeWeights& weights) {
    const ModelGeometry& geometry = model.geometry.value();
    Motion3 motion(geometry.points.size());
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        for (std::size_t shape = 0; shape < model.meshes[mesh].shapes.size(); ++shape) {
            const auto weight = weights.find(model.meshes[mesh].shapes[shape]);
            for (const Offset& offset :
                 weight == weights.end() ? Offsets() : geometry.shapesOfMesh[mesh][shape]) {
                motion[offset.vertex] += offset.by * weight->second;
            }
        }
    }
    return motion;
}

float mismatch(const Motion3& motion, const Motion3& expected) {
    float difference = 0;
    float size = 0;
    for (std::size_t vertex = 0; vertex < motion.size(); ++vertex) {
        difference += dot(motion[vertex] - expected[vertex], motion[vertex] - expected[vertex]);
        size += dot(expected[vertex], expected[vertex]);
    }
    return difference == 0 ? 0 : std::sqrt(difference / size);
}

Model withNumbersForNames(Model model) {
    const std::vector<std::string> vowels{"ah", "ih", "uu", "ee", "oh"};
    int number = 0;
    for (ModelMesh& mesh : model.meshes) {
        for (std::string& name : mesh.shapes) {
            if (!name.starts_with("vrc.v_") && std::ranges::count(vowels, name) == 0) {
                name = std::to_string(++number);
            }
        }
    }
    std::erase_if(model.clips, [](const ModelClip& clip) {
        return clip.name.size() != std::string("preset.a").size();
    });
    return model;
}

std::vector<Disguise> disguises() {
    return {{"as it is", [](const Vec3& v) { return v; }},
            {"mirrored",
             [](const Vec3& v) {
                 return Vec3{-v.x, v.y, v.z};
             },
             true},
            {"z up, a thousand times larger",
             [](const Vec3& v) {
                 return Vec3{v.x, -v.z, v.y} * 1000;
             }},
            {"z down, a thousand times smaller",
             [](const Vec3& v) {
                 return Vec3{v.x, v.z, -v.y} * 0.001F;
             }},
            {"turned round",
             [](const Vec3& v) {
                 return Vec3{-v.x, v.y, -v.z};
             }},
            {"z up and mirrored",
             [](const Vec3& v) {
                 return Vec3{v.x, v.z, v.y} * 12.5F;
             },
             true}};
}

Model disguised(Model model, const Disguise& disguise) {
    ModelGeometry& geometry = model.geometry.value();
    std::ranges::transform(geometry.points, geometry.points.begin(), disguise.turn);
    for (std::vector<Offsets>& shapes : geometry.shapesOfMesh) {
        for (Offsets& shape : shapes) {
            for (Offset& offset : shape) {
                offset.by = disguise.turn(offset.by);
            }
        }
    }
    return model;
}

}  // namespace facewire::test
