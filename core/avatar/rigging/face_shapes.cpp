#include "core/avatar/rigging/face_shapes.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

// In the face's size, from the mouth.
constexpr float kFaceToSide = 2.6F;
constexpr float kFaceBelow = 2;
constexpr float kFaceBehind = 4;
constexpr float kFaceAboveEyes = 2.4F;

constexpr float kLikenessOfLid = 0.5F;

bool isNamedAsLid(const ExpressionName& name) {
    return name.suggests(slot::Blink);
}

// From the chin to the hairline, and as deep as the parts that hide inside the head.
bool isInFace(const Summary& is, const MeasuredFace& face) {
    const float size = face.size();
    return is.aside < kFaceToSide * size && is.centre.y > -kFaceBelow * size &&
           is.centre.y < face.eyeHeight + kFaceAboveEyes * size &&
           is.centre.z > -kFaceBehind * size;
}

}  // namespace

gestures::FaceShapes faceShapesOf(const MeasuredFace& face) {
    gestures::FaceShapes shapes;
    for (const Movement& movement : face.movements) {
        if (movement.isClip || !isInFace(movement.is, face)) {
            continue;
        }
        const bool isLid =
            isNamedAsLid(movement.name) ||
            (!face.blink.offsets.empty() && likeness(face.blink, movement) > kLikenessOfLid);
        for (const ShapeTarget& target : movement.targets) {
            shapes[{target.mesh, target.shape}] = isLid;
        }
    }
    return shapes;
}

gestures::FaceShapes faceShapesByNames(const std::vector<ModelMesh>& meshes) {
    gestures::FaceShapes shapes;
    for (const ModelMesh& mesh : meshes) {
        gestures::FaceShapes own;
        bool isFace = false;
        for (const std::string& shape : mesh.shapes) {
            const ExpressionName name = readExpressionName(shape);
            own[{mesh.path, shape}] = isNamedAsLid(name);
            isFace = isFace || name.role || findShape(shape);
        }
        if (isFace) {
            shapes.merge(own);
        }
    }
    return shapes;
}

}  // namespace facewire::rigging
