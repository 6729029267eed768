// From a model file, through the real program, to the simulated avatar.
#include <set>

#include <gmock/gmock.h>

#include "tests/audience/exported.h"
#include "tests/harness/action_drill.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/program.h"
#include "tests/harness/waiting.h"
#include "tests/simulator/audit.h"
#include "tests/support/faces.h"
#include "tests/support/made_face.h"
#include "tests/support/paths.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using namespace shape;
using namespace simulator;
using testing::HasSubstr;

class OwnedAvatar : public testing::Test {
protected:
    void exportWith(Arguments arguments) {
        arguments.insert(arguments.begin(), {"export", "-o", utf8(package)});
        result = runCli(config, arguments);
        ASSERT_EQ(result.exitCode, 0) << result.err;
        wear(package);
    }

    void exportModel(const TestModel& model, Arguments arguments = {}) {
        arguments.insert(arguments.end(),
                         {"--model", utf8(folder.write("mia.fbx", binaryFbx(model, 7400)))});
        exportWith(arguments);
    }

    // VRChat tells of the avatar's parameters, and nothing else says which recipe it has.
    void wear(const Path& file) {
        const Project project = importPackage(file);
        checkReferences(project);
        prefab = loadPrefab(project, Tool::ModularAvatar);
        room.emplace(prefab);
        query.avatar = {"avtr_" + utf8(file.stem()), "Mia", std::vector<AvatarInput>(), false};
        for (const auto& [name, parameter] : prefab.parameters) {
            using Input = AvatarInput::Type;
            query.avatar.inputs->push_back(inputNamed(name, parameter.type == Type::Int ? Input::Int
                                                            : parameter.type == Type::Bool
                                                                ? Input::Bool
                                                                : Input::Float));
        }
    }

    void start(const Arguments& more = {}, const std::string& layout = "fine") {
        folder.write(kVrchatFolder + "output_log_1.txt", query.logLine());
        Arguments all{"run",           "--local-only",
                      "--config",      utf8(config),
                      "--listen-port", std::to_string(port),
                      "--osc",         vrchat.address(),
                      "--set",         "actions.port=0",
                      "--osc-listen",  std::to_string(oscPort),
                      "--layout",      layout,
                      "--set",         "idle.enabled=false"};
        all.insert(all.end(), more.begin(), more.end());
        app.emplace("facewire-cli", all, Arguments{"FACEWIRE_VRCHAT_HOME=" + utf8(folder.path())});
    }

    void deliver(double seconds) {
        for (const auto& [name, parameter] : prefab.parameters) {
            if (const std::optional<double> number = vrchat.parameter(name)) {
                room.value().wearer.receive(name, asDeclared(parameter, *number));
            }
        }
        room.value().run(seconds);
    }

    // Whether the wearer and another player both come to see these weights while the phone sends.
    // The encoder may stay on a pose that is 0.02 worse than the best.
    bool shows(std::initializer_list<std::pair<std::size_t, float>> pose,
               const ShapeWeights& expected, float within = 0.025F) {
        return eventually([&] {
            phone.show(faceWith(pose));
            deliver(0.05);
            return std::ranges::all_of(expected, [&](const auto& entry) {
                return std::abs(room.value().wearer.blendshape("Body", entry.first) -
                                entry.second) <= within &&
                       std::abs(room.value().viewer.blendshape("Body", entry.first) -
                                entry.second) <= within;
            });
        });
    }

    // As VRChat tells of a control of the exported menu.
    void toggle(const std::string& path, bool on) {
        vrchat.send(oscPort, "/avatar/parameters/" + prefab.toggles.at("Facewire/" + path), on);
    }
    void push(const std::string& path) {
        const auto& [parameter, value] = prefab.buttons.at("Facewire/" + path);
        for (const int number : {value, 0}) {
            vrchat.send(oscPort, "/avatar/parameters/" + parameter, number);
        }
    }

    Path recipeFile() const {
        return std::filesystem::directory_iterator(config / "recipes")->path();
    }

    const TempDir folder;
    const Path config = folder / "config";
    const Path package = folder / "face.unitypackage";
    Program::Result result{};
    Prefab prefab;
    std::optional<Room> room;
    FakeVrchat vrchat;
    FakeOscQuery query{vrchat.port(), plainAvatar()};
    const int port = freePort();
    const int oscPort = freePort();
    FakePhone phone{port};
    std::optional<Program> app;
};

TEST_F(OwnedAvatar, EachActionComesFromItsMenuWhichCostsNoBits) {
    exportWith({"--head"});
    EXPECT_EQ(prefab.syncedBits(), 12 * 8 + 3 * 8 + 7);
    ActionDrill::prepare(config);
    start();
    const std::map<std::string, std::string> buttons{
        {"pause", "More/Pause"},
        {"resume", "More/Resume"},
        {"recentre", "Recentre"},
        {"calibrate", "Calibrate"},
        {"play/emote/pout", "Expressions/Play Once/Pout"},
        {"pretend-lost", "More/Pretend tracking is lost"},
        {"eyes-open", "More/Keep eyes open"},
        {"scene/reading", "More/Scene/Reading"}};
    const auto ask = [&](const std::string& action) {
        if (buttons.contains(action)) {
            push(buttons.at(action));
        } else {
            toggle("Expressions/Pout", action.starts_with("hold/"));
        }
    };
    EXPECT_EQ((ActionDrill{phone, vrchat, ask}.run()), "");
}

TEST_F(OwnedAvatar, ItsMenuSwitchesTheMouthTheEyesAndHybridLipSync) {
    exportModel(madeFace());
    start({"--set", "output.lip_sync=tracking"});
    const auto face = {std::pair<std::size_t, float>{JawOpen, 1},
                       {MouthSmileLeft, 1},
                       {MouthSmileRight, 1},
                       {EyeWideLeft, 1},
                       {EyeWideRight, 1}};
    const auto visemesPlay = [&] { return !room->viewer.isAnimated("Mouth"); };
    ASSERT_TRUE(shows(face, {{"あ", 0.7}, {"eye_wide", 1}}, 0.31));
    toggle("More/Mouth Off", true);
    EXPECT_TRUE(shows(face, {{"あ", 0}, {"mouth_smile", 0}, {"eye_wide", 1}}));
    EXPECT_TRUE(visemesPlay());
    toggle("More/Mouth Off", false);
    toggle("More/Eyes Off", true);
    toggle("More/Hybrid Lip Sync", true);
    EXPECT_TRUE(shows(face, {{"あ", 1}, {"eye_wide", 0}}, 0.2));
    EXPECT_FALSE(visemesPlay());
    EXPECT_TRUE(eventually([&] {
        vrchat.send(oscPort, "/avatar/parameters/Voice", 0.5F);
        phone.show(faceWith(face));
        deliver(0.05);
        return visemesPlay() && room->viewer.blendshape("Body", "あ") < 0.02 &&
               room->viewer.blendshape("Body", "mouth_smile") > 0.8;
    }));
}

TEST_F(OwnedAvatar, ExpressionsShowItsExtraShapesToEveryoneWithinTheBits) {
    folder.write("config/profiles/default/motions/emote/shy.json",
                 R"({"keys": [{"time": 1, "mouthSmile": 1}], "extras": {"Blush": 1, "wings": 1}})");
    for (const char* layout : {"fine", "classic"}) {
        exportModel(madeFace(), {"--layout", layout, "--set",
                                 R"(avatar.choices={"extras": ["blush", "tears"]})"});
        EXPECT_THAT(result.out, HasSubstr("in expressions: \"blush\", \"tears\""));
        EXPECT_LE(prefab.syncedBits(), 64 + 8) << "with its own expressions";
        vrchat.forget();
        start({"--set", "trigger.tongue.expression=shape/tears"});
        EXPECT_TRUE(shows({{TongueOut, 1}}, {{"tears", 1}, {"blush", 0}})) << app->errorsSoFar();
        toggle("Expressions/Shy", true);
        EXPECT_TRUE(shows({{TongueOut, 1}}, {{"tears", 1}, {"blush", 1}, {"mouth_smile", 1}}, 0.1));
        toggle("Expressions/Shy", false);
        EXPECT_TRUE(shows({{JawOpen, 1}}, {{"tears", 0}, {"blush", 0}, {"あ", 1}}));
        toggle("Expressions/Blush", true);
        EXPECT_TRUE(shows({}, {{"blush", 1}, {"mouth_smile", 0}}));
        app.reset();
    }
}

TEST_F(OwnedAvatar, ThatIsNamedKeepsItsModelWhenMeshesAreNamedToo) {
    const std::vector<std::string> shapes{"あ", "う", "ウィンク", "ウィンク右"};
    exportModel({{"Face", TestNode::Kind::Mesh, shapes}, {"Mask", TestNode::Kind::Mesh, shapes}},
                {"--layout", "classic"});
    exportWith({"--avatar", "mia", "--mesh", "Mask"});
    EXPECT_THAT(result.out, HasSubstr("ウィンク右"));
    EXPECT_THAT(readFile(config / "profiles/mia/settings.json"),
                HasSubstr(R"("avatar.picked_meshes": "Mask")"));
    EXPECT_THAT(
        runCli(config, {"export", "-o", utf8(package), "--avatar", "mia", "--naming", "snake"}).err,
        HasSubstr("Leave out --naming"));
}

TEST_F(OwnedAvatar, IsKnownFromItsParametersAndShowsEachPart) {
    exportModel(madeFace(), {"--head"});
    EXPECT_THAT(result.out, HasSubstr("  wink: \"blink_L\", \"blink_R\"\n"));
    EXPECT_THAT(result.out,
                HasSubstr("Will not move, since no shape surely shows it: tongue, puffed cheeks."));
    EXPECT_THAT(result.out, HasSubstr("It takes " + std::to_string(prefab.syncedBits()) + " of"));
    EXPECT_LE(prefab.syncedBits(), 64 + 8) << "with its own expressions";
    ASSERT_EQ(
        runCli(config, {"export", "-o", utf8(folder / "later.unitypackage"), "--mesh", "Body"})
            .exitCode,
        0);
    start();

    EXPECT_TRUE(shows({{EyeBlinkLeft, 1}, {EyeBlinkRight, 1}, {EyeSquintLeft, 1}},
                      {{"blink_L", 1}, {"blink_R", 1}, {"eye_smile", 0}, {"blink", 0}}));
    EXPECT_EQ(vrchat.latest("/tracking/eye/EyesClosedAmount").value().numbers.at(0), 0);
    EXPECT_TRUE(
        shows({{EyeBlinkRight, 1}, {JawOpen, 1}}, {{"blink_L", 0}, {"blink_R", 1}, {"あ", 1}}));
    EXPECT_TRUE(shows(
        {{MouthSmileLeft, 1}, {MouthSmileRight, 1}, {BrowOuterUpLeft, 1}, {BrowOuterUpRight, 1}},
        {{"mouth_smile", 1}, {"brow_up", 1}}, 0.03F));
    EXPECT_TRUE(shows({}, {{"blink_R", 0}, {"あ", 0}, {"mouth_smile", 0}, {"brow_up", 0}}));
}

TEST_F(OwnedAvatar, FollowsEditsToItsRecipeLiveAndOutlivesAMistake) {
    exportModel(madeFace());
    start();
    ASSERT_TRUE(shows({{JawOpen, 1}}, {{"あ", 1}}));
    simulator::File recipe{"recipe", readFile(recipeFile()), ""};
    replaceIn(recipe, R"("does": "jaw", "strength": 1)", R"("does": "jaw", "strength": 0.5)");
    writeFileAtomically(recipeFile(), recipe.content);
    EXPECT_TRUE(shows({{JawOpen, 1}}, {{"あ", 0.5}}, 0.03F));

    writeFileAtomically(recipeFile(), recipe.content + "}");
    EXPECT_TRUE(eventually(
        [&] { return app.value().errorsSoFar().find("not valid JSON") != std::string::npos; }));
    EXPECT_TRUE(shows({{JawOpen, 1}, {EyeBlinkLeft, 1}}, {{"あ", 0.5}, {"blink_L", 1}}, 0.03F));
}

TEST_F(OwnedAvatar, WithNoLidsBlinksThroughVrchat) {
    exportModel({{"Armature"}, {"Body", TestNode::Kind::Mesh, {"あ"}}});
    EXPECT_THAT(result.out, HasSubstr("blink: VRChat's own lids"));
    start();
    for (const float lids : {1.F, 0.F}) {
        EXPECT_TRUE(
            shows({{EyeBlinkLeft, lids}, {EyeBlinkRight, lids}, {JawOpen, lids}}, {{"あ", lids}}));
        EXPECT_EQ(vrchat.latest("/tracking/eye/EyesClosedAmount").value().numbers.at(0), lids);
    }
}

TEST_F(OwnedAvatar, CanBeExportedFromASharedRecipeInTheClassicForm) {
    exportModel(madeFace());
    const Path shared = folder.write("shared.json", readFile(recipeFile()));
    std::filesystem::remove_all(config);
    exportWith({"--recipe", utf8(shared), "--layout", "classic"});
    start();
    EXPECT_TRUE(
        shows({{EyeBlinkLeft, 1}, {JawOpen, 1}}, {{"blink_L", 1}, {"blink_R", 0}, {"あ", 1}}));
}

TEST_F(OwnedAvatar, ComesBackFromItsPackageOnANewPcAndIsListedAsWorn) {
    exportModel(madeFace(), {"--layout", "classic"});
    std::filesystem::remove_all(config);
    start();
    ASSERT_TRUE(eventually(
        [&] { return app.value().errorsSoFar().find("needs layout") != std::string::npos; }));
    result = runCli(config, {"avatars", "--add", utf8(package)});
    ASSERT_EQ(result.out, "Added \"mia\".\n") << result.err;
    EXPECT_TRUE(shows({{JawOpen, 1}}, {{"あ", 1}}));
    EXPECT_TRUE(
        eventually([&] { return runCli(config, {"avatars"}).out.starts_with("mia (worn)\n"); }));

    ASSERT_EQ(runCli(config,
                     {"export", "--head", "--model", utf8(folder / "mia.fbx"), "-o", utf8(package)})
                  .exitCode,
              0);
    EXPECT_THAT(runCli(config, {"avatars"}).out, HasSubstr("The upload is out of date."));
    EXPECT_TRUE(eventually(
        [&] { return app.value().errorsSoFar().find("is out of date") != std::string::npos; }));
    EXPECT_TRUE(shows({{EyeBlinkLeft, 1}}, {{"あ", 0}, {"blink_L", 1}}));
}

TEST_F(OwnedAvatar, ThatListsNoParametersIsDrivenOnceTheUserNamesIt) {
    exportModel(madeFace(), {"--layout", "classic"});
    query.rawAvatarReply = "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n";
    const Path other =
        folder.write("ren.glb", glb({{"Armature"}, {"Face", TestNode::Kind::Mesh, {"あ"}}}));
    ASSERT_EQ(runCli(config, {"export", "--model", utf8(other), "-o", utf8(package)}).exitCode, 0);
    start({}, "auto");
    ASSERT_TRUE(eventually([&] { return isPresent(config / "avatars.json"); }));
    EXPECT_EQ(runCli(config, {"avatars", "--avatar", "Mia", "--wear"}).exitCode, 0);
    EXPECT_TRUE(shows({{JawOpen, 1}, {EyeBlinkLeft, 1}}, {{"あ", 1}, {"blink_L", 1}}));
}

TEST_F(OwnedAvatar, ThatIsDamagedLeavesNoFile) {
    TestModel model = madeFace();
    shapeOf(model, "blink").push_back({1'000'000, {1, 1, 1}});
    result = runCli(config, {"export", "-o", utf8(package), "--model",
                             utf8(folder.write("mia.fbx", asciiFbx(model)))});
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.err, HasSubstr("is damaged: a blendshape moves a vertex"));
    EXPECT_FALSE(std::filesystem::exists(package) || std::filesystem::exists(config / "recipes"));
}

TEST_F(OwnedAvatar, ThatIsRealFollowsARealTake) {
    exportWith({"--model", utf8(sample("avatars/himiko/FBX/hp220718FullMesh.fbx"))});
    start({"--play", utf8(sample("takes/a_range.csv")), "--loop"});
    std::set<std::pair<bool, std::string>> seen;
    const std::vector<std::string> wanted{"e_mabataki_L", "e_mabataki_R", "m_aa",
                                          "m_ou",         "m_niko",       "eb_up"};
    eventually(
        [&] {
            deliver(1. / 30);
            for (const bool isWearer : {true, false}) {
                for (const std::string& name : wanted) {
                    if ((isWearer ? room.value().wearer : room.value().viewer)
                            .blendshape("body_face", name) > 0.6) {
                        seen.emplace(isWearer, name);
                    }
                }
            }
            return seen.size() == 2 * wanted.size();
        },
        60);
    EXPECT_THAT(seen, testing::SizeIs(2 * wanted.size()));
}

// These two files never change: avatars were uploaded with them.
TEST_F(OwnedAvatar, ThatTheFirstReleaseExportedIsStillDriven) {
    start();
    for (const char* name : {"fine-with-head.unitypackage", "classic.unitypackage"}) {
        wear(sourceDir() / "tests/reliability/stored" / name);
        EXPECT_TRUE(shows({{EyeBlinkLeft, 1}, {JawOpen, 1}},
                          {{"eyeBlinkLeft", 1}, {"eyeBlinkRight", 0}, {"jawOpen", 1}}, 0.02F))
            << name;
        EXPECT_TRUE(shows({}, {{"eyeBlinkLeft", 0}, {"jawOpen", 0}})) << name;
    }
}

// In the folder that 0.2 left, the recipe's "aa" was edited to half its strength.
TEST_F(OwnedAvatar, ThatTheSecondReleaseExportedIsStillDriven) {
    const Path stored = sourceDir() / "tests/reliability/stored/0.2";
    std::filesystem::copy(stored / "exported", config, std::filesystem::copy_options::recursive);
    wear(stored / "face.unitypackage");
    start();
    EXPECT_TRUE(shows({{EyeBlinkLeft, 1}, {MouthSmileLeft, 1}, {MouthSmileRight, 1}},
                      {{"blink_L", 1}, {"blink_R", 0}, {"mouth_smile", 1}}));
    EXPECT_TRUE(shows({{JawOpen, 1}}, {{"vrc.v_aa", 0.5F}, {"blink_L", 0}, {"mouth_smile", 0}}));
}

}  // namespace
}  // namespace facewire::test
