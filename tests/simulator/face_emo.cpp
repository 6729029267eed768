#include "tests/simulator/face_emo.h"

namespace facewire::simulator {
namespace {

constexpr const char* kForceBypass = "CN_FORCE_BYPASS_ENABLE";
constexpr int kRendererClass = 137;

using TrackValues = std::map<std::pair<std::string, std::string>, float>;

Motion clipHolding(const TrackValues& values) {
    Clip clip;
    for (const auto& [binding, value] : values) {
        clip.tracks.push_back({kRendererClass, binding.first, binding.second, {{0, value}}});
    }
    return {Motion::Kind::Clip, std::make_shared<const Clip>(clip)};
}

void addShapesAtZero(const Motion& motion, TrackValues& values) {
    for (const Track& track : motion.clip ? motion.clip->tracks : std::vector<Track>()) {
        if (track.classId == kRendererClass) {
            values[{track.path, track.attribute}] = 0;
        }
    }
    for (const Motion& child : motion.children) {
        addShapesAtZero(child, values);
    }
}

State stateSetting(const std::string& name, const Behaviour& behaviour, Motion motion = {}) {
    return {.name = name, .motion = std::move(motion), .behaviours = {behaviour}};
}

// It is in `on` while the condition holds, and else in `off`.
Layer twoStates(const std::string& name, State off, State on, const Condition& when,
                const Condition& otherwise) {
    off.transitions = {{1, {when}}};
    on.transitions = {{0, {otherwise}}};
    return {name, {std::move(off), std::move(on)}};
}

Layer playerLayer(const FaceEmo& faceEmo, const std::string& bypass) {
    const Motion expression =
        clipHolding({{{faceEmo.mesh, std::string("blendShape.") + kFaceEmoExpression}, 100}});
    const Behaviour tracking{.animated = {{"Eyes", false}, {"Mouth", false}}};
    const Behaviour bypassed{.animated = {{"Eyes", true}, {"Mouth", false}}};
    const Condition isActive{{bypass}, Condition::IfNot};
    constexpr float kFadeSeconds = 0.1F;
    return {"FaceEmo Player",
            {stateSetting("Default", tracking), stateSetting("Expression", tracking, expression),
             stateSetting("Bypass", bypassed)},
            0,
            {{2, {{{bypass}, Condition::If}}, 0, {}, false},
             {0, {isActive, {{faceEmo.emote()}, Condition::Equals, 0}}, kFadeSeconds, {}, false},
             {1, {isActive, {{faceEmo.emote()}, Condition::Equals, 1}}, kFadeSeconds, {}, false}}};
}

Motion blinkLoop(const std::string& mesh, const std::string& eyelids) {
    const Track track{
        kRendererClass, mesh, "blendShape." + eyelids, {{1, 0}, {1.1F, 100}, {1.2F, 0}}};
    return {Motion::Kind::Clip, std::make_shared<const Clip>(Clip{{track}, 2, true})};
}

}  // namespace

MergedController faceEmoLayers(const FaceEmo& faceEmo, const Controller& ownFx,
                               const std::string& eyelids) {
    const std::string bypass = faceEmo.prefix + "CN_BYPASS";
    const Condition isBypassed{{bypass}, Condition::If};
    const Condition isActive{{bypass}, Condition::IfNot};
    const auto gesture = static_cast<float>(faceEmo.leftGesture);

    TrackValues defaults;
    for (const Layer& layer : ownFx.layers) {
        for (const State& state : layer.states) {
            addShapesAtZero(state.motion, defaults);
        }
    }
    defaults[{faceEmo.mesh, std::string("blendShape.") + kFaceEmoShape}] = kFaceEmoWeight;

    return {{{{kForceBypass, {Type::Bool}},
              {bypass, {Type::Bool}},
              {faceEmo.emote(), {Type::Int}},
              {"GestureLeft", {Type::Int}}},
             {twoStates("FaceEmo Choice", stateSetting("None", {{{faceEmo.emote(), 0}}, true, {}}),
                        stateSetting("Chosen", {{{faceEmo.emote(), 1}}, true, {}}),
                        {{"GestureLeft"}, Condition::Equals, gesture},
                        {{"GestureLeft"}, Condition::NotEqual, gesture}),
              twoStates("FaceEmo Default Face", {"Default", clipHolding(defaults)}, {"Bypass", {}},
                        isBypassed, isActive),
              playerLayer(faceEmo, bypass),
              twoStates("FaceEmo Blink", {"Blink", blinkLoop(faceEmo.mesh, eyelids)},
                        {"Bypass", {}}, isBypassed, isActive),
              twoStates("FaceEmo Bypass", stateSetting("Off", {{{bypass, 0}}, false, {}}),
                        stateSetting("On", {{{bypass, 1}}, false, {}}),
                        {{kForceBypass}, Condition::If}, {{kForceBypass}, Condition::IfNot})}},
            false,
            true};
}

}  // namespace facewire::simulator
