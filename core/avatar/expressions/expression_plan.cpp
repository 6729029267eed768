#include "core/avatar/expressions/expression_plan.h"

#include <algorithm>
#include <cmath>

#include "core/avatar/expressions/found_faces.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/layouts/layout_id.h"

namespace facewire::expressions {
namespace {

using rigging::ShapeEffect;
using Yields = ExpressionShape::Yields;

constexpr float kUnseenEffect = 0.05F;
constexpr float kSlightEffect = 0.15F;
// Lids that meet in a smile do not move as a blink does, and may measure less.
constexpr float kShutLid = 0.75F;
// Lids that have gone this far either way leave no room for a squint or for wide eyes.
constexpr float kLidsThatSetTheEyes = 0.25F;

// What shuts the eyes without VRChat's blink. There may be nothing.
ShapeTargets otherBlinkOf(const rigging::LidShapes& lids) {
    if (lids.exact[0].empty() || lids.exact[1].empty()) {
        return lids.both.empty() ? ShapeTargets() : lids.both.front();
    }
    ShapeTargets halves = lids.exact[0];
    halves.insert(halves.end(), lids.exact[1].begin(), lids.exact[1].end());
    return halves;
}

ShapeTargets standInsFor(const ShapeName& shape, const ModelStudy& study) {
    if (!study.vrchat.writes(shape)) {
        return {{shape.first, shape.second}};
    }
    if (const auto twin = study.twins.find(shape); twin != study.twins.end()) {
        return {twin->second};
    }
    ShapeTargets blink =
        shape == study.vrchat.blink ? otherBlinkOf(study.casting.lids) : ShapeTargets();
    const auto isVrchats = [&](const ShapeTarget& one) {
        return study.vrchat.writes({one.mesh, one.shape});
    };
    return std::ranges::any_of(blink, isVrchats) ? ShapeTargets() : blink;
}

// Where nothing can stand in for VRChat's shapes, its blink is asked of it and a viseme is left
// out.
void leaveVrchatsShapes(Expression& face, const ModelStudy& study) {
    ShapeValues weights;
    for (const ExpressionShape& part : face.shapes) {
        const ShapeName shape(part.mesh, part.shape);
        const std::string names = part.mesh + part.shape;
        if (printable(names, SIZE_MAX) != names) {
            continue;
        }
        const ShapeTargets targets = standInsFor(shape, study);
        for (const ShapeTarget& target : targets) {
            weights[{target.mesh, target.shape}] += target.weight * part.weight;
        }
        if (targets.empty() && shape == study.vrchat.blink) {
            face.eyesClosedAmount = roundedWeight(part.weight);
        }
    }
    face.shapes.clear();
    for (const auto& [shape, weight] : weights) {
        if (face.shapes.size() < kMaxShapesOfExpression) {
            face.shapes.push_back(
                {shape.first, shape.second, roundedWeight(std::min(weight, 1.F))});
        }
    }
}

// Only a shape of one part can make way, or the rest of the face would twitch with it.
Yields yieldingOf(const ShapeEffect& effect, const ModelStudy& study) {
    const float lids = std::max(std::abs(effect.lids[0]), std::abs(effect.lids[1]));
    if (effect.mouth > kSlightEffect && lids < kSlightEffect && study.vrchat.hasLipSync) {
        return Yields::ToVoice;
    }
    const bool widens = std::min(effect.lids[0], effect.lids[1]) < -kUnseenEffect;
    return widens && std::abs(effect.lips) < kSlightEffect ? Yields::ToBlink : Yields::Never;
}

float shareTaken(float effect) {
    return effect < kUnseenEffect ? 0 : roundedWeight(std::min(effect, 1.F));
}

}  // namespace

Expression measured(Expression face, const ModelStudy& study) {
    leaveVrchatsShapes(face, study);
    ShapeEffect whole{.lids = {face.eyesClosedAmount, face.eyesClosedAmount}};
    float widening = 0;
    for (ExpressionShape& part : face.shapes) {
        const float added = part.weight - study.gestures.restOf({part.mesh, part.shape});
        const ShapeEffect effect =
            rigging::effectOf(study.effects, {{part.mesh, part.shape, added}});
        part.yields = yieldingOf(effect, study);
        if (part.yields != Yields::ToBlink) {
            whole.lids[0] += effect.lids[0];
            whole.lids[1] += effect.lids[1];
        }
        widening -= std::min({0.F, effect.lids[0], effect.lids[1]});
        whole.mouth += effect.mouth;
        whole.lips += std::abs(effect.lips);
        whole.brows += std::abs(effect.brows);
    }
    RegionShares& takes = face.takes;
    takes[region::LeftLid] = whole.lids[0] >= kShutLid ? 1 : shareTaken(whole.lids[0]);
    takes[region::RightLid] = whole.lids[1] >= kShutLid ? 1 : shareTaken(whole.lids[1]);
    takes[region::BothLids] = std::max(takes[region::LeftLid], takes[region::RightLid]);
    takes[region::Eyes] =
        shareTaken(std::max(takes[region::BothLids], widening) / kLidsThatSetTheEyes);
    takes[region::Opening] = shareTaken(whole.mouth);
    takes[region::Lips] = shareTaken(std::max(whole.lips, whole.mouth));
    takes[region::Brows] = shareTaken(whole.brows);
    return face;
}

Expressions planExpressions(const ModelStudy& study, const ExpressionEdits& edits) {
    Expressions faces;
    for (const auto& [name, weights] : edits.made) {
        faces.push_back({name, shapesNamed(weights, study)});
    }
    faces.insert(faces.end(), study.expressions.begin(), study.expressions.end());

    Expressions planned;
    for (const Expression& face : faces) {
        if (planned.size() == kMaxExpressions || edits.isDeleted(face) ||
            numberOfExpression(wholeNameOf(face), planned) > 0) {
            continue;
        }
        if (Expression shown = measured(face, study);
            !shown.shapes.empty() || shown.eyesClosedAmount > 0) {
            planned.push_back(std::move(shown));
        }
    }
    return planned;
}

Expression expressionNamed(std::string_view given, const ModelStudy& study,
                           const ExpressionEdits& edits) {
    const Expressions all = planExpressions(study, edits);
    for (const auto find : {findExpression, findExpressionByEnding}) {
        if (const Expression* found = find(given, all, edits)) {
            return *found;
        }
    }
    std::vector<std::string> titles;
    titles.reserve(all.size());
    for (const Expression& expression : all) {
        titles.push_back(edits.titleOf(expression));
    }
    throw UserError(
        Phrase::tr("The avatar has no expression {0}.").with(inQuotes(given)),
        all.empty()
            ? Phrase::tr(
                  "Give its prefab or scene, or combine its shapes into one on the Avatars page.")
            : Phrase::tr("Choose one of {0}.").with(joined(titles)));
}

}  // namespace facewire::expressions
