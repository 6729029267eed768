#pragma once

#include <vector>

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/read/models/shape_names.h"
#include "core/avatar/read/project/descriptor.h"
#include "core/avatar/write/decoder/avatar_parameters.h"
#include "core/avatar/write/description.h"
#include "core/avatar/write/native/native_avatar.h"
#include "core/face/expressions/expression_edits.h"
#include "core/face/layouts/layout.h"

namespace facewire::avatar {

// Time constants, in seconds; 0 is no smoothing.
struct SmoothingTimes {
    double lids = 0;
    double face = 0;
    double wearer = 0;
};

struct DecoderOptions {
    std::vector<MeshBinding> meshes;  // A layout with a recipe names its own.
    bool head = false;
    SmoothingTimes smoothing;
    gestures::GestureFaces gestures{};
    std::vector<std::string> emotes{};  // Those that the menu can hold.
    bool vrcFuryPrefab = true;          // Whether the package offers one.
    std::optional<project::Descriptor> descriptor{};
    ExpressionEdits expressionEdits{};  // For the menu's labels.
    bool isVrm = false;             // It may yet go through the converter, which moves its face.
    bool shapesAreGuessed = false;  // No model was read.
    bool hasFaceEmo = false;
    bool gazeShapesTurnEyeballs = false;

    // Of an avatar's PC and Quest versions, each has the switch for gestures if either needs it.
    bool otherVersionHasGestures = false;
    // The app turns the eye bones of both versions, or of neither.
    bool otherVersionNeedsEyeBones = false;
    // For the Quest version: the PC's layout, with this mesh's blendshapes in it.
    std::optional<Layout> shownAs{};

    bool hasGestureSwitch() const { return gestures.hasExpressions() || otherVersionHasGestures; }
    bool wouldTurnEyesTwice() const {
        return gazeShapesTurnEyeballs && descriptor && descriptor->turnsEyeBones;
    }
    NativeAvatar asNativeAvatar() const {
        return {meshes,           gestures.resting, descriptor,          isVrm,
                shapesAreGuessed, hasFaceEmo,       wouldTurnEyesTwice()};
    }
};

// The expressions that the menu has no room for.
std::vector<std::string> leftOutOfMenu(const Layout& layout, const DecoderOptions& options);

// Whether the export's layout gets Layout::voiceOpensMouth.
bool voiceCanOpenMouth(const std::optional<Recipe>& recipe,
                       const std::optional<project::Descriptor>& descriptor);

// No clip of it has a shape that VRChat writes, whatever the layout and the options name.
Description describeDecoder(const Layout& layout, const DecoderOptions& options);

}  // namespace facewire::avatar
