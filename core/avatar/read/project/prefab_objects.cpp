#include "core/avatar/read/project/prefab_objects.h"

#include <algorithm>

#include "core/avatar/read/project/object_facts.h"
#include "core/avatar/read/project/prefab_overrides.h"
#include "core/avatar/read/project/scene_filter.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr std::size_t kMaxValues = 3'000'000;
constexpr std::size_t kValuesOfPrefab = 1000;
constexpr int kMostAliasSteps = 2 * kMaxNesting;

// Aliases of the object at the top of a source: two numbers that Unity is unlikely to use.
constexpr ObjectId kTop = 0x5747'0000'0000'0001;
constexpr ObjectId kTopTransform = 0x2968'0000'0000'0002;

// The id that an object of a source gets in an instance.
ObjectId instanced(ObjectId id, ObjectId instance) {
    return id == 0 ? 0
                   : static_cast<ObjectId>(
                         (static_cast<std::uint64_t>(id) ^ static_cast<std::uint64_t>(instance))
                             << 1U >>
                         1U);
}

void renumberReferences(Yaml& node, ObjectId instance) {
    if (const Reference reference = node.reference(); reference && reference.guid.empty()) {
        return node.setReference({instanced(reference.id, instance)});
    }
    for (Yaml& child : node.children) {
        renumberReferences(child, instance);
    }
}

std::size_t valuesIn(const Yaml& node) {
    std::size_t count = 1 + node.text.size() / sizeof(Yaml);
    for (const Yaml& child : node) {
        count += valuesIn(child);
    }
    return count;
}

bool isAddOn(const UnityFile::Entry& entry) {
    return entry.classId == unity::kBehaviour &&
           std::ranges::any_of(
               std::array{unity::kModularParametersScript, unity::kModularMenuItemScript,
                          unity::kVrcFuryScript, unity::kVrmExpressionsScript,
                          unity::kFaceEmoBlinkDisablerScript},
               [&](std::string_view script) {
                   return entry.text.find(script) != std::string::npos;
               });
}

bool isWanted(const UnityFile::Entry& entry) {
    using namespace unity;
    return isDescriptor(entry) || isTransform(entry.classId) ||
           std::ranges::count(std::array{kGameObject, kMeshRenderer, kMeshFilter, kSkinnedRenderer},
                              entry.classId) > 0;
}

// Unity writes some forty fields for each object.
Yaml withoutUnread(Yaml fields, int classId) {
    constexpr std::array<std::string_view, 13> kRead{
        "m_LocalPosition", "m_LocalRotation", "m_LocalScale",       "m_Bones",  "m_Name",
        "m_IsActive",      "m_TagString",     "m_GameObject",       "m_Father", "m_Enabled",
        "m_Mesh",          "m_Materials",     "m_BlendShapeWeights"};
    std::erase_if(fields.children, [&](const Yaml& field) {
        return classId != unity::kBehaviour && std::ranges::count(kRead, field.key) == 0;
    });
    return fields;
}

PrefabObjects objectsOfModel(const ModelAsset& asset, const std::string& guid,
                             std::size_t instance) {
    PrefabObjects result;
    const auto add = [&](std::size_t node, int classId) -> Yaml& {
        PrefabObjects::Object& object =
            result.objects[asset.idOf(node, classId)] = {classId, {}, {}, {&asset, node, instance}};
        if (classId != unity::kGameObject) {
            object.fields.field("m_GameObject")
                .setReference({asset.idOf(node, unity::kGameObject)});
        }
        return object.fields;
    };
    const Model& model = asset.model();
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        add(node, unity::kGameObject).field("m_Name").text =
            node == 0 ? utf8(model.file.stem()) : model.nodes[node].name;
        add(node, unity::kTransform)
            .field("m_Father")
            .setReference(
                {node == 0 ? 0 : asset.idOf(model.nodes[node].parent, unity::kTransform)});
    }
    for (const Surface& surface : model.surfaces) {
        add(surface.node, unity::kSkinnedRenderer)
            .field("m_Mesh")
            .setReference({asset.idOf(surface.node, unity::kMesh), guid});
        result.aliases[asset.idOf(surface.node, unity::kMeshRenderer)] =
            asset.idOf(surface.node, unity::kSkinnedRenderer);
    }
    return result;
}

// What Unity too shows in place of a source that it cannot find.
PrefabObjects standInFor(const Phrase& whyMissing) {
    PrefabObjects result;
    result.objects[kTop] = {unity::kGameObject, {}, whyMissing};
    result.objects[kTopTransform].classId = unity::kTransform;
    result.objects[kTopTransform].fields.field("m_GameObject").setReference({kTop});
    return result;
}

// A stand-in takes the instance's name. So an avatar whose model is missing is still found, and can
// say why it is empty.
void addAliasesOfTop(const Yaml& modifications, PrefabObjects& source) {
    const auto top = std::ranges::find_if(source.objects, [](const auto& entry) {
        return entry.second.classId == unity::kTransform &&
               !entry.second.fields["m_Father"].reference();
    });
    if (top == source.objects.end()) {
        return;
    }
    const ObjectId gameObject = source.resolve(top->second.fields["m_GameObject"]);
    source.aliases[kTop] = gameObject;
    if (gameObject == 0 || source.objects.at(gameObject).whyMissing.empty()) {
        return;
    }
    source.aliases[kTopTransform] = top->first;
    const auto naming = std::ranges::find_if(modifications, [](const Yaml& modification) {
        return modification["propertyPath"].text == "m_Name";
    });
    if (naming != modifications.end()) {
        source.aliases[(*naming)["target"]["fileID"].id()] = gameObject;
    }
}

// An object whose id cannot be worked out is taken for the top of its instance, if it has the
// descriptor or if the whole source is missing.
ObjectId targetOfStripped(const UnityFile::Entry& entry, ObjectId instance, bool hasDescriptor,
                          const PrefabObjects& objects) {
    const ObjectId target = instanced(originalOfStripped(entry), instance);
    if (objects.resolve(target) != 0) {
        return target;
    }
    const ObjectId standIn = objects.resolve(instanced(kTopTransform, instance));
    if (entry.classId == unity::kGameObject && (hasDescriptor || standIn != 0)) {
        return instanced(kTop, instance);
    }
    return isTransform(entry.classId) && standIn != 0 ? standIn : target;
}

class Reader {
public:
    explicit Reader(Project& project) : project_(project) {}

    PrefabObjects read(const UnityFile& file) {
        enter(file.path());
        const std::optional<SceneFilter> filter = kindOf(file.path()) == AssetKind::Scene
                                                      ? std::optional(SceneFilter(file, project_))
                                                      : std::nullopt;
        // No other file names a scene's objects, and its short ids would collide if left alone.
        const auto saltOf = [&](ObjectId instance) {
            return filter ? static_cast<ObjectId>(Random(instance).next()) : instance;
        };
        PrefabObjects result;
        std::set<ObjectId> described;
        for (const auto& [id, entry] : file.entries()) {
            if (isDescriptor(entry)) {
                described.insert(entry.peek("m_GameObject").id);
            }
            if (entry.isStripped || (filter && !filter->keeps(id))) {
                continue;
            }
            if (entry.classId == unity::kPrefabInstance) {
                addInstance(saltOf(id), sourceOfInstance(entry),
                            withInnerMeshesNamed(file.fields(id), file), result);
            } else if (isWanted(entry) || isAddOn(entry)) {
                const int classId = isTransform(entry.classId) ? unity::kTransform : entry.classId;
                result.objects[id] = {classId, fieldsOf(file, id, entry)};
                spend(valuesIn(result.objects[id].fields));
            }
        }
        for (const auto& [id, entry] : file.entries()) {
            if (entry.isStripped) {
                const ObjectId target = targetOfStripped(entry, saltOf(instanceOfStripped(entry)),
                                                         described.contains(id), result);
                result.aliases[id] = target;
            }
        }
        open_.pop_back();
        return result;
    }

private:
    void enter(const Path& file) {
        std::error_code ignored;
        if (std::ranges::any_of(open_, [&](const Path& one) {
                return std::filesystem::equivalent(one, file, ignored);
            })) {
            throw UserError(Phrase::tr("The prefab {0} contains itself.").with(describe(file)),
                            Phrase::tr("Restore a copy of it, or choose the avatar's model file."));
        }
        open_.push_back(file);
        spend(open_.size() > kMaxNesting ? kMaxValues + 1 : kValuesOfPrefab);
    }

    // A few small files can hold each other so often that they fill any memory.
    void spend(std::size_t values) {
        values_ += values;
        project_.countValues(values);
        if (values_ > kMaxValues) {
            throw UserError(
                Phrase::tr("The prefab {0} holds more objects than Facewire reads, or prefabs that "
                           "are nested over {1} deep.")
                    .with(describe(open_.front()), kMaxNesting),
                Phrase::tr("Make a prefab of the avatar alone, or choose its model file."));
        }
    }

    Yaml fieldsOf(const UnityFile& file, ObjectId id, const UnityFile::Entry& entry) {
        try {
            return withInnerMeshesNamed(withoutUnread(file.fields(id), entry.classId), file);
        } catch (const UserError& error) {
            // The face can be worked out without an add-on.
            if (isWanted(entry)) {
                throw;
            }
            project_.note(error.phrase());
            return {};
        }
    }

    // Such a reference has no GUID, and must not be renumbered with those to other objects.
    Yaml withInnerMeshesNamed(Yaml node, const UnityFile& file) {
        if (const Reference reference = node.reference();
            reference && reference.guid.empty() && file.classOf(reference.id) == unity::kMesh) {
            node.setReference({reference.id, project_.innerGuid(file)});
        }
        for (Yaml& child : node.children) {
            child = withInnerMeshesNamed(std::move(child), file);
        }
        return node;
    }

    PrefabObjects sourceOf(const std::string& guid) {
        auto [model, whyMissing] = project_.model(guid);
        if (model != nullptr) {
            spend(10 * model->model().nodes.size());
            return objectsOfModel(*model, guid, ++modelInstances_);
        }
        const UnityFile* prefab = nullptr;
        try {
            prefab = project_.file(guid, AssetKind::Prefab);
        } catch (const UserError& error) {
            whyMissing = error.phrase();
        }
        if (prefab != nullptr) {
            return read(*prefab);
        }
        if (whyMissing.empty()) {
            whyMissing = project_.index().whyIncomplete();
        }
        return standInFor(
            !whyMissing.empty()
                ? whyMissing
                : Phrase::tr("{0} uses a prefab or model that is not in the project (GUID {1}).")
                      .with(inQuotes(utf8(open_.back().filename())), printable(guid, 32)));
    }

    void addInstance(ObjectId id, const std::string& guid, const Yaml& instance,
                     PrefabObjects& result) {
        // A whole prefab from before Unity 2018.3 has such an object too, with no source.
        if (guid.empty()) {
            return;
        }
        spend(valuesIn(instance));
        PrefabObjects source = sourceOf(guid);
        const Yaml& changes = instance["m_Modification"];
        addAliasesOfTop(changes["m_Modifications"], source);
        for (auto& [sourceId, object] : source.objects) {
            spend(valuesIn(object.fields));
            renumberReferences(object.fields, id);
            if (object.classId == unity::kTransform && !object.fields["m_Father"].reference()) {
                object.fields.field("m_Father")
                    .setReference(changes["m_TransformParent"].reference());
            }
        }
        for (const Yaml& modification : changes["m_Modifications"]) {
            if (const ObjectId target = source.resolve(modification["target"])) {
                spend(applyOverride(modification, source.objects[target].fields));
            }
        }
        for (const char* removed : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
            for (const Yaml& reference : changes[removed]) {
                source.objects.erase(source.resolve(reference));
            }
        }
        for (auto& [sourceId, object] : source.objects) {
            result.objects[instanced(sourceId, id)] = std::move(object);
        }
        for (const auto& [alias, target] : source.aliases) {
            result.aliases[instanced(alias, id)] = instanced(target, id);
        }
    }

    Project& project_;
    std::vector<Path> open_;
    std::size_t values_ = 0;
    std::size_t modelInstances_ = 0;
};

}  // namespace

ObjectId PrefabObjects::resolve(ObjectId id) const {
    for (int step = 0; step < kMostAliasSteps && !objects.contains(id) && aliases.contains(id);
         ++step) {
        id = aliases.at(id);
    }
    return objects.contains(id) ? id : 0;
}

const Yaml& PrefabObjects::fieldsOf(ObjectId id) const {
    static const Yaml kAbsent;
    return id != 0 && objects.contains(id) ? objects.at(id).fields : kAbsent;
}

PrefabObjects readPrefab(const Path& file, Project& project) {
    return Reader(project).read(project.fileAt(file));
}

}  // namespace facewire::project
