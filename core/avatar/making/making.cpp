#include "core/avatar/making/making.h"

#include "core/avatar/making/drafting.h"
#include "core/avatar/read/models/geometry_store.h"
#include "core/avatar/rigging/avatar_plan.h"
#include "core/avatar/rigging/movement.h"

namespace facewire::making {
namespace {

constexpr float kShortestOffset = 0.0005F;

// Past its limit a reader keeps only some of each shape's offsets, which leaves at least this many.
bool mayBeThinned(const ModelGeometry& geometry) {
    std::size_t offsets = 0;
    for (const std::vector<Offsets>& shapes : geometry.shapesOfMesh) {
        for (const Offsets& shape : shapes) {
            offsets += shape.size();
        }
    }
    return offsets > kMaxKeptOffsets / 2;
}

float likenessOf(const Field& one, const Field& other) {
    const auto overlap = [](const Field& first, const Field& second) {
        float sum = 0;
        for (std::size_t point = 0; point < first.size(); ++point) {
            sum += dot(first[point], second[point]);
        }
        return sum;
    };
    const float sizes = std::sqrt(overlap(one, one) * overlap(other, other));
    return sizes > 0 ? overlap(one, other) / sizes : 0;
}

// The visemes that have no twin, and are not empty or the same as an earlier one.
std::vector<slot::Index> vowelsToCopy(const Head& head, const OwnFace& face) {
    std::vector<slot::Index> copied;
    std::vector<Field> earlier;
    for (const slot::Index vowel : {slot::Aa, slot::Oh, slot::Ou, slot::E, slot::Ih}) {
        const Field field = head.fieldOf(face.shapesOf(vowel));
        const bool isNew = std::ranges::none_of(earlier, [&](const Field& other) {
            return likenessOf(field, other) > rigging::kLikenessOfCopy;
        });
        // An open vowel shows in the place of "aa", and a made shape may take nothing from the own.
        const bool takesFromOwn = slotAt(vowel).opensFrom && face.has(slot::Aa);
        if (!face.has(vowel) && longestIn(field) > 0 && isNew && !takesFromOwn) {
            copied.push_back(vowel);
        }
        earlier.push_back(field);
    }
    return copied;
}

// Puts shapes onto the meshes that they move.
class Packer {
public:
    Packer(const Model& model, const ModelGeometry& geometry, const OwnFace& face)
        : model_(model), geometry_(geometry), face_(face), meshes_(model.meshes.size()) {}

    void addCopy(slot::Index vowel) {
        ShapeTargets targets = face_.visemes.at(vowel);
        ShapeTarget& viseme = targets.front();
        const std::size_t mesh =
            std::ranges::find(model_.meshes, viseme.mesh, &ModelMesh::path) - model_.meshes.begin();
        MeshShape copy = ownShape(mesh, viseme.shape);
        copy.copyOf = viseme.shape;
        copy.name = std::string(kMadePrefix) + viseme.shape;
        viseme.shape = copy.name;
        if (add(mesh, std::move(copy))) {
            made_.beside[vowel] = namesOf(targets);
            made_.shapes[std::string(slotAt(vowel).name)] = std::move(targets);
        }
    }

    void addDrafted(const std::string& name, const Field& field, const Head& head) {
        const std::string shapeName = std::string(kMadePrefix) + name;
        const Placement fromFace = face_.toFace.inverse();
        for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
            const Surface& surface = model_.surfaces[mesh];
            Offsets offsets;
            for (std::size_t point = 0; point < field.size(); ++point) {
                const std::uint32_t vertex = head.points[point].inModel - surface.firstPoint;
                if (vertex < surface.pointCount && length(field[point]) > kShortestOffset) {
                    offsets.push_back({vertex, fromFace.direction(field[point])});
                }
            }
            std::ranges::sort(offsets, {}, &Offset::vertex);
            if (!offsets.empty() && add(mesh, {shapeName, std::move(offsets)})) {
                made_.shapes[name].push_back({model_.meshes[mesh].path, shapeName});
            }
        }
    }

    MadeShapes finish() {
        for (std::size_t index = 0; index < meshes_.size(); ++index) {
            if (meshes_[index].shapes.empty()) {
                continue;
            }
            MadeMesh& mesh = made_.meshes.emplace_back(std::move(meshes_[index]));
            const Surface& surface = model_.surfaces[index];
            const auto first = geometry_.points.begin() + surface.firstPoint;
            mesh.path = model_.meshes[index].path;
            mesh.points.assign(first, first + surface.pointCount);
            mesh.placement = surface.placement;
            mesh.witnesses = witnessesOf(index);
        }
        for (const auto& [slot, targets] : face_.moves) {
            made_.beside[slot] = namesOf(targets);
        }
        return std::move(made_);
    }

private:
    // A shape of that name that the user has added stays theirs.
    bool add(std::size_t mesh, MeshShape shape) {
        const bool isFree = std::ranges::count(model_.meshes[mesh].shapes, shape.name) == 0;
        if (isFree) {
            meshes_[mesh].shapes.push_back(std::move(shape));
        }
        return isFree;
    }

    MeshShape ownShape(std::size_t mesh, const std::string& name) const {
        MeshShape shape{name};
        if (const Offsets* offsets = offsetsOf(model_, {model_.meshes[mesh].path, name})) {
            for (const auto& [vertex, by] : *offsets) {
                shape.offsets.push_back({vertex - model_.surfaces[mesh].firstPoint, by});
            }
        }
        return shape;
    }

    std::vector<MeshShape> witnessesOf(std::size_t mesh) const {
        const ModelMesh& own = model_.meshes[mesh];
        std::vector<MeshShape> witnesses;
        for (const slot::Index slot : {slot::Aa, slot::Blink, slot::WinkLeft}) {
            const ShapeTargets targets = face_.shapesOf(slot);
            const auto target = std::ranges::find(targets, own.path, &ShapeTarget::mesh);
            if (target != targets.end() &&
                std::ranges::count(witnesses, target->shape, &MeshShape::name) == 0) {
                witnesses.push_back(ownShape(mesh, target->shape));
            }
        }
        std::erase_if(witnesses, [](const MeshShape& one) { return one.offsets.empty(); });
        const std::vector<Offsets>& shapes = geometry_.shapesOfMesh[mesh];
        const auto largest = std::ranges::max_element(shapes, {}, &Offsets::size);
        if (witnesses.empty() && largest != shapes.end()) {
            witnesses.push_back(ownShape(mesh, own.shapes[largest - shapes.begin()]));
        }
        return witnesses;
    }

    const Model& model_;
    const ModelGeometry& geometry_;
    const OwnFace& face_;
    MadeMeshes meshes_;  // One for each of the model's.
    MadeShapes made_;
};

}  // namespace

std::shared_ptr<const MadeShapes> makeShapes(const Model& model, const OwnFace& face) {
    if (!model.geometry || mayBeThinned(*model.geometry)) {
        return nullptr;
    }
    const Head head(model, face);
    const std::vector<slot::Index> copied = vowelsToCopy(head, face);
    OwnFace withCopies = face;
    for (const slot::Index vowel : copied) {
        withCopies.moves[vowel] = face.visemes.at(vowel);
    }
    const auto drafted = draftShapes(head, withCopies);
    if (!drafted) {
        return nullptr;
    }
    Packer packer(model, *model.geometry, face);
    for (const slot::Index vowel : copied) {
        packer.addCopy(vowel);
    }
    for (const auto& [name, field] : *drafted) {
        packer.addDrafted(name, field, head);
    }
    MadeShapes made = packer.finish();
    return made.meshes.empty() ? nullptr : std::make_shared<const MadeShapes>(std::move(made));
}

void addToModel(const MadeShapes& made, Model& model) {
    for (const MadeMesh& mesh : made.meshes) {
        const std::size_t index =
            std::ranges::find(model.meshes, mesh.path, &ModelMesh::path) - model.meshes.begin();
        if (index == model.meshes.size() || !model.geometry) {
            continue;
        }
        for (const MeshShape& shape : mesh.shapes) {
            model.meshes[index].shapes.push_back(shape.name);
            for (Offset& offset : model.geometry->shapesOfMesh[index].emplace_back(shape.offsets)) {
                offset.vertex += model.surfaces[index].firstPoint;
            }
        }
    }
}

}  // namespace facewire::making
