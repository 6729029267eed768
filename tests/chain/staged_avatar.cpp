#include "tests/chain/staged_avatar.h"

#include "core/avatar/passes.h"
#include "core/live/out/routes/native_eyes.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

simulator::FaceDescriptor usualDescriptor(const std::string& mesh, const std::string& eyelids) {
    return {mesh,
            {"vrc.v_sil", "vrc.v_pp", "vrc.v_ff", "vrc.v_th", "vrc.v_dd", "vrc.v_kk", "vrc.v_ch",
             "vrc.v_ss", "vrc.v_nn", "vrc.v_rr", "vrc.v_aa", "vrc.v_e", "vrc.v_ih", "vrc.v_oh",
             "vrc.v_ou"},
            eyelids};
}

Setup setupOfStaged(const StagedAvatar& avatar, const std::vector<std::string>& settings) {
    Setup setup = setupWith(settings);
    setup.layout = std::make_shared<const Layout>(avatar.options.layout);
    return setup;
}

}  // namespace

StagedAvatar staged(const Path& model, const std::string& mesh, const std::string& eyelids,
                    const std::string& layout) {
    const TempDir config;
    AvatarSettings settings;
    settings.layout = layout;
    settings.model = utf8(model);
    const ExportOptions options = exportOptions(settings, LayoutStore({config.path()}));
    return {options, exportedProject(options), {.descriptor = usualDescriptor(mesh, eyelids)}};
}

StagedAvatar stagedProject(const TestModel& model, const std::string& eyelids,
                           const std::string& layout, const std::string& addOns) {
    const std::vector<std::string>& names = model[0].shapes;
    const auto index = static_cast<int>(std::ranges::find(names, eyelids) - names.begin());
    MadeProject project(model);
    project.files["Mia.prefab"] = madePrefab({}, eyelids.empty() ? -1 : index) + addOns;
    if (!eyelids.empty()) {
        project.files["Blink.anim"] = madeClip({});
    }
    const TempDir folder;
    StagedAvatar avatar = staged(project.writeTo(folder), "Body", eyelids, layout);
    avatar.upload.ownFx = loadController(simulator::importFolder(folder.path()), "FX.controller",
                                         simulator::MissingClips::Skip);
    return avatar;
}

StagedAvatar stagedArkit(const std::string& layout) {
    const ExportOptions options = defaultOptions(layout);
    return {options, exportedProject(options), {.descriptor = usualDescriptor("Body", "blink")}};
}

LiveRoom::LiveRoom(const StagedAvatar& avatar, const std::vector<std::string>& settings,
                   simulator::Tool tool)
    : room(loadPrefab(avatar.package, tool), {.upload = avatar.upload}),
      pipeline_(setupOfStaged(avatar, settings), 1),
      route_(avatar.options.layout) {}

void LiveRoom::closeApp() {
    isOpen_ = false;
    send({}, {.active = false});
}

void LiveRoom::show(const std::string& expression) {
    pipeline_.expressions().release("");
    pipeline_.expressions().hold(static_cast<double>(room.frame) / 60, expression, Holder::User);
}

void LiveRoom::run(double seconds, const Doing& doing, const Watcher& watch) {
    for (long frame = std::lround(seconds * 60); frame > 0; --frame) {
        const double now = static_cast<double>(room.frame) / 60;
        room.wearer.hear(doing.voice, doing.viseme);
        room.viewer.hear(doing.voice, doing.viseme);
        if (isOpen_) {
            feedback_.voice = {now, room.wearer.parameter("Voice")};
            feedback_.viseme = {now, room.wearer.parameter("Viseme")};
            pipeline_.hear(now, feedback_);
            // A face that keeps quite still would count as lost.
            Face face{doing.face};
            face.angles[angle::HeadYaw] = static_cast<float>(std::sin(now));
            face.weights[shape::EyeLookUpLeft] = static_cast<float>(0.02 + 0.01 * std::sin(now));
            pipeline_.receive(now, {face});
            send(pipeline_.advance(now), {});
        }
        room.run(1. / 60);
        if (watch) {
            watch(room.wearer);
            watch(room.viewer);
        }
    }
}

void LiveRoom::send(const PipelineOutput& output, const RouteState& state) {
    for (const Message& message : route_.messages(output, state)) {
        const auto receive = [&]<typename Value>(const Value& value) {
            if constexpr (std::is_arithmetic_v<Value>) {
                if (message.address == kLidsAddress) {
                    room.wearer.receiveEyesClosed(static_cast<float>(value));
                } else {
                    room.wearer.receive(message.address.substr(kParameterPrefix.size()), value);
                }
            }
        };
        std::visit(receive, message.value);
    }
}

}  // namespace facewire::test
