#include "core/avatar/read/gestures/gesture_faces.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/avatar/read/gestures/hand_history.h"

namespace facewire::gestures {
namespace {

using namespace project;
using Rest = FxPlayer::Rest;
using Indexes = std::set<std::size_t>;

constexpr float kVisible = 0.05F;
constexpr float kBlinkDepth = 0.3F;
constexpr float kShut = 0.8F;
constexpr std::size_t kMostLocksTried = 48;
constexpr std::size_t kMostLocks = 8;

struct Setting {
    std::size_t parameter = 0;
    float value = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a comparison for a pointer.
    auto operator<=>(const Setting&) const = default;
};

bool blinks(const FxCurve& curve, bool loops) {
    const auto [lowest, highest] = std::ranges::minmax(curve.values);
    return highest - (loops ? lowest : std::max(curve.values.front(), curve.values.back())) >
           kBlinkDepth;
}

std::vector<float> weightsOf(const std::vector<ShapeName>& shapes, const ShapeValues& values) {
    std::vector<float> weights;
    weights.reserve(shapes.size());
    for (const ShapeName& shape : shapes) {
        weights.push_back(values.contains(shape) ? values.at(shape) : 0);
    }
    return weights;
}

// Tries every pair of hand shapes, and compares the face with that of idle hands.
class Learner {
public:
    Learner(const FxController& fx, const FaceShapes& face, const ShapeValues& resting)
        : fx_(fx), unanimated_(weightsOf(fx.shapes, resting)), player_(fx, unanimated_) {
        result_.resting = resting;
        for (std::size_t shape = 0; shape < fx.shapes.size(); ++shape) {
            if (const auto found = face.find(fx.shapes[shape]); found != face.end()) {
                faceShapes_.insert(shape);
                if (found->second) {
                    lids_.insert(shape);
                }
            }
        }
        for (std::size_t hand = 0; hand < 2; ++hand) {
            hands_[hand] = parameterNamed(kHandParameters[hand]);
            pulls_[hand] = parameterNamed(kPullParameters[hand]);
            result_.handIsFloat[hand] = isFloat(hands_[hand]);
        }
        result_.visemeIsFloat = isFloat(parameterNamed(kVisemeParameter));
    }

    GestureFaces learn() {
        std::vector<float> usual;
        std::ranges::transform(fx_.parameters, std::back_inserter(usual),
                               &FxController::Parameter::initial);
        const Rest idle = player_.settle({usual});
        idleWeights_ = player_.weightsAt(idle);
        findBlinkClips();
        findBlinkRounds(idle);
        result_.holdsEyes = holdsEyes(idle);

        const std::vector<Setting> switches = switchesOfGestureLayers(usual);
        // The expressions may be off until a toggle turns them on.
        std::vector<Setting> locks;
        bool found = tryHands(usual, true);
        for (auto one = switches.begin(); !found && one != switches.end(); ++one) {
            found = tryHands(with(usual, *one), true);
            if (found) {
                locks.push_back({one->parameter, usual[one->parameter]});
                usual[one->parameter] = one->value;
            }
        }
        if (found) {
            std::ranges::copy_if(switches, std::back_inserter(locks), [&](const Setting& one) {
                return usual[one.parameter] != one.value && !tryHands(with(usual, one), false);
            });
            const Rest unlocked = player_.settle({usual});
            addLocks(locks, unlocked);
            followOrders(unlocked);
        }
        sortShapes(player_.keptAt(idle));
        return std::move(result_);
    }

private:
    std::size_t parameterNamed(const std::string& name) const {
        const auto found = std::ranges::find(fx_.parameters, name, &FxController::Parameter::name);
        return found == fx_.parameters.end() ? 0 : found - fx_.parameters.begin();
    }

    bool isFloat(std::size_t parameter) const {
        return parameter != 0 && fx_.parameters[parameter].type == ParameterType::Float;
    }

    bool isOfHands(std::size_t parameter) const {
        return parameter != 0 &&
               std::ranges::count(hands_, parameter) + std::ranges::count(pulls_, parameter) > 0;
    }

    static std::vector<float> with(std::vector<float> parameters, const Setting& setting) {
        parameters[setting.parameter] = setting.value;
        return parameters;
    }

    // Tracking Control holds until it is changed, so a state that is left counts if none undoes it.
    bool holdsEyes(const Rest& idle) const {
        const auto animates = [](const FxNode& state) {
            return state.animatesEyes.value_or(false);
        };
        const auto undoes = [](const FxNode& state) { return !state.animatesEyes.value_or(true); };
        for (const std::vector<std::size_t>& round : idle.states) {
            if (std::ranges::any_of(round,
                                    [&](auto state) { return animates(fx_.nodes[state]); })) {
                return true;
            }
        }
        return std::ranges::any_of(fx_.nodes, animates) && std::ranges::none_of(fx_.nodes, undoes);
    }

    void findBlinkClips() {
        Indexes played;  // A clip that a parameter scrubs does not play.
        for (const FxNode& state : fx_.nodes) {
            played.insert(state.time ? 0 : state.motion);
        }
        for (const std::size_t index : played) {
            const FxMotion& motion = fx_.motions[index];
            for (const FxCurve& curve : motion.curves) {
                if (lids_.contains(curve.shape) && blinks(curve, motion.loops)) {
                    blinkShapes_.insert(curve.shape);
                }
            }
        }
    }

    // A round of states, with the lids open in one and shut in another.
    void findBlinkRounds(const Rest& idle) {
        for (std::size_t layer = 0; layer < idle.states.size(); ++layer) {
            for (std::size_t later = 1; later < idle.states[layer].size(); ++later) {
                Rest other = idle;
                other.states[layer] = {idle.states[layer][later]};
                const std::vector<float> weights = player_.weightsAt(other);
                for (const std::size_t lid : lids_) {
                    if (std::abs(weights[lid] - idleWeights_[lid]) > kBlinkDepth) {
                        blinkShapes_.insert(lid);
                        idleWeights_[lid] = std::min(idleWeights_[lid], weights[lid]);
                    }
                }
            }
        }
    }

    // The other values of the Bools and Ints that layers test beside a hand.
    std::vector<Setting> switchesOfGestureLayers(const std::vector<float>& usual) const {
        std::vector<std::vector<FxCondition>> tested(fx_.layers.size());
        const auto add = [&](std::size_t layer, const std::vector<FxTransition>& transitions) {
            for (const FxTransition& transition : transitions) {
                tested[layer].insert(tested[layer].end(), transition.conditions.begin(),
                                     transition.conditions.end());
            }
        };
        for (std::size_t layer = 0; layer < fx_.layers.size(); ++layer) {
            add(layer, fx_.layers[layer].fromAnyState);
        }
        for (const FxNode& node : fx_.nodes) {
            add(node.layer, node.transitions);
            add(node.layer, node.entries);
        }
        std::set<Setting> switches;
        for (const std::vector<FxCondition>& conditions : tested) {
            const bool readsAHand = std::ranges::any_of(
                conditions, [this](const FxCondition& one) { return isOfHands(one.parameter); });
            for (const auto& [parameter, mode, threshold] : conditions) {
                const ParameterType type = fx_.parameters[parameter].type;
                const float value =
                    type == ParameterType::Bool
                        ? (usual[parameter] == 0 ? 1.F : 0.F)
                        : std::round(threshold) + (mode == FxCondition::Greater ? 1.F : 0.F);
                if (readsAHand && type != ParameterType::Float && !isOfHands(parameter) &&
                    switches.size() < kMostLocksTried) {
                    switches.insert({parameter, value});
                }
            }
        }
        return {switches.begin(), switches.end()};
    }

    // Whether any pair shows an expression. Unless it `records` them, it stops at the first.
    bool tryHands(const std::vector<float>& parameters, bool records) {
        const Rest idle = player_.settle({parameters});
        const std::vector<float> usual = player_.weightsAt(idle);
        bool found = false;
        for (std::size_t pair = 1; pair < kHandShapes * kHandShapes && (records || !found);
             ++pair) {
            const Rest held =
                player_.settle(withHands(idle, {pair / kHandShapes, pair % kHandShapes}));
            Indexes changed = changedBetween(usual, player_.weightsAt(held));
            found = found || !changed.empty();
            if (records) {
                const GestureFace expression = noteStates(idle, held);
                result_.expressions[pair / kHandShapes][pair % kHandShapes] =
                    changed.empty() ? std::nullopt : std::optional(expression);
                changedShapes_.merge(changed);
            }
        }
        return found;
    }

    Indexes changedBetween(const std::vector<float>& usual,
                           const std::vector<float>& weights) const {
        Indexes changed;
        std::ranges::copy_if(
            faceShapes_, std::inserter(changed, changed.end()), [&](std::size_t shape) {
                // A gesture that only stops the blink loop shows nothing.
                const float change = weights[shape] - usual[shape];
                return (blinkShapes_.contains(shape) ? change : std::abs(change)) > kVisible;
            });
        return changed;
    }

    // It has a player of its own, so that running out of steps loses only the orders.
    void followOrders(const Rest& idle) {
        FxPlayer player(fx_, unanimated_);
        const std::vector<float> usual = player_.weightsAt(idle);
        const auto lookAt = [&](const Rest& held) {
            const std::vector<float> weights = player.weightsAt(held);
            Indexes changed = changedBetween(usual, weights);
            if (changed.empty()) {
                return HandsLook{.mayHaveLeftovers =
                                     keepsAnyOf(player.keptAt(held), changedShapes_)};
            }
            changedShapes_.merge(changed);
            return HandsLook{noteStates(idle, held)};
        };
        const HandTrial trial{
            [this](Rest rest, const Hands& hands) { return withHands(std::move(rest), hands); },
            [&](Rest rest) { return player.settle(std::move(rest)); }, lookAt};
        const std::vector<HandsState> unordered = withoutHistory(result_.expressions);
        try {
            result_.handsStates = followEveryOrder(idle, trial).value_or(unordered);
        } catch (const TooComplex&) {
            result_.handsStates = unordered;
        }
    }

    static bool keepsAnyOf(const std::vector<bool>& kept, const Indexes& shapes) {
        return std::ranges::any_of(shapes, [&](std::size_t shape) { return kept[shape]; });
    }

    Rest withHands(Rest rest, const Hands& shapes) const {
        for (std::size_t hand = 0; hand < 2; ++hand) {
            rest.parameters[hands_[hand]] =
                static_cast<float>(shapes[hand] == kLooseFist ? kFist : shapes[hand]);
            rest.parameters[pulls_[hand]] = shapes[hand] == 0 || shapes[hand] == kLooseFist ? 0 : 1;
        }
        rest.parameters[0] = 0;
        return rest;
    }

    GestureFace noteStates(const Rest& idle, const Rest& held) {
        GestureFace expression;
        for (std::size_t layer = 0; layer < held.states.size(); ++layer) {
            if (held.states[layer].empty() ||
                std::ranges::count(idle.states[layer], held.states[layer].front()) > 0) {
                continue;
            }
            const FxNode& state = fx_.nodes[held.states[layer].front()];
            gestureLayers_.insert(layer);
            result_.setsTracking =
                result_.setsTracking || state.animatesEyes || state.animatesMouth;
            expression = {state.animatesEyes.value_or(expression.animatesEyes),
                          state.animatesMouth.value_or(expression.animatesMouth)};
        }
        return expression;
    }

    Hands firstHandsWithAnExpression() const {
        for (std::size_t pair = 0; pair < kHandShapes * kHandShapes; ++pair) {
            if (result_.expressions[pair / kHandShapes][pair % kHandShapes]) {
                return {pair / kHandShapes, pair % kHandShapes};
            }
        }
        return {};
    }

    // Each is closed on an expression, to see whether that stays once the hands are idle.
    void addLocks(std::vector<Setting> settings, const Rest& idle) {
        settings.resize(std::min(settings.size(), kMostLocks));
        const Rest expressing = player_.settle(withHands(idle, firstHandsWithAnExpression()));
        for (const Setting& setting : settings) {
            const auto lockedAndIdle = [&](Rest rest) {
                rest.parameters[setting.parameter] = setting.value;
                return player_.weightsAt(player_.settle(withHands(player_.settle(rest), {})));
            };
            const bool clears =
                changedBetween(lockedAndIdle(idle), lockedAndIdle(expressing)).empty();
            const FxController::Parameter& parameter = fx_.parameters[setting.parameter];
            (clears ? result_.locks : result_.freezes)
                .push_back({parameter.name, parameter.type, setting.value});
        }
    }

    // Those that any layer but a gesture's can move from their idle weight.
    Indexes shapesOfOtherLayers() const {
        std::vector<bool> isUsed(fx_.motions.size());
        for (const FxNode& state : fx_.nodes) {
            isUsed[state.motion] = isUsed[state.motion] || !gestureLayers_.contains(state.layer);
        }
        Indexes shapes;
        for (std::size_t index = fx_.motions.size(); index-- > 0;) {
            const FxMotion& motion = fx_.motions[index];
            for (const FxMotion::Child& child : motion.children) {
                isUsed[child.motion] =
                    isUsed[child.motion] || (isUsed[index] && !isOfHands(motion.x));
            }
            for (const FxCurve& curve : motion.curves) {
                const auto moves = [&](float value) {
                    return std::abs(value - idleWeights_[curve.shape]) > kVisible;
                };
                if (isUsed[index] && std::ranges::any_of(curve.values, moves)) {
                    shapes.insert(curve.shape);
                }
            }
        }
        return shapes;
    }

    void sortShapes(const std::vector<bool>& keptWhenIdle) {
        const Indexes ofOthers = shapesOfOtherLayers();
        for (std::size_t shape = 0; shape < fx_.shapes.size(); ++shape) {
            const ShapeName& name = fx_.shapes[shape];
            // No face rests with its eyes shut, whatever a layer does before its parameters arrive.
            const bool isShut = blinkShapes_.contains(shape) ||
                                (lids_.contains(shape) && idleWeights_[shape] > kShut);
            const float weight =
                isShut ? std::min(idleWeights_[shape], unanimated_[shape]) : idleWeights_[shape];
            result_.resting[name] = weight;
            if (blinkShapes_.contains(shape)) {
                result_.blinkShapes[name] = weight;
            }
            if (ofOthers.contains(shape) && !keptWhenIdle[shape]) {
                result_.toggledShapes.insert(name);
            }
            if (changedShapes_.contains(shape)) {
                (ofOthers.contains(shape) ? result_.sharedShapes : result_.ownShapes)[name] =
                    weight;
            }
        }
        std::erase_if(result_.resting, [](const auto& entry) { return entry.second == 0; });
    }

    const FxController& fx_;
    std::vector<float> unanimated_;
    FxPlayer player_;
    std::array<std::size_t, 2> hands_{};
    std::array<std::size_t, 2> pulls_{};
    Indexes faceShapes_;
    Indexes lids_;
    std::vector<float> idleWeights_;
    Indexes blinkShapes_;
    Indexes changedShapes_;
    Indexes gestureLayers_;
    GestureFaces result_;
};

}  // namespace

GestureFaces learnGestures(const FxController& fx, const FaceShapes& face,
                           const ShapeValues& resting) {
    return Learner(fx, face, resting).learn();
}

}  // namespace facewire::gestures
