#include "core/avatar/rigging/face_shapes.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

bool isNamedAsLid(const ExpressionName& name) {
    return name.suggests(slot::Blink);
}

// From the chin to the hairline, and as deep as the parts that hide inside the head.
bool isInFace(const Summary& is, const MeasuredFace& face) {
    const float size = std::max(face.unit, face.eyeHeight / 2);
    return is.aside < 2.6F * size && is.centre.y > -2 * size &&
           is.centre.y < face.eyeHeight + 2.4F * size && is.centre.z > -4 * size;
}

}  // namespace

gestures::FaceShapes faceShapesOf(const MeasuredFace& face) {
    gestures::FaceShapes shapes;
    for (const Movement& movement : face.movements) {
        if (movement.isClip || !isInFace(movement.is, face)) {
            continue;
        }
        const bool isLid = isNamedAsLid(movement.name) ||
                           (!face.blink.offsets.empty() && likeness(face.blink, movement) > 0.5F);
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
