#include "core/avatar/read/project/fx_motions.h"

#include <algorithm>

#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr int kMostTreeDepth = 32;
constexpr std::string_view kShapePrefix = "blendShape.";
constexpr ObjectId kDirectTree = 4;

}  // namespace

FxMotionReader::FxMotionReader(FxController& controller, Project& project)
    : controller_(controller), project_(project) {
    for (std::size_t index = 0; index < controller.parameters.size(); ++index) {
        parameters_.emplace(controller.parameters[index].name, index);
    }
}

std::size_t FxMotionReader::parameter(const Yaml& name) const {
    const auto found = parameters_.find(name.text);
    return found == parameters_.end() ? 0 : found->second;
}

std::size_t FxMotionReader::motionAt(const Yaml& reference, const UnityFile& from, int depth) {
    Reference place = reference.reference();
    if (replacements_.contains(place)) {
        place = replacements_[place];
    }
    if (!place || depth > kMostTreeDepth) {
        return 0;
    }
    try {
        const UnityFile* file = place.guid.empty() ? &from : fileOf(place.guid);
        if (file == nullptr) {
            ++misses_;
            return 0;
        }
        // A tree that holds itself finds the empty motion there.
        const auto [known, isNew] = motions_.try_emplace({file, place.id}, 0);
        if (isNew) {
            FxMotion motion = file->classOf(place.id) == unity::kBlendTree
                                  ? treeOf(file->fields(place.id), *file, depth)
                                  : clipOf(*file, place.id);
            known->second = controller_.motions.size();
            controller_.motions.push_back(std::move(motion));
        }
        return known->second;
    } catch (const UserError& error) {
        project_.note(error.phrase());
        return 0;
    }
}

const UnityFile* FxMotionReader::fileOf(const std::string& guid) {
    for (const AssetKind kind : {AssetKind::Motion, AssetKind::Controller, AssetKind::Data}) {
        if (const UnityFile* file = project_.file(guid, kind)) {
            return file;
        }
    }
    return nullptr;
}

// The editor's copy of the curves comes last, and is not read.
FxMotion FxMotionReader::clipOf(const UnityFile& file, ObjectId id) {
    const Yaml fields = file.fields(id, "m_AnimationClipSettings");
    FxMotion clip{.loops = fields["m_AnimationClipSettings"]["m_LoopTime"].flag(),
                  .name = fields["m_Name"].text};
    for (const Yaml& curve : fields["m_FloatCurves"]) {
        const std::string& attribute = curve["attribute"].text;
        const Yaml& keys = curve["curve"]["m_Curve"];
        if (!attribute.starts_with(kShapePrefix) || keys.children.empty()) {
            continue;
        }
        const ShapeName name(curve["path"].text, attribute.substr(kShapePrefix.size()));
        const auto [shape, isNew] = shapes_.try_emplace(name, controller_.shapes.size());
        if (isNew) {
            controller_.shapes.push_back(name);
        }
        FxCurve& kept = clip.curves.emplace_back(FxCurve{shape->second, {}});
        for (const Yaml& key : keys) {
            kept.values.push_back(std::clamp(key["value"].number() / 100, 0.F, 1.F));
        }
    }
    // Unity shows a clip under the name of its file, unless that holds other things too.
    if (file.path().extension() == ".anim") {
        clip.name = utf8(file.path().stem());
    }
    return clip;
}

FxMotion FxMotionReader::treeOf(const Yaml& fields, const UnityFile& file, int depth) {
    using Kind = FxMotion::Kind;
    const ObjectId type = fields["m_BlendType"].id();
    FxMotion tree{.kind = type == 0             ? Kind::Line
                          : type == kDirectTree ? Kind::Direct
                                                : Kind::Plane,
                  .x = parameter(fields["m_BlendParameter"]),
                  .y = parameter(fields["m_BlendParameterY"])};
    for (const Yaml& child : fields["m_Childs"]) {
        tree.children.push_back(
            {motionAt(child["m_Motion"], file, depth + 1),
             (type == 0 ? child["m_Threshold"] : child["m_Position"]["x"]).number(),
             child["m_Position"]["y"].number(), parameter(child["m_DirectBlendParameter"])});
    }
    std::ranges::stable_sort(tree.children, {}, &FxMotion::Child::x);
    return tree;
}

}  // namespace facewire::project
