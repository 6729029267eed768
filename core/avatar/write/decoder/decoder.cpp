#include "core/avatar/write/decoder/decoder.h"

#include <algorithm>

#include "core/avatar/write/decoder/action_menu.h"
#include "core/avatar/write/decoder/animator_parameters.h"
#include "core/avatar/write/decoder/control_layers.h"
#include "core/avatar/write/decoder/expression_layer.h"
#include "core/avatar/write/decoder/face_layers.h"
#include "core/avatar/write/decoder/gesture_layers.h"
#include "core/avatar/write/decoder/head_layers.h"
#include "core/avatar/write/decoder/level_layers.h"
#include "core/avatar/write/decoder/native_layers.h"
#include "core/avatar/write/decoder/status_layer.h"
#include "core/avatar/write/decoder/voice_layer.h"
#include "core/avatar/write/decoder/vrm_converter.h"
#include "core/avatar/write/native/native_face.h"
#include "core/face/expressions/expression_blend.h"
#include "core/face/layouts/decoder_motion.h"
#include "core/face/layouts/lip_sync.h"
#include "core/face/layouts/parameters.h"
#include "core/face/recipes/extra_shapes.h"
#include "core/settings/actions/menu_commands.h"

namespace facewire::avatar {
namespace {

bool mayHaveLipSync(const std::optional<project::Descriptor>& descriptor) {
    return !descriptor || descriptor->hasLipSync;
}

bool anyExpressionYields(const Layout& layout, ExpressionShape::Yields to) {
    return std::ranges::any_of(layout.expressions,
                               [to](const Expression& one) { return one.hasShapeThatYields(to); });
}

void shareWithExpressions(ShownShape& shape, const Layout& layout) {
    const std::optional<region::Index> place =
        layout.recipe ? regionOf(layout.recipe->moves[shape.index]) : regionOf(shape.index);
    if (!place) {
        return;
    }
    if (std::ranges::any_of(layout.expressions,
                            [&](const Expression& one) { return one.takes[*place] > 0; })) {
        shape.room = roomParameter(*place);
    }
    if (*place <= region::BothLids &&
        anyExpressionYields(layout, ExpressionShape::Yields::ToBlink)) {
        shape.shutsEyes = shareOfBothEyes(*place);
    }
}

Feature featureIn(const Layout& layout, std::size_t index) {
    return layout.recipe ? layout.recipe->moves[index].does : featureOf(index);
}

// A viseme that merely stands in a clip may stop following the voice, and so may the lids.
ShownShapes shownShapes(const Layout& layout, const DecoderOptions& options) {
    const std::vector<MeshBinding>& meshes = options.meshes;
    const bool leavesGazeToBones =
        options.otherVersionNeedsEyeBones && options.wouldTurnEyesTwice();
    ShownShapes shapes;
    for (const std::size_t index : layout.recipe ? layout.shownShapes() : boundShapes(meshes)) {
        if (leavesGazeToBones && featureIn(layout, index) == Feature::Gaze) {
            continue;
        }
        const std::string name(layout.nameOf(index));
        // A user may call a move "Rest", as one of the decoder's own clips is.
        ShownShape shape{
            index, name, layout.recipe ? "Show " + name : name, layout.movesALid(index),
            layout.recipe ? layout.recipe->moves[index].shapes : targetsOf(meshes, index)};
        std::erase_if(shape.targets, [&](const ShapeTarget& target) {
            return project::isWrittenByVrchat(options.descriptor, {target.mesh, target.shape});
        });
        for (const ShapeTarget& target : shape.targets) {
            shape.rests.push_back(options.gestures.restOf({target.mesh, target.shape}));
        }
        shape.yieldsToVoice = mayHaveLipSync(options.descriptor) && doublesAViseme(layout, index);
        shareWithExpressions(shape, layout);
        if (!shape.targets.empty()) {
            shapes.push_back(std::move(shape));
        }
    }
    return shapes;
}

bool shows(Feature feature, const Layout& layout, const ShownShapes& shapes) {
    return std::ranges::any_of(
        shapes, [&](const ShownShape& shape) { return featureIn(layout, shape.index) == feature; });
}

// The shapes go as far as the performer's eyes, and work whether or not Eye Look is set up.
bool gazesByShapes(const Layout& layout, const ShownShapes& shapes, const DecoderOptions& options) {
    const std::size_t shown = std::ranges::count_if(shapes, [&](const ShownShape& shape) {
        return featureIn(layout, shape.index) == Feature::Gaze;
    });
    return options.gazeShapesTurnEyeballs && !options.otherVersionNeedsEyeBones && !layout.native &&
           shown == kEyeLookCount;
}

bool blinksThroughVrchat(const Layout& layout) {
    return layout.recipe && std::ranges::any_of(layout.recipe->moves, [](const Move& move) {
               return move.eyesClosedAmount > 0;
           });
}

// A made jaw is not there if the build script has failed, so lip sync must stay on beside it.
bool showsOwnJaw(const Layout& layout, ShownShapes shapes) {
    std::erase_if(shapes, [](const ShownShape& shape) {
        return std::ranges::any_of(shape.targets, &ShapeTarget::isMade);
    });
    return shows(Feature::Jaw, layout, shapes);
}

Claims claimsOf(const Layout& layout, const ShownShapes& shapes) {
    return {.mouth = showsOwnJaw(layout, shapes) && !layout.native,
            .faceEmo = shows(Feature::Blink, layout, shapes) && !blinksThroughVrchat(layout),
            .needsMouthOnTracking = layout.native.has_value()};
}

// The avatar's own shapes that the decoder may hold at rest. Its blink loop goes on unless
// tracking has a blink to put in its place.
gestures::GestureFaces holdable(const Layout& layout, const ShownShapes& shapes,
                                const DecoderOptions& options) {
    gestures::GestureFaces faces = options.gestures;
    for (ShapeValues* held : {&faces.blinkShapes, &faces.ownShapes, &faces.sharedShapes}) {
        std::erase_if(*held, [&](const auto& entry) {
            return project::isWrittenByVrchat(options.descriptor, entry.first);
        });
    }
    if (!shows(Feature::Blink, layout, shapes) && !blinksThroughVrchat(layout)) {
        for (const auto& entry : faces.blinkShapes) {
            faces.ownShapes.erase(entry.first);
        }
        faces.blinkShapes.clear();
    }
    return faces;
}

// These layers have no trees, so they can take on the avatar's Write Defaults.
AnimatorController statesController(const Layout& layout, const ShownShapes& shapes,
                                    const DecoderOptions& options) {
    std::vector<Layer> layers{statusLayer(options.gestures, claimsOf(layout, shapes)),
                              layout.native ? senderLayer() : watchdogLayer()};
    std::ranges::move(gestureLayers(holdable(layout, shapes, options)), std::back_inserter(layers));
    if (options.head) {
        layers.push_back(headControlLayer(layout.native.has_value()));
    }
    if (layout.form == DecoderForm::States && !layout.native) {
        for (Layer& layer : levelLayers(layout, shapes)) {
            layers.push_back(std::move(layer));
        }
    }
    return {"Facewire FX 1", AnimatorController::Playable::Fx, true, std::move(layers)};
}

bool hasArkitsMouth(const Layout& layout, const ShownShapes& shapes) {
    return shows(Feature::Jaw, layout, shapes) && !(layout.recipe && talksInVowels(*layout.recipe));
}

AnimatorController treesController(const Layout& layout, const ShownShapes& shapes,
                                   const DecoderOptions& options) {
    std::vector<Layer> layers = faceLayers(layout, shapes, options);
    if (std::ranges::any_of(shapes, &ShownShape::yieldsToVoice) ||
        anyExpressionYields(layout, ExpressionShape::Yields::ToVoice)) {
        layers.insert(layers.end() - 1,
                      voiceLayer(options.gestures, hasArkitsMouth(layout, shapes)));
    }
    if (!layout.expressions.empty()) {
        layers.insert(layers.end() - 1, expressionLayer(layout, shapes, options));
    }
    return {"Facewire FX 2", AnimatorController::Playable::Fx, false, std::move(layers)};
}

// The descriptor shows the face, and the animator only says when.
void addNativeFace(Description& description, const Layout& layout, const NativeMapping& mapping,
                   const ShownShapes& shapes, const DecoderOptions& options) {
    NativeFace face = describeNativeFace(layout, mapping, options.asNativeAvatar());
    const NativeSharing sharing{
        .replacesLids = shows(Feature::Blink, layout, shapes) || blinksThroughVrchat(layout),
        .hasLipSync = mayHaveLipSync(options.descriptor),
        .canStopVisemes = face.takesVisemes,
        .menuKeepsBoth = hasArkitsMouth(layout, shapes)};
    std::ranges::move(setLayers(options.gestures, sharing),
                      std::back_inserter(description.controllers.back().layers));
    description.native = std::move(face);
}

// Beside the avatar's own.
std::vector<std::string> otherExpressions(const Layout& layout, const DecoderOptions& options) {
    std::vector<std::string> all = extraExpressions(layout.recipe);
    all.insert(all.end(), options.emotes.begin(), options.emotes.end());
    std::vector<std::string> names;
    for (const std::string& name : all) {
        if (std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    return names;
}

void addActionMenu(Description& description, const Layout& layout, const DecoderOptions& options) {
    std::vector<HeldInMenu> held;
    for (const Expression& expression : layout.expressions) {
        held.push_back({wholeNameOf(expression), options.expressionEdits.titleOf(expression)});
    }
    const std::vector<std::string> others = otherExpressions(layout, options);
    for (const std::string& name :
         std::span(others).first(std::min(others.size(), kMostHeldInMenu))) {
        held.push_back({name, name.substr(name.find('/') + 1)});
    }
    for (const HeldInMenu& entry : held) {
        description.parameters.push_back({holdParameter(entry.name)});
    }
    description.menu = actionMenu(held);
}

}  // namespace

std::vector<std::string> leftOutOfMenu(const Layout& layout, const DecoderOptions& options) {
    const std::vector<std::string> others = otherExpressions(layout, options);
    const auto rest = std::span(others).subspan(std::min(others.size(), kMostHeldInMenu));
    return {rest.begin(), rest.end()};
}

bool voiceCanOpenMouth(const std::optional<Recipe>& recipe,
                       const std::optional<project::Descriptor>& descriptor) {
    return recipe && talksInVowels(*recipe) && mayHaveLipSync(descriptor);
}

Description describeDecoder(const Layout& layout, const DecoderOptions& options) {
    Description description{layout.id,
                            avatarParameters(layout, options.head, options.hasGestureSwitch()),
                            {{"Face Tracking", std::string(parameter::kEnabled)},
                             {"Lip Sync", std::string(parameter::kLipSync)},
                             {"Track in Stations", std::string(parameter::kInStations)}},
                            {}};
    if (options.hasGestureSwitch()) {
        description.toggles.push_back(
            {"Tracking Always Wins", std::string(parameter::kTrackingWins)});
    }
    addActionMenu(description, layout, options);
    description.hasVrcFuryPrefab = options.vrcFuryPrefab;
    std::vector<AnimatorController>& controllers = description.controllers;
    const Layout& shown = options.shownAs ? *options.shownAs : layout;
    const ShownShapes shapes = shownShapes(shown, options);
    if (gazesByShapes(shown, shapes, options)) {
        description.parameters.push_back({std::string(parameter::kGazeByShapes)});
    }
    controllers.push_back(statesController(shown, shapes, options));
    if (shown.native) {
        addNativeFace(description, shown, *shown.native, shapes, options);
    } else {
        controllers.push_back(treesController(shown, shapes, options));
    }
    if (options.head) {
        controllers.push_back({"Facewire Additive", AnimatorController::Playable::Additive, false,
                               headLayers(options.smoothing)});
    }
    for (AnimatorController& controller : controllers) {
        controller.parameters = parametersUsedBy(controller.layers);
    }
    if (options.isVrm) {
        bindAfterVrmConverterToo(description);
    }
    return description;
}

}  // namespace facewire::avatar
