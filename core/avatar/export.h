#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/avatar/making/made_shapes.h"
#include "core/avatar/read/project/avatar_source.h"
#include "core/avatar/rigging/avatar_plan.h"
#include "core/avatar/write/decoder/decoder.h"
#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/settings/settings.h"
#include "core/settings/storage/layout_store.h"

// What an export is made from, and its limits. Failures are UserErrors.
namespace facewire {

inline constexpr int kAvatarSyncedBits = 256;
inline constexpr std::size_t kMaxExportedMeshes = 64;

struct ExportOptions {
    Layout layout;
    avatar::DecoderOptions decoder;  // The meshes, the head and the smoothing times.
    // Sets this export apart from another avatar's in the same Unity project. May be empty.
    std::string name{};
    std::optional<ModelStudy> study{};  // Of the model, if there is one.
    std::vector<std::string> leftToVrchat{};
    std::vector<Question> questions{};
    making::MadeMeshes made{};   // What the package's script must add. Without any, it has none.
    bool mayMakeShapes = false;  // A Quest version may need some even if this one does not.
    std::vector<std::string> leftToOwnSets{};  // Moves, of a native export.

    const ModelStudy* studyOrNull() const { return study ? &*study : nullptr; }
    AvatarPlan plan() const { return {decoder.meshes, layout.recipe, leftToVrchat, questions}; }
};

// What the command line may add to the settings.
struct ExportChoices {
    std::vector<std::string> meshes{};  // In place of avatar.meshes, or to pick among the model's.
    std::optional<Path> recipe{};       // In place of the one that the model would get.
    std::function<Recipe(const Recipe&)> revise{};  // Gives that one the user's edits.
    std::shared_ptr<const project::UnpackedPackage>
        unpacked{};  // The model's package, if it is open.
};

// The only meshes of the model to look at. None means all.
std::vector<std::string> pickedMeshes(const AvatarSettings& settings, const ExportChoices& choices);

// Without a model: the meshes that the user names.
std::vector<MeshBinding> assumedMeshes(const AvatarSettings& settings,
                                       const ExportChoices& choices);

// Meshes that are taken to have all 52 shapes. `naming` is one of namingStyleNames().
std::vector<MeshBinding> namedMeshes(const std::vector<std::string>& paths,
                                     const std::string& naming);

// The made shapes that the recipe moves.
making::MadeMeshes meshesForScript(const Recipe& recipe, const ModelStudy& study);

// The most packed Ints that keep an ordinary avatar within 64 synced bits. One with made shapes
// may take 80, besides the head's.
std::size_t ordinaryInts(const Recipe& recipe, bool head);

// What a decoder with that many packed Ints takes of the avatar's synced bits.
int exportedSyncedBits(std::size_t ints, DecoderForm form, bool head, bool gestures = false,
                       bool expressions = false);
int exportedSyncedBits(const ExportOptions& options);

// The same with VRChat's own face tracking in its place.
int nativeSyncedBits(bool head, bool gestures);

// What to say if the avatar has fewer bits free than `needed`. Empty if they fit, or are not known.
Phrase bitsWarning(int needed, const ModelStudy& study);

// With VRChat's own face tracking: which of the project's packages are too old for it. Without:
// that it would fit, if the `needed` bits of the decoder do not.
std::vector<Phrase> nativeAdvice(const AvatarSettings& settings, int needed,
                                 const ModelStudy& study);

// Where a package of that name is imported.
std::string unityFolder(const std::string& name);

// The ARKit names of the shapes that none of the meshes has.
std::vector<std::string> missingShapes(const std::vector<MeshBinding>& meshes);

struct ExportFiles {
    Path package;
    std::optional<Path> description{};
};

// Lets the caller take part in writing a package. Each may be empty.
struct ExportHooks {
    std::function<void(avatar::Description&)> beforePacking{};
    // The package is ready beside its place. If this throws, it does not get there.
    std::function<void(const std::string& package)> beforePlacing{};
};

// Refuses what cannot be written.
void checkExport(const ExportOptions& options, const ExportFiles& files);

}  // namespace facewire
