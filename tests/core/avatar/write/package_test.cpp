#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/avatar/passes.h"
#include "core/base/json.h"
#include "core/live/out/vrchat/osc_config_cache.h"
#include "tests/audience/exported.h"
#include "tests/simulator/audit.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using namespace simulator;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::size_t kMegabyte = 1'000'000;

// Few shapes, since checking a file takes far longer than writing it.
ExportOptions smallExport(const std::string& layout) {
    ExportOptions options = defaultOptions(layout, true);
    MeshBinding mesh{"Body", {}};
    mesh.shapes[shape::EyeBlinkLeft] = {{"eyeBlinkLeft"}};
    mesh.shapes[shape::JawOpen] = {{"jawOpen"}};
    options.decoder.meshes = {mesh};
    return options;
}

class Export : public testing::Test {
protected:
    std::string bytesOf(const ExportOptions& options) {
        exportAvatar(options, {package}, layouts);
        return readFile(package);
    }
    std::string refusal(const ExportOptions& options, const ExportFiles& files) {
        return errorOf([&] { exportAvatar(options, files, layouts); });
    }

    const TempDir config;
    const TempDir out;
    const LayoutStore layouts{{config.path()}};
    const Path package = out / "顔.unitypackage";
};

TEST_F(Export, GivesTheSameBytesInUnderAMegabyte) {
    for (const char* layout : {"fine", "classic"}) {
        const std::string first = bytesOf(defaultOptions(layout, true));
        EXPECT_TRUE(first == bytesOf(defaultOptions(layout, true)));
        EXPECT_EQ(first.substr(4, 4), std::string(4, '\0')) << "gzip's date";
        EXPECT_EQ(first.substr(10, 12), "archtemp.tar");
    }
}

TEST_F(Export, KeepsEveryLayoutAndRemembersTheLast) {
    bytesOf(smallExport("fine"));
    bytesOf(smallExport("classic"));
    EXPECT_THAT(layouts.keptIds(),
                testing::UnorderedElementsAre("classic", defaultOptions("fine").layout.id));
    EXPECT_EQ(layouts.lastExported(), "classic");
}

TEST_F(Export, LeavesTheOldPackageWhenCancelledOrRefused) {
    const std::string before = bytesOf(smallExport("fine"));
    const ExportOptions classic = smallExport("classic");
    const auto cancelHalfWay = [](double done) {
        if (done > 0.5) {
            throw Cancelled();
        }
    };
    EXPECT_THROW(exportAvatar(classic, {package, out / "d.json"}, layouts, cancelHalfWay),
                 Cancelled);
    EXPECT_THAT(refusal(classic, {out / "none/a.unitypackage"}), HasSubstr("Cannot write"));
    EXPECT_THAT(refusal(classic, {package, out / "none/d.json"}), HasSubstr("Cannot write"));
    EXPECT_THAT(refusal(classic, {package, package}), HasSubstr("the same file"));

    ExportOptions bad = classic;
    bad.name = "../Up";
    EXPECT_THAT(refusal(bad, {package}), HasSubstr("folder's name"));
    bad = classic;
    bad.decoder.meshes[0].path = "Shift-JIS \x8a\xe7";
    EXPECT_THAT(refusal(bad, {package}), HasSubstr("not valid UTF-8"));
    bad.decoder.meshes.assign(kMaxExportedMeshes + 1, classic.decoder.meshes[0]);
    EXPECT_THAT(refusal(bad, {package}), HasSubstr("the limit is 64"));
    bad.decoder.meshes = {{"Body", {}}};
    EXPECT_THAT(refusal(bad, {package}), HasSubstr("no mesh with face shapes"));

    EXPECT_TRUE(readFile(package) == before);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(out.path()), {}), 1);
    EXPECT_THAT(layouts.keptIds(), ElementsAre(layouts.lastExported()));
}

TEST_F(Export, TakesMeshesAndNamingFromTheSettings) {
    AvatarSettings settings;
    settings.meshes = "Body; Armature/Teeth ;";
    settings.naming = "underscore";
    const std::vector<MeshBinding> meshes = exportOptions(settings, layouts).decoder.meshes;
    ASSERT_EQ(meshes.size(), 2U);
    EXPECT_EQ(meshes[1].path, "Armature/Teeth");
    EXPECT_EQ(meshes[1].nameOf(shape::EyeBlinkLeft), "eyeBlink_L");
    EXPECT_THAT(missingShapes(meshes), testing::IsEmpty());
    EXPECT_EQ(missingShapes(smallExport("fine").decoder.meshes).size(), 50U);

    EXPECT_THAT(errorOf([] { namedMeshes({"Body"}, "klingon"); }), HasSubstr("one of arkit"));
    EXPECT_THAT(errorOf([] { namedMeshes({"/Body"}, "arkit"); }), HasSubstr("below the avatar"));
}

TEST_F(Export, DescribesTheDecoderAsJson) {
    exportAvatar(defaultOptions("classic"), {package, out / "d.json"}, layouts);
    const Json json = readJsonFile(out / "d.json", 10 * kMegabyte);
    EXPECT_EQ(json["syncedBits"], 101);
    EXPECT_EQ(json["parameters"][0]["name"], "PerfectSyncValue0");

    const Json& layers = json["controllers"][0]["layers"];
    ASSERT_EQ(layers.size(), 2 + kShapeCount);
    const Json& layer = layers[2 + shape::EyeLookOutLeft];
    std::vector<std::string> states;
    for (const Json& state : layer["states"]) {
        states.push_back(state["name"]);
    }
    EXPECT_THAT(states, ElementsAre("Off", "0", "33", "66", "99"));
    EXPECT_EQ(layer["fromAnyState"].back(), Json::parse(R"({"target": "99", "fadeSeconds": 0.1,
        "conditions": [{"parameter": "PerfectSyncValue0", "test": "greater", "value": 191},
            {"parameter": "Facewire/Internal/Driving", "test": "equals", "value": 1}]})"));
}

TEST(Package, KeepsItsGuidsAcrossExportsAndReleases) {
    const std::string prefab = "/Facewire (Modular Avatar).prefab";
    const std::string guid = "84e0525c86798e0ba36a3c71cb3fa603";
    EXPECT_EQ(exportedProject(smallExport("fine")).guidOf(prefab), guid);
    ExportOptions options = smallExport("classic");
    EXPECT_EQ(exportedProject(options).guidOf(prefab), guid);

    const Project first = exportedProject(options);
    options.name = "ミク";
    for (const auto& [other, file] : exportedProject(options).files) {
        EXPECT_FALSE(first.files.contains(other));
        EXPECT_THAT(file.path, testing::StartsWith("Assets/Facewire ミク"));
    }
}

TEST(Package, ResolvesEveryReference) {
    EXPECT_NO_THROW(checkReferences(exportedProject(defaultOptions("fine", true))));
    EXPECT_NO_THROW(checkReferences(exportedProject(defaultOptions("classic"))));
}

TEST(Package, FailsTheChecksWhenDamaged) {
    const Project sound = exportedProject(smallExport("fine"));
    const auto damaged = [&](const char* file, const char* from, const char* to) {
        Project project = sound;
        replaceIn(project.file(file), from, to);
        return project;
    };
    Project withoutClip = sound;
    withoutClip.files.erase(sound.guidOf("/jawOpen.anim"));
    EXPECT_THROW(checkReferences(withoutClip), Fault);
    EXPECT_THROW(checkReferences(damaged("FX 1.controller", "&1000000002", "&7")), Fault);
    EXPECT_THROW(checkReferences(damaged("/jawOpen.anim", "2073732236", "1")), Fault);

    const auto wear = [](const Project& project, Tool tool) { Avatar(loadPrefab(project, tool)); };
    EXPECT_NO_THROW(wear(sound, Tool::VrcFury));
    EXPECT_THROW(wear(damaged("(VRCFury).prefab", "'*'", "x"), Tool::VrcFury), Fault);
    EXPECT_THROW(wear(damaged("FX 1.controller", "m_Type: 4", "m_Type: 3"), Tool::VrcFury), Fault);
    EXPECT_THROW(wear(damaged("Avatar).prefab", "pathMode: 1", "pathMode: 0"), Tool::ModularAvatar),
                 Fault);

    EXPECT_THAT(
        compareFields(damaged("FX 1.controller", "m_EventTreshold", "m_EventThreshold"), sound),
        ElementsAre("adds AnimatorStateTransition.m_Conditions.m_EventThreshold",
                    "lacks AnimatorStateTransition.m_Conditions.m_EventTreshold"));
}

TEST(Package, HasTheFieldsThatUnityWrites) {
    Path folder;
    for (const std::string& name : listedSamples("unity/")) {
        folder = sample(name).parent_path();
    }
    const Project samples = importFolder(folder);
    // The samples are older than SDK 3.10.6, and their VRCFury prefab has no menu.
    const std::string sdk = "adds 67cc4cb7839cd3741b63733d5adf0442:-1506855854.parameters.";
    const std::string modular = "adds 71a96d4ea0c344f39e277d82035bf9bd:11500000.parameters.";
    const std::string fury =
        "no sample of d9e94e501a2d4c95bff3d5601013d923:11500000.references.RefIds.data.menus";
    for (const char* layout : {"fine", "classic"}) {
        EXPECT_THAT(
            compareFields(exportedProject(smallExport(layout)), samples),
            testing::UnorderedElementsAre(sdk + "bitWidth", sdk + "flippedRepresentation",
                                          sdk + "useCustomLerpDuration", sdk + "customLerpDuration",
                                          modular + "bitWidth", modular + "representation",
                                          modular + "useCustomLerpDuration",
                                          modular + "customLerpDuration", fury, fury + ".menu"));
    }
}

TEST(Package, DeclaresTheSameParametersInBothPrefabs) {
    for (const char* layout : {"fine", "classic"}) {
        const ExportOptions options = smallExport(layout);
        const Project project = exportedProject(options);
        const Prefab prefab = loadPrefab(project, Tool::ModularAvatar);
        EXPECT_TRUE(prefab.parameters == loadPrefab(project, Tool::VrcFury).parameters);
        EXPECT_EQ(prefab.syncedBits(), options.layout.form == DecoderForm::States ? 125 : 127);
        for (const PoseTable& table : options.layout.tables) {
            EXPECT_EQ(prefab.parameters.at(table.parameter),
                      (ExpressionParameter{Type::Int, true, false, 0, 8, false}));
        }
        for (const auto& [name, parameter] : prefab.parameters) {
            const std::set<std::string> switches{"Enabled", "LipSync",  "InStations",
                                                 "EyesOff", "MouthOff", "Hybrid"};
            EXPECT_EQ(parameter.saved, switches.contains(name.substr(name.find('/') + 1)));
        }
    }
    EXPECT_EQ(exportedSyncedBits(kIntCount, DecoderForm::PoseLookup, true), 127);
    EXPECT_EQ(exportedSyncedBits(kIntCount, DecoderForm::PoseLookup, false), 103);
    EXPECT_EQ(exportedSyncedBits(kIntCount, DecoderForm::States, false), 101);
}

TEST(Package, KeepsAnyNameAsText) {
    const std::vector<std::string> names{
        "まばたき 左", "a: b",   "\"quoted\"", "it's #1",    "null",  "~",   "- x",          "{0}",
        " padded ",    "back\\", "😀",          "two\nlines", "*star", "007", "\n--- !u!1 &1"};
    ExportOptions options = smallExport("fine");
    options.decoder.meshes.clear();
    for (const std::string& name : names) {
        MeshBinding& mesh = options.decoder.meshes.emplace_back(MeshBinding{name, {}});
        mesh.shapes[shape::JawOpen] = {{name}, {name + "2"}};
    }
    options.decoder.meshes.push_back(options.decoder.meshes.front());
    const Project project = exportedProject(options);
    checkReferences(project);

    Avatar avatar(loadPrefab(project, Tool::VrcFury));
    avatar.receive("Facewire/Active", true);
    avatar.receive("Facewire/Precise", true);
    avatar.receive("Facewire/Shape/jawOpen", 0.6F);
    avatar.run(1);
    for (const std::string& name : names) {
        EXPECT_NEAR(avatar.blendshape(name, name), 0.6, 1e-3) << name;
        EXPECT_NEAR(avatar.blendshape(name, name + "2"), 0.6, 1e-3) << name;
    }
}

constexpr const char* kOsc = "AppData/LocalLow/VRChat/VRChat/OSC/usr_1/Avatars/";
constexpr const char* kProton = "steamapps/compatdata/438100/pfx/drive_c/users/steamuser/";
constexpr const char* kFacewireConfig =
    "\xef\xbb\xbf{\"name\": \"ミク\",\r\n\"parameters\": [{\"name\": \"Facewire/Active\"}]}";

TEST(OscConfigCache, FindsFacewireAvatarsOnWindowsAndInSteamLibraries) {
    const TempDir home;
    const std::string osc = kOsc;
    home.write(osc + "avtr_a.json", kFacewireConfig);
    home.write(osc + "avtr_other.json", R"({"name": "Facewire fan", "parameters": []})");
    home.write(osc + "avtr_empty.json", "");
    home.write("my games/" + (kProton + osc) + "avtr_b.json", kFacewireConfig);
    home.write(".local/share/Steam/" + (kProton + osc) + "avtr_c.json", "[\"Facewire/Active\"");
    home.write(".local/share/Steam/steamapps/libraryfolders.vdf",
               "\"libraryfolders\"\n{\n\t\"0\"\n\t{\n\t\t\"path\"\t\t\"" + utf8(home / "my games") +
                   "\"\n\t}\n}\n");
    createFolders(home / ".steam");
    std::filesystem::create_directory_symlink(home / ".local/share/Steam", home / ".steam/steam");

    std::vector<std::string> found;
    for (const CachedOscConfig& config : findFacewireOscConfigs(home.path())) {
        found.push_back(config.avatarId + " " + config.avatarName);
    }
    EXPECT_THAT(found, ElementsAre("avtr_c avtr_c", "avtr_a ミク", "avtr_b ミク"));
    EXPECT_EQ(findOscConfigsOf(home.path(), "avtr_empty").size(), 1U);
    EXPECT_TRUE(findOscConfigsOf(home.path(), "avtr").empty());
    EXPECT_TRUE(findOscFolders(home / "nobody").empty());
}

TEST(OscConfigCache, MovesFilesAsideWithoutLosingAny) {
    const TempDir home;
    std::vector<Path> aside;
    for (const char* content : {"first", "second"}) {
        home.write(kOsc + std::string("avtr_a.json"), content);
        const CachedOscConfig config = findOscConfigsOf(home.path(), "avtr_a").at(0);
        aside.push_back(moveAside(config));
        EXPECT_TRUE(findOscConfigFiles(home.path()).empty());
        EXPECT_THAT(errorOf([&] { moveAside(config); }), HasSubstr("Reset Config"));
    }
    EXPECT_EQ(readFile(aside[0]), "first");
    EXPECT_EQ(readFile(aside[1]), "second");
}

}  // namespace
}  // namespace facewire::test
