#include <fstream>

#include "core/avatar/exported_files.h"
#include "core/avatar/fitting/recipe_fit.h"
#include "core/avatar/passes.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/expressions/expression_edits.h"
#include "core/face/layouts/encoder.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"
#include "core/face/response_curve.h"
#include "core/live/in/takes/take_reader.h"
#include "core/live/motion/library/motion_file.h"
#include "core/live/out/vrchat/avatar_profiles.h"
#include "core/live/pipeline/render.h"
#include "core/settings/actions/hotkeys.h"
#include "core/settings/actions/menu_commands.h"
#include "core/settings/actions/osc_action.h"
#include "core/settings/actions/parameter_change.h"
#include "core/settings/storage/backup.h"
#include "core/settings/storage/portable_avatar.h"
#include "core/settings/storage/shared_avatar.h"
#include "tests/fuzz/targets.h"
#include "tests/harness/fake_phone.h"
#include "tests/support/faces.h"
#include "tests/support/made_face.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

// Not through an atomic write, whose wait for the disk would slow the fuzzer.
Path asFile(const Path& path, std::string_view content) {
    std::ofstream(path, std::ios::binary) << content;
    return path;
}

Path asFile(std::string_view content) {
    static const TempDir dir;
    return asFile(dir / "input", content);
}

std::string stored(const char* name) {
    return readFile(sourceDir() / "tests" / "reliability" / "stored" / name);
}

void checkRendering(const Take& take, const Setup& setup) {
    for (const TakeRow& row : rendered(take, setup, 10)) {
        requireInRange(row.frame.face);
    }
}

void readsTake(std::string_view input) {
    static const Setup setup = setupWith();
    const Take take = readTake(asFile(input));
    for (const TakeRow& row : take) {
        requireInRange(row.frame.face);
    }
    if (take.back().time - take.front().time < 0.5) {
        checkRendering(take, setup);
    }
}

void checkRecipe(const Recipe& recipe) {
    Face face;
    face.weights.fill(0.6F);
    const Weights values = recipe.valuesFor(face.weights);
    requireInRange({values});
    requireInRange({recipe.faceBehind(values)});
    if (intsFor(recipe, DecoderForm::PoseLookup) > kIntCount ||
        parseRecipe(formatRecipe(recipe), "it") != recipe) {
        throw std::logic_error("a recipe cannot be exported as it was read");
    }
}

void readsModel(std::string_view input) {
    if (const std::optional<Recipe> recipe = planAvatar(studyModel(asFile(input)), "").recipe) {
        checkRecipe(*recipe);
    }
}

void readsChoices(std::string_view input) {
    static const ModelStudy study = studyModel(
        Model{"", {{"Body", {"blink_L", "blink_R", "あ", "う", "にやり", "tongueOut"}}}});
    checkRecipe(
        planAvatar(study, "", RecipeUnless::FullSet, parseChoices(std::string(input))).moves());
}

void readsRecipe(std::string_view input) {
    checkRecipe(parseRecipe(input, "it"));
}

// Coarse, so that the fuzzer is quick.
TestModel smallFace() {
    TestModel model = madeFace(14);
    removeShapes(model, {"breast_size", "face_joy", "blush", "ears_down_L", "ears_down_R",
                         "vrc.v_e", "vrc.v_oh", "え", "お"});
    model[0].points.resize(14 * 14 + 100);
    return model;
}

constexpr const char* kVrm =
    R"({"asset": {"version": "2.0"}, "nodes": [{"name": "Face", "mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}]}]}],
    "accessors": [{"bufferView": 0, "componentType": 5120, "normalized": true, "count": 2, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 8, "byteStride": 4}], "buffers": [{"uri": "data:;base64,AAAAeH8AgXg="}],
    "extensions": {"VRM": {"blendShapeMaster": {"blendShapeGroups": [{"presetName": "a", "binds": [{"mesh": 0, "index": 0, "weight": 50}]}]}},
    "VRMC_vrm": {"expressions": {"custom": {"jawOpen": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]}}}}}})";

void readsLayout(std::string_view input) {
    const Layout layout = parseLayout(input, "it");
    requireInRange(
        {decode(layout, Encoder(layout).nearest(faceWith({{shape::JawOpen, 0.5}}).weights))});
}

void readsExpressionEdits(std::string_view input) {
    const std::string text = formatExpressionEdits(parseExpressionEdits(std::string(input)));
    if (formatExpressionEdits(parseExpressionEdits(text)) != text) {
        throw std::logic_error("edited expressions are not read as they were written");
    }
}

void readsMotion(std::string_view input) {
    const Motion motion = parseMotion(input, "it");
    requireInRange(motion.at(motion.duration / 3));
    requireInRange(motion.at(motion.duration));
}

// Any settings that are accepted must also give a sound face.
void readsSettings(std::string_view input) {
    static const Setup stock = setupWith();
    static const Take take = makeTake(0.8, 30, [](double time) {
        return FaceFrame{faceWith({{shape::JawOpen, time}, {shape::EyeBlinkLeft, 1 - time}}),
                         time < 0.2 || time > 0.6};
    });
    const TempDir dir;
    asFile(dir / "settings.json", input);
    Configuration configuration(dir.path());
    const bool isSound = configuration.takeWarnings().empty();
    checkRendering(take, {configuration.settings(), stock.layout, stock.motions});
    if (configuration.faultyFiles().empty()) {
        configuration.apply({{key::kBlinkIdleBpm.is(9)}, {key::kSmoothingEyes}});
        configuration.save();
        const Configuration saved(dir.path());
        if (saved.valuesOfProfile(kDefaultProfile) !=
            configuration.valuesOfProfile(kDefaultProfile)) {
            throw std::logic_error("a save changed other settings than it should");
        }
    }
    if (!isSound) {
        throw UserError(Phrase::tr("Warned."), Phrase());
    }
}

void readsBackup(std::string_view input) {
    const TempDir dir;
    Configuration configuration(dir / "config");
    restoreBackup(configuration, asFile(input));
    if (std::distance(std::filesystem::directory_iterator(dir.path()), {}) > 1) {
        throw std::logic_error("a backup wrote outside the configuration folder");
    }
}

void readsProfile(std::string_view input) {
    const TempDir dir;
    Configuration configuration(dir / "config");
    Warnings warnings;
    configuration.set("profile", addSharedAvatar(configuration, asFile(input), 0, warnings));
    if (std::distance(std::filesystem::directory_iterator(dir.path()), {}) != 1) {
        throw std::logic_error("a profile wrote outside the configuration folder");
    }
}

void readsAvatarPairs(std::string_view input) {
    const TempDir dir;
    asFile(dir / "avatars.json", input);
    Configuration configuration(dir.path());
    const Warnings warnings = configuration.takeWarnings();
    AvatarProfiles().follow("avtr_1", "Fox", configuration);
    if (!warnings.empty()) {
        throw UserError(Phrase::tr("Warned."), Phrase());
    }
}

void readsPortableAvatar(std::string_view input) {
    Warnings warnings;
    const std::string text = formatPortableAvatar(parsePortableAvatar(input, "input", warnings));
    if (formatPortableAvatar(parsePortableAvatar(text, "input", warnings)) != text) {
        throw std::logic_error("an avatar's data is not read as it was written");
    }
}

void readsOwnPackage(std::string_view input) {
    readsPortableAvatar(exportedDataIn(asFile(input)).value_or(""));
}

void readsExports(std::string_view input) {
    const AvatarExports exports = parseExports(std::string(input));
    if (parseExports(formatExports(exports)) != exports) {
        throw std::logic_error("exports are not read as they were written");
    }
}

void readsCurve(std::string_view input) {
    const ResponseCurve curve = parseCurve(input);
    requireInRange(faceWith({{0, curve.at(0)}, {1, curve.at(0.3)}, {2, curve.at(1)}}));
    if (parseCurve(formatCurve(curve)) != curve) {
        throw std::logic_error("a curve is not read as it was written");
    }
}

void readsHotkeys(std::string_view input) {
    if (const std::vector<Hotkey> hotkeys = parseHotkeys(input);
        parseHotkeys(formatHotkeys(hotkeys)) != hotkeys) {
        throw std::logic_error("hotkeys are not read as they were written");
    }
}

void readsAction(std::string_view input) {
    actionInMessage(input, 0, "");
    expressionHeldBy(input);
    if (expressionHeldBy(holdParameter(input)) != nameInMenu(input)) {
        throw std::logic_error("an expression's parameter names another");
    }
    parseAction(input);
}

void readsParameterChange(std::string_view input) {
    parseParameterChange(input);
}

FuzzTarget fileTarget(std::string name, void (*read)(std::string_view),
                      std::vector<std::string> seeds) {
    const auto accepts = [read](std::string_view input) {
        try {
            read(input);
            return true;
        } catch (const UserError&) {
            return false;
        }
    };
    return {std::move(name), accepts, std::move(seeds)};
}

std::string liveLinkTake() {
    std::string header = "Timecode,BlendShapeCount,EyeBlinkLeft";
    std::string row = "10:00:00:01.5,61,0.5";
    for (int column = 1; column < 61; ++column) {
        header += column == 51 ? ",TongueOut" : ",x";
        row += ",.1";
    }
    return header + "\n" + row + "\n10:00:00:02.5,0\n";
}

// Short, so that the fuzzer is quick. Without an id, so that changed tables are still accepted.
std::string smallestLayout() {
    const std::string table = R"({"shapes":["jawOpen"],"poses":[)" +
                              joined(std::vector<std::string>(kPoseCount - 1, "[0]"), ",") +
                              ",[0.5]]}";
    return R"({"version":1,"parameters":[)" + joined(std::vector(kIntCount, table), ",") + "]}";
}

}  // namespace

std::vector<FuzzTarget> fileTargets() {
    const TestModel model{{"Armature"},
                          {"Hips", TestNode::Kind::WeightedBone, {}, 0},
                          {"Body", TestNode::Kind::Mesh, {"blendShape1.jawOpen", "Eye_Blink_L"}}};
    const Recipe recipe =
        recipeFor({"", {{"Body", {"blink", "wink", "あ", "う", "お", "MouthPress"}}}});
    return {
        fileTarget("takes", readsTake,
                   {"time;jawOpen;headYaw;tracked;speaking\r\n0;0,5;\"3\";1;0\r\n0,1;1;-4;0;1\r\n",
                    stored("take.csv"), std::string("\xff\xfet\0i\0m\0e\0\n\0001\0", 14),
                    liveLinkTake(), iFacialMocapText({})}),
        fileTarget("models", readsModel,
                   {binaryFbx(model, 7400), binaryFbx(model, 7500), asciiFbx(model), glb(model),
                    glb(model, TargetNames::OnPrimitives), kVrm}),
        fileTarget("faces", readsModel, {binaryFbx(smallFace(), 7400), glb(smallFace())}),
        fileTarget(
            "choices", readsChoices,
            {R"({"blink": ["あ"], "winkLeft": [], "smile": ["にやり", "う"], "extras": ["tongueOut"]})"}),
        fileTarget("curves", readsCurve, {"0:0 0.25:0.6 1:1", "0,5:1e-3; .75:1"}),
        fileTarget("hotkeys", readsHotkeys, {"F9=recentre | ctrl+alt+1 = hold/emote/smile"}),
        fileTarget("actions", readsAction, {"pretend-lost/on", "hold/shape/照れ_2"}),
        fileTarget("trigger_parameters", readsParameterChange, {"Outfit=3", "Ears"}),
        fileTarget("recipes", readsRecipe, {formatRecipe(recipe)}),
        fileTarget(
            "edited_expressions", readsExpressionEdits,
            {R"({"made": {"shy": {"blush": 0.5}}, "titles": {"joy": "喜び"}, "deleted": ["fun"]})"}),
        fileTarget(
            "layouts", readsLayout,
            {smallestLayout(), formatLayout(classicLayout()),
             formatLayout(withExpressions(classicLayout(), {{"joy", {{"Body", "face_joy"}}}})),
             formatLayout(
                 withNativeMapping(classicLayout(), {101, 100, 99, true, {{0, {20, 21}}}})),
             formatLayout(fitRecipeLayout(recipe, DecoderForm::States))}),
        fileTarget("backups", readsBackup,
                   {R"({"files": 2, "format": "facewire-backup", "version": 1}
                       {"file": "settings.json", "text": "{}"}
                       {"file": "exports/a.unitypackage", "base64": "AAE="})"}),
        fileTarget("profiles", readsProfile,
                   {stored("0.3/shared-avatar.json"),
                    R"({"format": "facewire-profile", "version": 1, "name": "mia", "layouts": {},
                        "settings": {"blink.idle_bpm": 9}, "motions": {"emote/a.csv": "time\n0\n1"}})"}),
        fileTarget("avatar_pairs", readsAvatarPairs, {stored("config/avatars.json")}),
        fileTarget(
            "portable_avatars", readsPortableAvatar,
            {R"({"format": "facewire-export", "name": "Mia", "unityName": "Mia", "export": "1a",
                        "head": true, "layout": "classic", "settings": {"strength.mouth": 2}})"}),
        fileTarget("own_packages", readsOwnPackage, {stored("0.3/mia.unitypackage")}),
        fileTarget(
            "export_lists", readsExports,
            {"2026-01-02T03:04:05Z 1a 2b 3c head | 2026-02-03T04:05:06Z 2b 2b 3c quest earlier"}),
        fileTarget("motions", readsMotion,
                   {stored("config/profiles/mia/motions/emote/hello--LEFTY.json"),
                    R"({"keys": [{"time": 1, "jawOpen": 1}], "extras": {"blush": 0.5}})"}),
        fileTarget(
            "settings", readsSettings,
            {R"({"version": 1, "blink": {"mode": "always", "close": 0.02, "min_interval": 0.2, "idle_bpm": 80, "sync_hold": 0},
                        "blend": {"method": "dead", "duration": 0.05, "min_half_life": 1}, "smoothing.eyes": 1, "idle.scene": "reading",
                        "calibration.jawOpen": {"rest": 1, "peak": 0}, "shape.jawOpen.dead_zone": 0.9, "shape.jawOpen.curve": "0:1 1:0", "trigger.smile.expression": "wink", "profile": "default"})"}),
    };
}

}  // namespace facewire::test
