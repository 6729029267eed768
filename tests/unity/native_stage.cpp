#include "tests/unity/native_stage.h"

#include "core/avatar/expressions/expression_pose.h"
#include "core/avatar/passes.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/routes/native_route.h"
#include "tests/support/lipped_face.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

Setup setupWearing(const Layout& layout, const std::vector<std::string>& settings) {
    Setup setup = setupWith(settings);
    setup.layout = std::make_shared<const Layout>(layout);
    return setup;
}

float longestOffsetOf(const UnityMesh& mesh) {
    float longest = 0;
    for (const UnityShape& shape : mesh.shapes) {
        if (shape.name.starts_with("vrc.")) {
            longest = std::max(longest, length(std::ranges::max(shape.offsets, {}, length)));
        }
    }
    return longest;
}

}  // namespace

ExportOptions nativeOptions(const Path& model, bool head) {
    const TempDir config;
    AvatarSettings settings;
    settings.model = utf8(model);
    settings.madeShapes = true;
    settings.native = true;
    settings.head = head;
    return exportOptions(settings, LayoutStore({config.path()}));
}

BuiltAvatar NativeExport::built(const std::string& descriptor) const {
    return MonoUpload(prefab.buildScript).run(prefab.buildData, {plain}, 1, descriptor);
}

AvatarInfo NativeExport::info() const {
    constexpr std::array kTypes{AvatarInput::Type::Float, AvatarInput::Type::Int,
                                AvatarInput::Type::Bool};
    std::vector<AvatarInput> inputs;
    inputs.reserve(prefab.parameters.size());
    for (const auto& [name, declared] : prefab.parameters) {
        inputs.push_back({name, std::string(kParameterPrefix) + name,
                          kTypes.at(static_cast<std::size_t>(declared.type))});
    }
    return {"avtr_native", "Mia", inputs, true};
}

NativeExport nativeExportOf(const Path& source, const Path& geometry) {
    const ExportOptions options = nativeOptions(source);
    const making::MadeMesh& made = options.made.at(0);
    std::vector<making::MeshShape> shapes =
        ownShapesOf(readModel(geometry, ModelDetail::Geometry), made.path);
    const UnityMesh plain = imported(made, shapes, {});
    shapes.insert(shapes.end(), made.shapes.begin(), made.shapes.end());
    return {options, exportedPrefab(options), plain, imported(made, shapes, {})};
}

NativeExport nativeMia() {
    const TestModel model = lippedFace();
    const std::vector<std::string>& names = model[0].shapes;
    MadeProject project(model);
    project.files["Mia.prefab"] =
        madePrefab({}, static_cast<int>(std::ranges::find(names, "blink") - names.begin()));
    project.files["Blink.anim"] = madeClip({});
    const TempDir folder;
    NativeExport mia = nativeExportOf(project.writeTo(folder), folder / "Assets/ミア/fbx/Mia.fbx");
    mia.upload.ownFx = loadController(simulator::importFolder(folder.path()), "FX.controller",
                                      simulator::MissingClips::Skip);
    return mia;
}

NativeExport nativeArkit(bool head) {
    std::vector<std::string> names(kShapeNames.begin(), kShapeNames.end());
    names.insert(names.end(), {"vrc.v_aa", "blink"});
    UnityMesh mesh{"Body", std::vector<Vec3>(names.size())};
    for (const std::string& name : names) {
        mesh.shapes.push_back({name, mesh.vertices});
        mesh.shapes.back().offsets[mesh.shapes.size() - 1].x = 1;
    }
    const ExportOptions options = nativeOptions({}, head);
    return {options, exportedPrefab(options), mesh, mesh};
}

NativeRoom::NativeRoom(const NativeExport& avatar, const std::string& descriptor,
                       const std::vector<std::string>& settings)
    : exported(avatar),
      built(avatar.built(descriptor)),
      room(avatar.prefab, {.upload = avatar.upload, .native = built.descriptor}),
      setup(setupWearing(avatar.options.layout, settings)),
      pipeline(setup, 1),
      choice(chooseRoute(RouteKind::Auto, avatar.info(),
                         std::make_shared<const Layout>(fineLayout()), setup.layout)),
      route(makeRoute(choice, avatar.info())) {
    if (built.isStopped) {
        throw std::runtime_error(built.log.at(0));
    }
}

const PipelineOutput& NativeRoom::track(const FaceFrame& frame) {
    pipeline.receive(now(), frame);
    const PipelineOutput& output = pipeline.advance(now());
    deliver(route->messages(output, state));
    room.run(1. / 60);
    return output;
}

void NativeRoom::track(double seconds, const Weights& face) {
    for (long frame = std::lround(seconds * 60); frame > 0; --frame) {
        // A face that keeps quite still would count as lost.
        Face trembling{face};
        trembling.angles[angle::HeadYaw] = static_cast<float>(10 + std::sin(now()));
        trembling.weights[shape::EyeLookInLeft] = static_cast<float>(0.02 + 0.01 * std::sin(now()));
        track({trembling});
    }
}

void NativeRoom::sendPlain(double seconds, const Weights& face) {
    NativeRoute plain;
    PipelineOutput output;
    output.face.weights = face;
    for (long frame = std::lround(seconds * 60); frame > 0; --frame) {
        deliver(plain.messages(output, {}));
        room.run(1. / 60);
    }
}

void NativeRoom::deliver(std::span<const Message> messages) {
    for (const Message& message : messages) {
        const auto receive = [&]<typename Value>(const Value& value) {
            if constexpr (std::is_arithmetic_v<Value>) {
                room.wearer.receive(message.address.substr(kParameterPrefix.size()), value);
            } else if constexpr (std::is_same_v<Value, FaceBlob>) {
                room.wearer.receiveFace(value);
            }
        };
        std::visit(receive, message.value);
    }
}

void NativeRoom::hear(float voice, int viseme) {
    room.wearer.hear(voice, viseme);
    room.viewer.hear(voice, viseme);
}

float NativeRoom::seen(const std::string& shape) const {
    return room.viewer.blendshape(exported.plain.path, shape);
}

float NativeRoom::astrayFromPreview(const PipelineOutput& output) const {
    const Layout& layout = exported.options.layout;
    const std::string& path = exported.plain.path;
    const picture::Pose pose =
        picture::poseUnder({layout.expressions, output.expression}, exported.options.plan().moves(),
                           layout.recipe ? output.moves : output.face.weights, {},
                           exported.options.study.value_or(ModelStudy()));
    const auto previewed = [&](const std::string& shape) {
        return pose.added.contains({path, shape}) ? pose.added.at({path, shape}) : 0;
    };
    const auto worn = [&](const std::string& shape) {
        // The preview shows no lids that follow the gaze.
        return shape == "Facewire.lids.up" ? 0 : room.wearer.blendshape(path, shape);
    };
    return distanceBetween(built.meshes.at(0), worn, exported.previewed, previewed) /
           longestOffsetOf(exported.plain);
}

}  // namespace facewire::test
