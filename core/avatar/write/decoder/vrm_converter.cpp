#include "core/avatar/write/decoder/vrm_converter.h"

#include <set>

namespace facewire::avatar {
namespace {

constexpr const char* kConvertedFace = "Body";

// If the meshes are not merged, an earlier "Body" makes way for the face.
constexpr const char* kDisplacedBody = "Body-Body";

// Shapes of one name on several meshes are merged into one, which gets the first of their curves.
void addConvertedCurves(AnimatorMotion& motion) {
    std::vector<Curve>& curves = motion.clip.curves;
    std::set<std::pair<std::string, std::string>> bound;
    std::vector<Curve> shapes;
    for (const Curve& curve : curves) {
        if (curve.target == Curve::Target::Blendshape) {
            bound.emplace(curve.path, curve.name);
            shapes.push_back(curve);
        }
    }
    for (Curve& curve : shapes) {
        curve.path = pathAfterVrmConverter(curve.path);
        if (bound.emplace(curve.path, curve.name).second) {
            curves.push_back(std::move(curve));
        }
    }
    for (AnimatorMotion& child : motion.children) {
        addConvertedCurves(child);
    }
}

bool movesOtherMeshThanBody(const Description& description) {
    for (const Clip* clip : clipsOf(description)) {
        for (const Curve& curve : clip->curves) {
            if (curve.target == Curve::Target::Blendshape && curve.path != kConvertedFace) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::string pathAfterVrmConverter(const std::string& path) {
    return path == kConvertedFace ? kDisplacedBody : kConvertedFace;
}

void bindAfterVrmConverterToo(Description& description) {
    if (!movesOtherMeshThanBody(description)) {
        return;
    }
    for (AnimatorController& controller : description.controllers) {
        for (Layer& layer : controller.layers) {
            for (State& state : layer.states) {
                addConvertedCurves(state.motion);
            }
        }
    }
}

}  // namespace facewire::avatar
