#include "core/avatar/read/project/hierarchy.h"

#include "core/avatar/read/models/scene_tree.h"

namespace facewire::project {

Hierarchy::Hierarchy(const PrefabObjects& objects) : objects_(objects) {
    for (const auto& [id, object] : objects.objects) {
        if (object.classId == unity::kTransform || object.classId == unity::kMeshFilter) {
            components_[{gameObjectOf(id), object.classId}] = id;
        }
    }
}

ObjectId Hierarchy::gameObjectOf(ObjectId component) const {
    return objects_.resolve(objects_.fieldsOf(component)["m_GameObject"]);
}

const Yaml& Hierarchy::component(ObjectId gameObject, int classId) const {
    const auto found = components_.find({gameObject, classId});
    return objects_.fieldsOf(found == components_.end() ? 0 : found->second);
}

std::vector<ObjectId> Hierarchy::lineOf(ObjectId gameObject) const {
    std::vector<ObjectId> line;
    while (gameObject != 0 && line.size() < kMaxSceneDepth) {
        line.push_back(gameObject);
        const Yaml& father = component(gameObject, unity::kTransform)["m_Father"];
        if (!father.reference()) {
            return line;
        }
        gameObject = gameObjectOf(objects_.resolve(father));
    }
    return {};
}

std::optional<Hierarchy::Place> Hierarchy::placeOf(ObjectId gameObject, ObjectId root) const {
    const std::vector<ObjectId> line = lineOf(gameObject);
    Place place;
    for (const ObjectId object : line) {
        if (object == (root == 0 ? line.back() : root)) {
            return place;
        }
        const Yaml& fields = objects_.fieldsOf(object);
        if (fields["m_TagString"].text == "EditorOnly" || place.path.size() > kMaxModelNameBytes) {
            break;
        }
        place = {fields["m_Name"].text + (object == gameObject ? "" : "/" + place.path),
                 place.isShown && fields["m_IsActive"].flag(true)};
    }
    return std::nullopt;
}

}  // namespace facewire::project
