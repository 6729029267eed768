#pragma once

#include "core/live/out/routes/route_choice.h"
#include "core/live/pipeline/pipeline.h"
#include "tests/audience/exported.h"
#include "tests/support/made_project.h"
#include "tests/unity/mono_upload.h"

// An export for VRChat's own face tracking, uploaded by its script and then worn.
namespace facewire::test {

// For Descriptors.cs: the usual visemes and Eyelids of the made-up face.
inline const std::string kUsualDescriptor =
    "lipSync VisemeBlendShape Body - vrc.v_pp - - - - - - - - vrc.v_aa vrc.v_e vrc.v_ih vrc.v_oh "
    "vrc.v_ou\neyelids Blendshapes Body blink look_up -\n";

// Without a model, it has ARKit's shapes on "Body".
ExportOptions nativeOptions(const Path& model = {}, bool head = false);

struct NativeExport {
    ExportOptions options;
    simulator::Prefab prefab;
    UnityMesh plain{};      // The face as Unity imports it,
    UnityMesh previewed{};  // and with the made shapes.
    simulator::UploadOptions upload{};

    BuiltAvatar built(const std::string& descriptor) const;

    // What VRChat lists of it.
    AvatarInfo info() const;
};

// `geometry` is the model file, if `source` is a prefab.
NativeExport nativeExportOf(const Path& source, const Path& geometry);

// The made-up project with lips, gestures and expressions. Its Eyelids are "blink".
NativeExport nativeMia();

// Each of ARKit's shapes, then "vrc.v_aa" and "blink", moves a vertex of its own by 1.
NativeExport nativeArkit(bool head = false);

// Facewire, the wearer and another player, at 60 frames a second.
class NativeRoom {
public:
    NativeRoom(const NativeExport& avatar, const std::string& descriptor,
               const std::vector<std::string>& settings = {});

    // One frame from Facewire.
    const PipelineOutput& track(const FaceFrame& frame);
    void track(double seconds, const Weights& face);

    // From another program.
    void sendPlain(double seconds, const Weights& face);

    void deliver(std::span<const Message> messages);
    void hear(float voice, int viseme);
    double now() const { return static_cast<double>(room.frame) / 60; }

    // For the other player.
    float seen(const std::string& shape) const;

    // How far a vertex of the wearer's face is from the preview's, as a share of the most that a
    // viseme moves one.
    float astrayFromPreview(const PipelineOutput& output) const;

    const NativeExport& exported;
    BuiltAvatar built;
    Room room;
    Setup setup;
    Pipeline pipeline;
    RouteChoice choice;
    std::unique_ptr<Route> route;
    RouteState state;
};

}  // namespace facewire::test
