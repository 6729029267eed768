#pragma once

#include <map>

#include "tests/support/made_face.h"
#include "tests/support/paths.h"

// A made-up Unity project, with the fields that Facewire and the simulator read.
namespace facewire::test {

// Unity's own ids of a model's objects, as real prefabs have them.
inline constexpr std::int64_t kModelRoot = 919132149155446097;
inline constexpr std::int64_t kModelRootTransform = -8679921383154817045;
inline constexpr std::int64_t kBodyObject = 635547659545568360;
inline constexpr std::int64_t kBodyRenderer = 1630794972795428178;

// Of the objects of madePrefab().
inline constexpr std::int64_t kInstanceId = 1000;
inline constexpr std::int64_t kDescriptorId = 7;

// Every asset's GUID follows from its file's name.
std::string guidOf(const std::string& fileName);
std::string referenceTo(const std::string& fileName, std::int64_t id);

struct Override {
    std::int64_t target;
    std::string property;
    std::string value;  // A text, or a reference in braces.
};

std::string unityFile(const std::string& objects);
std::string instanceOf(const std::string& fileName, const std::vector<Override>& overrides = {},
                       std::int64_t id = kInstanceId, std::int64_t parent = 0);

// An instance of Mia.fbx with a descriptor, whose Eyelids have that shape of the model, if any.
std::string madePrefab(const std::vector<Override>& overrides = {}, int blinkShape = -1);

// Each curve is of a blendshape of "Body", with a key every 0.1 s.
using Curves = std::map<std::string, std::vector<int>>;
std::string madeClip(const Curves& curves, bool loops = false);

struct MadeCondition {
    std::string parameter;
    int mode;  // Unity's: 1 true, 2 false, 6 equals, 7 differs.
    int value = 0;
};

struct MadeState {
    std::string clip;  // Its file's name.
    std::vector<std::vector<MadeCondition>> fromAnyState{};
    bool writeDefaults = true;
};

// The parameters that its conditions name are declared as they are used.
std::string madeController(const std::vector<std::vector<MadeState>>& layers);

// Pairs of a name and the SDK's type: 0 Int, 1 Float, 2 Bool.
std::string madeParameters(const std::vector<std::pair<std::string, int>>& parameters);

// A script of an add-on for madePrefab(). Object 1 is the avatar's root.
enum class AddOn { ModularParameters, ModularMenuItem, VrcFury, FaceEmoBlinkDisabler };
std::string madeAddOn(AddOn script, std::int64_t id, const std::string& fields,
                      std::int64_t gameObject = 1);

std::string madeMaterial(const std::string& textureFile);

// An image of 32 bits a pixel, with its rows from the top.
std::string bmpOf(int width, const std::vector<std::uint32_t>& pixels);

struct MadeProject {
    // Mia.prefab, Mia.fbx, Parameters.asset with 9 bits, and FX.controller, whose layers are:
    // every face shape at 0; a blink loop; GestureLeft 2 for "face_joy" and 3 for "mouth_smile"
    // with "blush", unless "Locked"; GestureRight 4 for an ear; and the toggle "Shy" for "blush".
    explicit MadeProject(const TestModel& model = drawableFace());

    // Writes the files and their .meta files, each kind into its own folder. Returns the prefab.
    Path writeTo(const TempDir& folder) const;

    std::map<std::string, std::string> files;
};

}  // namespace facewire::test
