#include <cmath>

#include <gmock/gmock.h>

#include "core/live/in/takes/take_reader.h"
#include "core/live/in/takes/take_writer.h"
#include "core/live/out/routes/decoder_route.h"
#include "core/live/pipeline/render.h"
#include "net/osc/osc_reader.h"
#include "net/osc/osc_writer.h"
#include "tests/audience/exported.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "tests/support/sample_takes.h"

namespace facewire::test {
namespace {

using namespace simulator;
using testing::HasSubstr;

constexpr double kTakeSeconds = 12;
constexpr double kSyncRate = 10;

Take startOf(const RowSource& rows) {
    Take take;
    while (take.empty() || take.back().time < kTakeSeconds) {
        take.push_back(*rows());
    }
    return take;
}

std::string takeText(const Take& take) {
    std::string text = takeHeader();
    for (const TakeRow& row : take) {
        text += formatTakeRow(row);
    }
    return text;
}

// The datagrams that the bridge sends in each of its frames.
using Traffic = std::vector<std::vector<std::string>>;

Traffic bridgeTraffic(const Path& take, const Path& config, const std::string& layout) {
    Warnings warnings;
    const Setup setup = SetupLoader().load(Configuration(config), layout, warnings);
    DecoderRoute route(*setup.layout);
    OscWriter writer;
    Traffic traffic;
    TakeReader reader(take);
    renderOutputs([&] { return reader.next(); }, setup, 1,
                  [&](const PipelineOutput& output) {
                      std::vector<std::string>& sent = traffic.emplace_back();
                      writer.write(route.messages(output, {}), kMaxLocalDatagram,
                                   [&](std::string_view datagram) { sent.emplace_back(datagram); });
                  });
    return traffic;
}

void deliver(const std::vector<std::string>& datagrams, const Prefab& prefab, Avatar& wearer) {
    for (const std::string& datagram : datagrams) {
        readOsc(datagram, [&](const ReceivedMessage& message) {
            const std::string name(message.address.substr(kParameterPrefix.size()));
            if (prefab.parameters.contains(name)) {
                wearer.receive(name, asDeclared(prefab.parameters.at(name), *message.number));
            }
        });
    }
}

// The viewer's face in each of its frames.
std::vector<Weights> watch(const Traffic& traffic, const Prefab& prefab, Avatar& viewer, int fps) {
    Avatar wearer(prefab);
    std::size_t delivered = 0;
    std::vector<Weights> shown;
    for (int frame = 0; frame < kTakeSeconds * fps; ++frame) {
        const double lastSync = std::floor(frame * kSyncRate / fps) / kSyncRate;
        for (; static_cast<double>(delivered) <= lastSync * kRenderRate + 1e-6; ++delivered) {
            deliver(traffic.at(delivered), prefab, wearer);
            wearer.step(1 / kRenderRate);
        }
        viewer.syncFrom(wearer);
        viewer.step(1.0F / static_cast<float>(fps));
        shown.push_back(shownBy(viewer));
    }
    return shown;
}

// In points, after the first second, at the delay that fits best.
double alignedError(const std::vector<Weights>& shown, int fps, const Take& rendered) {
    double least = 1;
    for (int quarterFrames = -8; quarterFrames <= 24; ++quarterFrames) {
        double sum = 0;
        for (std::size_t frame = fps; frame + fps < shown.size(); ++frame) {
            const double row = static_cast<double>(frame) * kRenderRate / fps - quarterFrames / 4.0;
            const Weights& before = rendered.at(static_cast<std::size_t>(row)).frame.face.weights;
            const Weights& after =
                rendered.at(static_cast<std::size_t>(row) + 1).frame.face.weights;
            const auto between = static_cast<float>(row - std::floor(row));
            for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
                const float expected = before[shape] + between * (after[shape] - before[shape]);
                sum += (shown[frame][shape] - expected) * (shown[frame][shape] - expected);
            }
        }
        least = std::min(least, sum / static_cast<double>((shown.size() - 2 * fps) * kShapeCount));
    }
    return 100 * std::sqrt(least);
}

class WholeChain : public testing::Test {
protected:
    Program::Result cli(const Arguments& arguments) { return runCli(config, arguments); }

    Project exported(Arguments arguments) {
        arguments.insert(arguments.begin(), {"export", "-o", utf8(package)});
        result = cli(arguments);
        EXPECT_EQ(result.exitCode, 0) << result.err;
        return importPackage(package);
    }

    void expectRefusal(Arguments arguments, const std::string& cause) {
        arguments.insert(arguments.begin(), {"export", "-o", utf8(package)});
        result = cli(arguments);
        EXPECT_EQ(result.exitCode, 1);
        EXPECT_THAT(result.err, HasSubstr(cause));
        EXPECT_FALSE(std::filesystem::exists(package));
    }

    void expectViewerMatchesRender(const std::string& layout, const RowSource& rows) {
        const Prefab prefab = loadPrefab(exported({"--layout", layout}), Tool::ModularAvatar);
        const Path take = folder.write("take.csv", takeText(startOf(rows)));
        const Traffic traffic = bridgeTraffic(take, config, layout);
        const auto rendered = [&](const char* view) {
            const std::string text =
                cli({"render", utf8(take), "--view", view, "--layout", layout, "--seed", "1"}).out;
            return readTake(folder.write("rendered.csv", text));
        };
        const Take viewers = rendered("viewer");

        // The second wait ends just before the decoder's clock restarts.
        for (const double waited : {0.0, 195.0, 5 * 3600.0}) {
            Avatar viewer(prefab, {.local = false});
            viewer.run(waited, 3);
            for (const int fps : {144, 90, 30}) {
                const double error =
                    alignedError(watch(traffic, prefab, viewer, fps), fps, viewers);
                EXPECT_LT(error, 1) << fps << " fps after " << waited << " s";
                RecordProperty(std::to_string(fps) + "fps_after_" + std::to_string(int(waited)),
                               std::to_string(error));
            }
        }
        Avatar viewer(prefab, {.local = false});
        EXPECT_GT(alignedError(watch(traffic, prefab, viewer, 30), 30, rendered("wearer")), 1)
            << "the comparison cannot tell the two views apart";
    }

    const TempDir folder;
    const Path config = folder / "config";
    const Path package = folder / "face.unitypackage";
    Program::Result result{};
};

TEST_F(WholeChain, AViewerSeesWhatRenderShowsOfTheDemoWithFine) {
    expectViewerMatchesRender("fine", demoFace(1));
}

TEST_F(WholeChain, AViewerSeesWhatRenderShowsOfTheDemoWithClassic) {
    expectViewerMatchesRender("classic", demoFace(1));
}

TEST_F(WholeChain, AViewerSeesWhatRenderShowsOfARealTakeWithFine) {
    expectViewerMatchesRender("fine", playTake(sampleTake("c_expressive"), true));
}

TEST_F(WholeChain, AViewerSeesWhatRenderShowsOfARealTakeWithClassic) {
    expectViewerMatchesRender("classic", playTake(sampleTake("c_expressive"), true));
}

TEST_F(WholeChain, BothPrefabsDeclareAllThatTheAppSends) {
    for (const char* layout : {"fine", "classic"}) {
        const Project project = exported({"--layout", layout, "--head"});
        EXPECT_THAT(result.out,
                    HasSubstr(layout == std::string("fine") ? "takes 127 of" : "takes 125 of"));
        DecoderRoute route(defaultOptions(layout).layout);
        for (const Tool tool : {Tool::ModularAvatar, Tool::VrcFury}) {
            auto declared = loadPrefab(project, tool).parameters;
            for (const Message& message : route.messages({}, {})) {
                if (!message.address.starts_with(kParameterPrefix)) {
                    continue;
                }
                const auto entry =
                    declared.extract(message.address.substr(kParameterPrefix.size()));
                ASSERT_TRUE(entry) << message.address;
                const Type type = entry.mapped().type;
                EXPECT_EQ(type == Type::Int, std::holds_alternative<int>(message.value));
                EXPECT_EQ(type == Type::Bool, std::holds_alternative<bool>(message.value));
            }
            // What is left belongs to the menu. Only these three of it are synced.
            std::erase_if(declared, [](const auto& one) {
                return !one.second.synced && !one.first.starts_with("Facewire/Shape/");
            });
            EXPECT_THAT(declared, testing::ElementsAre(testing::Key("Facewire/Enabled"),
                                                       testing::Key("Facewire/InStations"),
                                                       testing::Key("Facewire/LipSync")));
        }
    }
}

TEST_F(WholeChain, TheRunningAppDrivesTheAvatarThatWasExportedLast) {
    const Prefab prefab = loadPrefab(exported({"--layout", "classic"}), Tool::VrcFury);
    const Path take = folder.write("jaw.csv", "time,jawOpen\n0,1\n0.02,0.99\n0.04,1\n");
    FakeVrchat vrchat;
    Program app("facewire-cli",
                {"run", "--local-only", "--config", utf8(config), "--osc", vrchat.address(),
                 "--set", "actions.port=0", "--osc-listen", std::to_string(freePort()),
                 "--listen-port", std::to_string(freePort()), "--play", utf8(take), "--loop"});
    Room room(prefab);
    const auto jawReaches = [&](float low, float high) {
        return eventually([&] {
            for (const auto& [name, parameter] : prefab.parameters) {
                if (const std::optional<double> number = vrchat.parameter(name)) {
                    room.wearer.receive(name, asDeclared(parameter, *number));
                }
            }
            room.run(0.1);
            const float jaw = room.viewer.blendshape("Body", "jawOpen");
            return jaw >= low && jaw <= high;
        });
    };
    EXPECT_TRUE(jawReaches(0.98F, 1)) << app.errorsSoFar();
    app.stop();
    EXPECT_TRUE(jawReaches(0, 0));
}

constexpr const char* kModel = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
    "nodes": [{"name": "顔: 1", "mesh": 0}, {"name": "Hair", "mesh": 1}],
    "meshes": [{"primitives": [{"attributes": {}, "targets": [{}, {}]}],
                "extras": {"targetNames": ["Eye_Blink_L", "BS_JawOpen"]}},
               {"primitives": [{"attributes": {}}]}]})";

float jawShownOn(const Project& project, const std::string& mesh, const std::string& name) {
    Avatar avatar(loadPrefab(project, Tool::ModularAvatar));
    avatar.receive("Facewire/Active", true);
    avatar.receive("Facewire/Precise", true);
    avatar.receive("Facewire/Shape/jawOpen", 0.5F);
    avatar.run(1);
    return avatar.blendshape(mesh, name);
}

TEST_F(WholeChain, ExportFitsTheModelOrTheNamedMeshes) {
    const std::string model = utf8(folder.write("model.gltf", kModel));
    EXPECT_NEAR(jawShownOn(exported({"--model", model}), "顔: 1", "BS_JawOpen"), 0.5, 1e-3);
    EXPECT_THAT(result.out, HasSubstr("Mesh \"顔: 1\": found 2 of 52 shapes"));
    EXPECT_THAT(result.out, HasSubstr("eyeBlinkRight, eyeLookDownLeft"));

    const Project named =
        exported({"--layout", "classic", "--set", "avatar.model=" + model, "--mesh", "Face",
                  "--mesh", "Head/Teeth; upper", "--naming", "snake"});
    EXPECT_NEAR(jawShownOn(named, "Head/Teeth; upper", "Jaw_Open"), 0.5, 1e-3);
}

TEST_F(WholeChain, ExportRefusesBadModelsAndWritesNothing) {
    const std::string model = kModel;
    const auto file = [&](const std::string& content) {
        return utf8(folder.write("model.gltf", content));
    };
    expectRefusal({"--model", file(model), "--mesh", "Hair"}, "Choose among 顔: 1");
    expectRefusal({"--model", file(model.substr(0, 90))}, "model.gltf");
    simulator::File faceless{"model", model, ""};
    replaceIn(faceless, R"("Eye_Blink_L", "BS_JawOpen")", R"("x", "y")");
    expectRefusal({"--model", file(faceless.content)}, "no face-tracking shapes");
    expectRefusal({"--naming", "klingon"}, "Choose one of arkit");
    EXPECT_THAT(cli({"export"}).err, HasSubstr("-o FILE"));
}

TEST_F(WholeChain, ExportMovesTheCachedConfigOnlyWhenAsked) {
    const Path cached =
        folder.write("AppData/LocalLow/VRChat/VRChat/OSC/usr_1/Avatars/avtr_1.json",
                     R"({"name": "Mine", "parameters": [{"name": "Facewire/Active"}]})");
    const auto outputOf = [&](const std::string& option) {
        const Arguments arguments{"export", "--config", utf8(config), option};
        return Program("facewire-cli", arguments, {"HOME=" + utf8(folder.path())}).wait().out;
    };
    EXPECT_THAT(outputOf("--output=" + utf8(package)), HasSubstr("--reset-osc-config"));
    EXPECT_TRUE(std::filesystem::exists(cached));
    EXPECT_THAT(outputOf("--reset-osc-config"), HasSubstr("config of \"Mine\""));
    EXPECT_FALSE(std::filesystem::exists(cached));
}

}  // namespace
}  // namespace facewire::test
