#include "tests/support/made_face.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "core/avatar/passes.h"
#include "core/base/random.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

constexpr float kMouth = 1.40F;
constexpr float kEyes = 1.47F;
constexpr float kEyeAside = 0.032F;

enum class Tissue { Skin, Pupil, Tear, Blush, Tooth, Ear, Rest };
using Field = std::function<Vec3(const Vec3&)>;

// 1 at a place on either side of the face, and 0 from the given distances on.
float patch(const Vec3& point, float aside, float height, float width, float tall) {
    const float x = (std::abs(point.x) - aside) / width;
    const float y = (point.y - height) / tall;
    return std::max(0.F, 1 - x * x - y * y);
}

Vec3 up(float distance) {
    return {0, distance, 0};
}

Vec3 lid(const Vec3& point) {
    return up(-0.011F * patch(point, kEyeAside, kEyes + 0.004F, 0.02F, 0.008F));
}

Vec3 smilingLid(const Vec3& point) {
    return lid(point) * 0.7F + up(0.004F * patch(point, kEyeAside, kEyes - 0.01F, 0.02F, 0.006F));
}

Vec3 jaw(const Vec3& point) {
    return up(-0.015F * patch(point, 0, kMouth - 0.012F, 0.04F, 0.016F));
}

Vec3 stretch(const Vec3& point) {
    return Vec3{point.x * 0.3F, 0, 0} * patch(point, 0, kMouth, 0.04F, 0.014F);
}

Vec3 pucker(const Vec3& point) {
    return stretch(point) * -1 + Vec3{0, 0, 0.005F} * patch(point, 0, kMouth, 0.02F, 0.012F);
}

Vec3 corners(const Vec3& point) {
    return up(0.006F * patch(point, 0.024F, kMouth, 0.014F, 0.011F));
}

Vec3 brows(const Vec3& point, float inner, float outer) {
    const float along = std::clamp((std::abs(point.x) - 0.012F) / 0.04F, 0.F, 1.F);
    return up(std::lerp(inner, outer, along) *
              patch(point, kEyeAside, kEyes + 0.023F, 0.026F, 0.009F));
}

Field onSide(float sign, const Field& field) {
    return [=](const Vec3& point) { return point.x * sign > 0 ? field(point) : Vec3(); };
}

Field moved(const Vec3& by) {
    return [=](const Vec3& /*point*/) { return by; };
}

class Sculptor {
public:
    explicit Sculptor(int detail) {
        for (int row = 0; row < detail; ++row) {
            for (int column = 0; column < detail; ++column) {
                const float x =
                    0.14F * (static_cast<float>(column) / static_cast<float>(detail - 1) - 0.5F);
                const float y =
                    1.36F + 0.16F * static_cast<float>(row) / static_cast<float>(detail - 1);
                add(Tissue::Skin, {x, y, 0.085F - 6 * x * x});
            }
        }
        addPair(Tissue::Pupil, {kEyeAside, kEyes, 0.075F}, 0.006F);
        addPair(Tissue::Tear, {kEyeAside, kEyes, 0.06F}, 0.004F);
        addPair(Tissue::Blush, {0.04F, 1.435F, 0.05F}, 0.008F);
        addPair(Tissue::Tooth, {0.016F, kMouth + 0.002F, 0.075F}, 0.003F);
        addPair(Tissue::Ear, {0.06F, 1.60F, 0.01F}, 0.02F);
        addPair(Tissue::Rest, {0.04F, 1.47F, -0.05F}, 0.04F);
        for (int step = 0; step < 13; ++step) {
            addPair(Tissue::Rest, {0.09F, 0.1F * static_cast<float>(step) + 0.05F, 0}, 0.07F);
        }
    }

    void shape(const std::string& name, const Field& field, Tissue tissue = Tissue::Skin) {
        mesh.shapes.push_back(name);
        Offsets& offsets = mesh.offsets.emplace_back();
        for (std::uint32_t vertex = 0; vertex < mesh.points.size(); ++vertex) {
            if (const Vec3 by = field(mesh.points[vertex]);
                tissues_[vertex] == tissue && length(by) > 0) {
                offsets.push_back({vertex, by});
            }
        }
    }

    TestNode mesh{"Body", TestNode::Kind::Mesh};

private:
    void add(Tissue tissue, const Vec3& point) {
        mesh.points.push_back(point);
        tissues_.push_back(tissue);
    }

    void addPair(Tissue tissue, const Vec3& centre, float size) {
        const auto near = [&] { return static_cast<float>(random_.uniform(-size, size)); };
        for (int count = 0; count < 12; ++count) {
            const Vec3 point = centre + Vec3{near(), near(), near()};
            add(tissue, point);
            add(tissue, {-point.x, point.y, point.z});
        }
    }

    std::vector<Tissue> tissues_;
    Random random_{1};
};

void addTraps(Sculptor& face) {
    face.shape("cat_mouth", [](const Vec3& p) {
        return corners(p) * 1.3F + up(0.006F * patch(p, 0, kMouth, 0.006F, 0.01F) -
                                      0.008F * patch(p, 0.012F, kMouth, 0.008F, 0.01F));
    });
    face.shape("mouth_up",
               [](const Vec3& p) { return up(0.008F * patch(p, 0, kMouth, 0.04F, 0.02F)); });
    face.shape("face_joy", [](const Vec3& p) {
        return smilingLid(p) + corners(p) * 1.5F + brows(p, 0.008F, 0.008F);
    });
    face.shape("tears", moved({0, -0.02F, 0.02F}), Tissue::Tear);
    face.shape("blush", moved({0, 0, 0.03F}), Tissue::Blush);
    face.shape(
        "hide_teeth", [](const Vec3& p) { return up(kMouth + 0.008F - p.y); }, Tissue::Tooth);
    face.shape("look_up", moved(up(0.009F)), Tissue::Pupil);
    face.shape("look_down", moved(up(-0.009F)), Tissue::Pupil);
    for (const float side : {1.F, -1.F}) {
        face.shape(side > 0 ? "ears_down_L" : "ears_down_R",
                   onSide(side, [](const Vec3& p) { return up(0.8F * (1.58F - p.y)); }),
                   Tissue::Ear);
    }
    face.shape(
        "breast_size",
        [](const Vec3& p) {
            return Vec3{0, -0.02F, 0.03F} * patch(p, 0.09F, 1.2F, 0.1F, 0.1F);
        },
        Tissue::Rest);
}

std::size_t indexOf(const TestNode& mesh, const std::string& name) {
    const auto found = std::ranges::find(mesh.shapes, name);
    if (found == mesh.shapes.end()) {
        throw std::logic_error("The made face has no shape " + name);
    }
    return found - mesh.shapes.begin();
}

}  // namespace

TestModel madeFace(int detail) {
    Sculptor face(detail);
    addTraps(face);
    face.shape("あ", jaw);
    face.shape("vrc.v_aa", jaw);
    face.shape("vrc.v_ih", [](const Vec3& p) { return stretch(p) + jaw(p) * 0.2F; });
    face.shape("vrc.v_ou", [](const Vec3& p) { return pucker(p) + jaw(p) * 0.2F; });
    face.shape("vrc.v_e", [](const Vec3& p) { return stretch(p) * 0.7F + jaw(p) * 0.6F; });
    face.shape("vrc.v_oh", [](const Vec3& p) { return pucker(p) * 0.7F + jaw(p) * 0.7F; });
    face.shape("vrc.v_pp", moved({}));
    for (const auto& [name, field] : {std::pair("eye_smile", &smilingLid), {"blink", &lid}}) {
        face.shape(name, field);
        face.shape(std::string(name) + "_L", onSide(1, field));
        face.shape(std::string(name) + "_R", onSide(-1, field));
    }
    face.shape("eye_half", [](const Vec3& p) { return lid(p) * 0.45F; });
    face.shape("eye_wide", [](const Vec3& p) { return lid(p) * -0.25F; });
    face.shape("mouth_smile", corners);
    face.shape("mouth_frown", [](const Vec3& p) { return corners(p) * -1; });
    face.shape("brow_up", [](const Vec3& p) { return brows(p, 0.007F, 0.007F); });
    face.shape("brow_sad", [](const Vec3& p) { return brows(p, 0.008F, -0.003F); });
    face.shape("brow_angry", [](const Vec3& p) { return brows(p, -0.008F, 0.001F); });
    TestModel model{face.mesh, {"Armature"}};
    for (const auto& [viseme, twin] :
         {std::pair("vrc.v_ih", "い"), {"vrc.v_ou", "う"}, {"vrc.v_e", "え"}, {"vrc.v_oh", "お"}}) {
        copyShape(model, viseme, twin);
    }
    return model;
}

TestModel drawableFace(int detail, const std::string& texture) {
    TestModel model = madeFace(detail);
    model.resize(1);
    model.push_back({"Armature"});
    model[0].texture = texture;
    const auto width = static_cast<std::uint32_t>(detail);
    for (std::uint32_t corner = 0; corner + width + 1 < width * width; ++corner) {
        if ((corner + 1) % width != 0) {
            model[0].triangles.push_back({corner, corner + 1, corner + width + 1});
            model[0].triangles.push_back({corner, corner + width + 1, corner + width});
        }
    }
    return model;
}

Offsets& shapeOf(TestModel& model, const std::string& name) {
    return model[0].offsets[indexOf(model[0], name)];
}

void removeShapes(TestModel& model, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        const auto index = static_cast<std::ptrdiff_t>(indexOf(model[0], name));
        model[0].shapes.erase(model[0].shapes.begin() + index);
        model[0].offsets.erase(model[0].offsets.begin() + index);
    }
}

void renameShape(TestModel& model, const std::string& name, const std::string& newName) {
    model[0].shapes[indexOf(model[0], name)] = newName;
}

void copyShape(TestModel& model, const std::string& name, const std::string& newName) {
    model[0].offsets.push_back(Offsets(shapeOf(model, name)));
    model[0].shapes.push_back(newName);
}

Model asRead(const TestModel& model) {
    return readModel(TempDir().write("avatar.glb", glb(model)), ModelDetail::Geometry);
}

Recipe recipeFor(const Model& model) {
    return planAvatar(studyModel(model), "").recipe.value();
}

ShapeWeights weightsOf(const Recipe& recipe, const Weights& values) {
    ShapeWeights weights;
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        for (const ShapeTarget& target : recipe.moves[index].shapes) {
            if (values[index] > 0) {
                weights[target.shape] += values[index] * target.weight;
            }
        }
    }
    return weights;
}

}  // namespace facewire::test
