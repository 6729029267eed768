#include "core/avatar/write/decoder/expression_layer.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/avatar/write/decoder/control_layers.h"
#include "core/avatar/write/decoder/voice_layer.h"
#include "core/face/expressions/expression_blend.h"

namespace facewire::avatar {
namespace {

using Yields = ExpressionShape::Yields;

constexpr const char* kNoneState = "None";
constexpr const char* kAtRestState = "At Rest";

// A Float that is 1 once the layer holds the shapes.
constexpr const char* kHoldsShapes = "Facewire/Internal/HoldsExpressionShapes";
constexpr float kHoldsFirmly = 0.9F;

// The blendshapes that both an expression and tracking move, with their resting weights.
ShapeValues sharedWithTracking(const Layout& layout, const ShownShapes& shapes) {
    std::set<ShapeName> expressive;
    for (const Expression& expression : layout.expressions) {
        for (const ExpressionShape& part : expression.shapes) {
            expressive.emplace(part.mesh, part.shape);
        }
    }
    ShapeValues shared;
    for (const ShownShape& shape : shapes) {
        for (std::size_t index = 0; index < shape.targets.size(); ++index) {
            const ShapeName name(shape.targets[index].mesh, shape.targets[index].shape);
            if (expressive.contains(name)) {
                shared[name] = shape.rests[index];
            }
        }
    }
    return shared;
}

std::string addedParameter(std::ptrdiff_t number) {
    return internal(fmt::format("ExpressionAdds{}", number));
}

class ExpressionStates {
public:
    ExpressionStates(const Layout& layout, const ShownShapes& shapes, const DecoderOptions& options)
        : layout_(layout), options_(options), shared_(sharedWithTracking(layout, shapes)) {}

    // With Write Defaults off, a fade from or to a state without a shape's curve would jump, or
    // leave the shape where it was. So the way in and out leads through a state that has them all.
    Layer build() const {
        const std::string parameter = layout_.expressionParameter();
        const Condition isShowing = whenFaceIs(FaceOwner::Tracking);
        const Alternatives whenNone{{equals(parameter, 0)}, {whenNotShowing()}};

        State none{kNoneState, play(parametersClip("No Expression", {}, false))};
        addTransitions(none, kAtRestState, {{greater(parameter, 0), isShowing}}, kDwellSeconds);
        State atRest{kAtRestState, play(baseClip("Expressions at Rest", {}))};
        addTransitions(atRest, kNoneState, whenNone, kYieldFadeSeconds);

        Layer layer{"Facewire Expression", {none, atRest}};
        for (std::size_t number = 1; number <= layout_.expressions.size(); ++number) {
            const std::string name = fmt::format("Expression {}", number);
            State state{name + " (WD On)", motionOf(name, layout_.expressions[number - 1])};
            addTransitions(state, kAtRestState, {whenNone[1]}, kYieldFadeSeconds);
            addTransitions(state, kAtRestState, {whenNone[0]}, kExpressionFadeSeconds);
            layer.fromAnyState.push_back({state.name,
                                          {equals(parameter, static_cast<float>(number)), isShowing,
                                           greater(kHoldsShapes, kHoldsFirmly)},
                                          kExpressionFadeSeconds});
            layer.states.push_back(std::move(state));
        }
        return layer;
    }

private:
    // The face's tree shows the others. In the form of states, other players have no such tree.
    bool isAnimatedHere(const ShapeName& shape) const {
        return !project::isWrittenByVrchat(options_.descriptor, shape) &&
               (!shared_.contains(shape) || layout_.form == DecoderForm::States);
    }

    Clip parametersClip(std::string name, const Expression& shown, bool holdsShapes) const {
        Clip clip{std::move(name), {parameterCurve(kHoldsShapes, holdsShapes ? 1 : 0)}};
        for (std::size_t place = 0; place < shown.takes.size(); ++place) {
            clip.curves.push_back(parameterCurve(roomParameter(static_cast<region::Index>(place)),
                                                 1 - shown.takes[place]));
        }
        for (std::ptrdiff_t number = 0; number < std::ssize(shared_); ++number) {
            clip.curves.push_back(parameterCurve(addedParameter(number), 0));
        }
        return clip;
    }

    // The shapes of every expression at rest, but for those that other layers put back: a blush
    // that a toggle has turned on must outlast an expression that has none.
    Clip baseClip(std::string name, const Expression& shown) const {
        std::set<ShapeName> held;
        for (const Expression& expression : layout_.expressions) {
            for (const ExpressionShape& part : expression.shapes) {
                const ShapeName shape(part.mesh, part.shape);
                const bool isPutBack =
                    shared_.contains(shape) || options_.gestures.toggledShapes.contains(shape);
                if (isAnimatedHere(shape) && (!isPutBack || &expression == &shown)) {
                    held.insert(shape);
                }
            }
        }
        Clip clip = parametersClip(std::move(name), shown, true);
        for (const ShapeName& shape : held) {
            clip.curves.push_back(blendshapeCurve(shape, options_.gestures.restOf(shape)));
        }
        return clip;
    }

    // What the shapes that yield so add to their rest.
    Clip addedClip(std::string name, const Expression& shown, Yields yields) const {
        Clip clip{std::move(name), {}};
        for (const ExpressionShape& part : shown.shapes) {
            if (part.yields != yields) {
                continue;
            }
            const ShapeName shape(part.mesh, part.shape);
            const float added = part.weight - options_.gestures.restOf(shape);
            if (const auto found = shared_.find(shape); found != shared_.end()) {
                clip.curves.push_back(
                    parameterCurve(addedParameter(std::distance(shared_.begin(), found)), added));
            }
            if (isAnimatedHere(shape)) {
                clip.curves.push_back(blendshapeCurve(shape, added));
            }
        }
        return clip;
    }

    AnimatorMotion motionOf(const std::string& name, const Expression& shown) const {
        Clip base = baseClip(name, shown);
        addUp(base, addedClip("", shown, Yields::Never));
        std::vector<AnimatorMotion> terms{weighed(kOne, play(std::move(base)))};
        if (Clip mouth = addedClip(name + " Mouth", shown, Yields::ToVoice);
            !mouth.curves.empty()) {
            terms.push_back(weighed(kTrackedOpening, play(std::move(mouth))));
        }
        if (Clip eyes = addedClip(name + " Eyes", shown, Yields::ToBlink); !eyes.curves.empty()) {
            const AnimatorMotion wide = play(std::move(eyes));
            terms.push_back(weighed(
                kOne, tree1D("Wide Eyes", kEyesShut,
                             {at(0, wide), at(1, play(zerosFor(name + " Blinking", wide)))})));
        }
        return terms.size() == 1 ? play(terms.front().clip) : directTree(name, std::move(terms));
    }

    const Layout& layout_;
    const DecoderOptions& options_;
    ShapeValues shared_;
};

}  // namespace

std::string roomParameter(region::Index region) {
    return internal("Room/" + std::string(kRegionNames.at(region)));
}

Layer expressionLayer(const Layout& layout, const ShownShapes& shapes,
                      const DecoderOptions& options) {
    return ExpressionStates(layout, shapes, options).build();
}

std::vector<AnimatorMotion> expressionTerms(const Layout& layout, const ShownShapes& shapes) {
    std::vector<AnimatorMotion> terms;
    for (const auto& [shape, rest] : sharedWithTracking(layout, shapes)) {
        const std::ptrdiff_t number = std::ssize(terms);
        const std::string parameter = addedParameter(number);
        AnimatorMotion more = play({fmt::format("Add {}", number), {blendshapeCurve(shape, 1)}});
        if (rest == 0) {
            terms.push_back(weighed(parameter, std::move(more)));
            continue;
        }
        // An expression may lower it, and a Direct tree takes no negative weight.
        const AnimatorMotion less =
            play({fmt::format("Subtract {}", number), {blendshapeCurve(shape, -1)}});
        terms.push_back(
            weighed(kOne, tree1D("Add or Subtract", parameter, {at(-1, less), at(1, more)})));
    }
    return terms;
}

}  // namespace facewire::avatar
