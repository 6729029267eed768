#pragma once

#include <functional>

#include "core/live/out/routes/decoder_route.h"
#include "core/live/pipeline/pipeline.h"
#include "tests/audience/exported.h"
#include "tests/support/made_project.h"

namespace facewire::test {

// VRChat's numbers.
inline constexpr int kVisemePp = 1;
inline constexpr int kVisemeAa = 10;

// What the performer does.
struct Doing {
    Weights face{};
    float voice = 0;
    int viseme = 0;
};

// An export, and the avatar that it is put on.
struct StagedAvatar {
    ExportOptions options;
    simulator::Project package;
    simulator::UploadOptions upload;
};

// Of a model file or a prefab, whose descriptor has the usual visemes on `mesh`.
StagedAvatar staged(const Path& model, const std::string& mesh, const std::string& eyelids,
                    const std::string& layout = "fine");

// With its FX controller. `eyelids` is the shape of its descriptor, if any.
StagedAvatar stagedProject(const TestModel& model, const std::string& eyelids,
                           const std::string& layout = "fine", const std::string& addOns = "");

// ARKit's shapes on "Body", beside the usual visemes.
StagedAvatar stagedArkit(const std::string& layout);

// The app, its wearer and another player, at 60 frames a second.
class LiveRoom {
public:
    using Watcher = std::function<void(const simulator::Avatar&)>;

    explicit LiveRoom(const StagedAvatar& avatar, const std::vector<std::string>& settings = {},
                      simulator::Tool tool = simulator::Tool::ModularAvatar);

    void openApp() { isOpen_ = true; }
    void closeApp();

    // Holds that expression alone, by its whole name. An empty one holds none.
    void show(const std::string& expression);

    // `watch` sees both copies of the avatar after each frame.
    void run(double seconds, const Doing& doing, const Watcher& watch = {});

    Room room;

private:
    void send(const PipelineOutput& output, const RouteState& state);

    Pipeline pipeline_;
    DecoderRoute route_;
    Feedback feedback_;
    bool isOpen_ = false;
};

}  // namespace facewire::test
