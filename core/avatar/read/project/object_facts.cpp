#include "core/avatar/read/project/object_facts.h"

#include "core/avatar/read/project/unity_ids.h"

namespace facewire::project {
namespace {

// Before Unity 2018.3, the fields that tie an instance to its source had other names.
Reference peekEither(const UnityFile::Entry& entry, const char* name, const char* formerName) {
    const Reference reference = entry.peek(name);
    return reference ? reference : entry.peek(formerName);
}

}  // namespace

bool isTransform(int classId) {
    return classId == unity::kTransform || classId == unity::kRectTransform;
}

bool isDescriptor(const UnityFile::Entry& entry) {
    if (entry.classId != unity::kBehaviour) {
        return false;
    }
    const std::string script = std::to_string(entry.peek("m_Script").id);
    return script == unity::kDescriptorScript || script == unity::kSdk2DescriptorScript;
}

ObjectId instanceOfStripped(const UnityFile::Entry& entry) {
    return peekEither(entry, "m_PrefabInstance", "m_PrefabInternal").id;
}

ObjectId originalOfStripped(const UnityFile::Entry& entry) {
    return peekEither(entry, "m_CorrespondingSourceObject", "m_PrefabParentObject").id;
}

std::string sourceOfInstance(const UnityFile::Entry& entry) {
    return peekEither(entry, "m_SourcePrefab", "m_ParentPrefab").guid;
}

}  // namespace facewire::project
