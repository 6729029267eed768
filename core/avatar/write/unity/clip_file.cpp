#include "core/avatar/write/unity/clip_file.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <zlib.h>

#include "core/avatar/write/unity/assets.h"

namespace facewire::avatar {
namespace {

constexpr int kGameObjectClass = 1;
constexpr int kAnimatorClass = 95;
constexpr int kSkinnedMeshClass = 137;

constexpr int kLinearTangents = 69;
constexpr int kSteppedTangents = 103;
constexpr int kAutomaticTangents = 136;

// What Unity calls a curve's target, in the editor and at run time.
struct Binding {
    std::string attribute;
    int classId;
    std::uint32_t attributeId;
    int customType;
};

std::uint32_t checksum(std::string_view text) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
}

Binding bindingOf(const Curve& curve) {
    static const std::map<std::string, std::uint32_t> kMuscles{
        {"Head Nod Down-Up", 54}, {"Head Tilt Left-Right", 55}, {"Head Turn Left-Right", 56}};
    switch (curve.target) {
        case Curve::Target::Blendshape:
            return {"blendShape." + curve.name, kSkinnedMeshClass, checksum(curve.name), 20};
        case Curve::Target::Muscle:
            return {curve.name, kAnimatorClass, kMuscles.at(curve.name), 8};
        case Curve::Target::ObjectActive:
            return {"m_IsActive", kGameObjectClass, checksum("m_IsActive"), 0};
        default:
            return {curve.name, kAnimatorClass, checksum(curve.name), 0};
    }
}

// Of the line that leads up to a key; 0 before the first and after the last.
std::string slopeInto(const Curve& curve, std::size_t index) {
    if (curve.stepped) {
        return "Infinity";
    }
    if (index == 0 || index == curve.keys.size()) {
        return "0";
    }
    const Keyframe& from = curve.keys[index - 1];
    const Keyframe& to = curve.keys[index];
    return yamlNumber((to.value - from.value) / (to.time - from.time));
}

std::string curveItem(const Curve& curve) {
    const int straight = curve.keys.size() == 1 ? kAutomaticTangents : kLinearTangents;
    std::string text =
        "  - serializedVersion: 2\n    curve:\n      serializedVersion: 2\n      m_Curve:\n";
    for (std::size_t index = 0; index < curve.keys.size(); ++index) {
        text += fmt::format(R"(      - serializedVersion: 3
        time: {}
        value: {}
        inSlope: {}
        outSlope: {}
        tangentMode: {}
        weightedMode: 0
        inWeight: 0
        outWeight: 0
)",
                            yamlNumber(curve.keys[index].time), yamlNumber(curve.keys[index].value),
                            slopeInto(curve, index), slopeInto(curve, index + 1),
                            curve.stepped ? kSteppedTangents : straight);
    }
    const Binding binding = bindingOf(curve);
    return text + fmt::format(R"(      m_PreInfinity: 2
      m_PostInfinity: 2
      m_RotationOrder: 4
    attribute: {}
    path: {}
    classID: {}
    script: {{fileID: 0}}
    flags: 0
)",
                              yamlText(binding.attribute), yamlText(curve.path), binding.classId);
}

std::string bindingItem(const Curve& curve) {
    const Binding binding = bindingOf(curve);
    return fmt::format(R"(    - serializedVersion: 2
      path: {}
      attribute: {}
      script: {{fileID: 0}}
      typeID: {}
      customType: {}
      isPPtrCurve: 0
      isIntCurve: 0
      isSerializeReferenceCurve: 0
)",
                       checksum(curve.path), binding.attributeId, binding.classId,
                       binding.customType);
}

constexpr const char* kClipFields = R"(  m_Name: {name}
  serializedVersion: 7
  m_Legacy: 0
  m_Compressed: 0
  m_UseHighQualityCurve: 1
  m_RotationCurves: []
  m_CompressedRotationCurves: []
  m_EulerCurves: []
  m_PositionCurves: []
  m_ScaleCurves: []
  m_FloatCurves:
{curves}  m_PPtrCurves: []
  m_SampleRate: 60
  m_WrapMode: 0
  m_Bounds:
    m_Center: {{x: 0, y: 0, z: 0}}
    m_Extent: {{x: 0, y: 0, z: 0}}
  m_ClipBindingConstant:
    genericBindings:
{bindings}    pptrCurveMapping: []
  m_AnimationClipSettings:
    serializedVersion: 2
    m_AdditiveReferencePoseClip: {{fileID: 0}}
    m_AdditiveReferencePoseTime: 0
    m_StartTime: 0
    m_StopTime: {length}
    m_OrientationOffsetY: 0
    m_Level: 0
    m_CycleOffset: 0
    m_HasAdditiveReferencePose: 0
    m_LoopTime: 0
    m_LoopBlend: 0
    m_LoopBlendOrientation: 0
    m_LoopBlendPositionY: 0
    m_LoopBlendPositionXZ: 0
    m_KeepOriginalOrientation: 0
    m_KeepOriginalPositionY: 1
    m_KeepOriginalPositionXZ: 0
    m_HeightFromFeet: 0
    m_Mirror: 0
  m_EditorCurves:
{curves}  m_EulerEditorCurves: []
  m_HasGenericRootTransform: 0
  m_HasMotionFloatCurves: 0
  m_Events: []
)";

}  // namespace

std::string clipFile(const Clip& clip) {
    std::string curves;
    std::string bindings;
    float length = 0;
    for (const Curve& curve : clip.curves) {
        curves += curveItem(curve);
        bindings += bindingItem(curve);
        length = std::max(length, curve.keys.back().time);
    }
    return kYamlHeader + objectStart(74, mainObject(PackageAssetKind::Clip), "AnimationClip") +
           commonFields(false) +
           fmt::format(kClipFields, fmt::arg("name", yamlText(clip.name)),
                       fmt::arg("curves", curves), fmt::arg("bindings", bindings),
                       fmt::arg("length", yamlNumber(length)));
}

std::string headMaskFile() {
    constexpr int kBodyParts = 13;
    constexpr int kHeadPart = 2;
    std::string parts;
    for (int part = 0; part < kBodyParts; ++part) {
        parts += part == kHeadPart ? "01000000" : "00000000";
    }
    return kYamlHeader + objectStart(319, mainObject(PackageAssetKind::Mask), "AvatarMask") +
           commonFields(false) +
           fmt::format("  m_Name: Head\n  m_Mask: {}\n  m_Elements: []\n", parts);
}

}  // namespace facewire::avatar
