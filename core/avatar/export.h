#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/avatar/decoder/decoder.h"
#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/settings/layout_store.h"
#include "core/settings/settings.h"

// The avatar export, for the window and the command line. Failures are UserErrors.
namespace facewire {

inline constexpr int kAvatarSyncedBits = 256;
inline constexpr std::size_t kMaxExportedMeshes = 64;

struct ExportOptions {
    Layout layout;
    avatar::DecoderOptions decoder;  // The meshes, the head and the smoothing times.
    // Sets this export apart from another avatar's in the same Unity project. May be empty.
    std::string name{};
};

// Reads the layout, and the model file if the settings name one.
ExportOptions exportOptions(const AvatarSettings& settings, const LayoutStore& layouts);

// Meshes that are taken to have all 52 shapes. `naming` is one of namingStyleNames().
std::vector<MeshBinding> namedMeshes(const std::vector<std::string>& paths,
                                     const std::string& naming);

// What the decoder takes of the avatar's synced bits, with any layout.
int exportedSyncedBits(bool head);

// The ARKit names of the shapes that none of the meshes has.
std::vector<std::string> missingShapes(const std::vector<MeshBinding>& meshes);

struct ExportFiles {
    Path package;
    std::optional<Path> description{};
};

// Writes the files and keeps the layout as the last exported. If it fails, or `progress` cancels
// it, no file is left half written.
void exportAvatar(const ExportOptions& options, const ExportFiles& files,
                  const LayoutStore& layouts, const Progress& progress = {});

}  // namespace facewire
