#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "core/avatar/picture/dressing.h"
#include "core/avatar/picture/painter.h"
#include "core/avatar/read/project/shaders.h"
#include "core/workflows/open_avatar.h"
#include "tests/support/made_project.h"

namespace facewire::test {
namespace {

constexpr std::uint32_t kBehind = 0xff0000ff;
constexpr std::uint32_t kAllRed = 0xffff0000;
constexpr std::uint32_t kAllGreen = 0xff00ff00;
constexpr std::uint32_t kHalfMixed = 0xff80007f;

const std::string kStandard = "{fileID: 46, guid: 0000000000000000f000000000000000, type: 0}";
const std::string kOwnShader = referenceTo("Own.shader", 4800000);

std::string shaderWithGuid(const std::string& guid) {
    return "{fileID: 4800000, guid: " + guid + ", type: 3}";
}

const std::string kToonLit = shaderWithGuid("affc81f3d164d734d8f13053effb1c5c");
const std::string kStandardLite = shaderWithGuid("0b7113dea2069fc4e8943843eff19f70");
const std::string kLilToon = shaderWithGuid("df12117ecd77c31469c224178886498e");
const std::string kLilToonCutout = shaderWithGuid("85d6126cae43b6847aff4b13f4adb8ec");
const std::string kLilToonTransparent = shaderWithGuid("165365ab7100a044ca85fc8c33548a62");

// Each image is of one colour, which its name gives.
const std::map<std::string, std::uint32_t> kFlatImages{
    {"red.png", kAllRed},      {"green.png", kAllGreen},  {"half.png", 0x80ff0000},
    {"faint.png", 0x40ff0000}, {"black.png", 0xff000000}, {"white.png", 0xffffffff},
    {"clear.png", 0x00ff0000}};

picture::Image flatImage(const ImageSource& source, int /*longestSide*/) {
    return {1, 1, {kFlatImages.at(source.name)}};
}

// The light takes up to a sixth of each channel.
MATCHER_P(LooksLike, wanted, fmt::format("looks like {:x}", wanted)) {
    *result_listener << fmt::format("it is {:x}", arg);
    return std::ranges::all_of(std::array{0U, 8U, 16U}, [&](std::uint32_t shift) {
        return std::abs(static_cast<int>((arg >> shift) & 255U) -
                        static_cast<int>((wanted >> shift) & 255U)) < 44;
    });
}

struct MadeLook {
    std::string shader;
    std::map<std::string, std::string> textures{};
    std::vector<std::string> floats{};
    std::vector<std::string> colours{};
    std::string fields{};
};

class Materials : public testing::Test {
protected:
    Materials() {
        for (const auto& image : kFlatImages) {
            project.files[image.first] = "";
        }
        project.files["Mia.prefab"] = madePrefab(
            {{kBodyRenderer, "m_Materials.Array.data[0]", referenceTo("Skin.mat", 2100000)}});
    }

    void declareShader(const std::vector<std::string>& properties, const std::string& subShader) {
        std::string text = "Shader \"Own\" { Properties {\n// _Color (\"Gone\", Color)\n";
        for (const std::string& name : properties) {
            text += "[Enum(A, 0)] " + name + " (\"Its (label)\", Float) = 0\n";
        }
        project.files["Own.shader"] = text + "}\nSubShader {" + subShader + "}}";
    }

    void paintPointsGreen() {
        TestModel model = drawableFace(20);
        model[0].pointColour = {0, 1, 0};
        project.files["Mia.fbx"] = binaryFbx(model, 7400);
    }

    static std::string textOf(const MadeLook& look) {
        std::vector<std::string> textures;
        textures.reserve(look.textures.size());
        for (const auto& [name, file] : look.textures) {
            textures.push_back(name + ": {m_Texture: " + referenceTo(file, 2800000) + "}");
        }
        return unityFile(fmt::format(
            "--- !u!21 &2100000\nMaterial:\n  m_Name: Skin\n  m_Shader: {}\n  {}\n  "
            "m_SavedProperties:\n    m_TexEnvs: [{}]\n    m_Floats: [{}]\n    m_Colors: [{}]\n",
            look.shader, look.fields, fmt::join(textures, ", "), fmt::join(look.floats, ", "),
            fmt::join(look.colours, ", ")));
    }

    static std::uint32_t cheekOf(const Path& file) {
        const OpenedAvatar avatar = openAvatar(file, flatImage);
        return picture::Painter()
            .paint(avatar.puppet, {}, {.width = 32, .height = 32, .backdrop = {kBehind, kBehind}})
            .pixels.at(19 * 32 + 18);
    }

    std::uint32_t cheekWith(const MadeLook& look) {
        project.files["Skin.mat"] = textOf(look);
        return cheekOf(project.writeTo(folder));
    }

    TempDir folder;
    MadeProject project{drawableFace(20)};
};

const std::string kBlackColour = "_Color: {r: 0, g: 0, b: 0, a: 1}";

TEST_F(Materials, ValuesThatTheShaderDoesNotUseAreIgnored) {
    MadeLook look{kStandard, {{"_MainTex", "red.png"}}, {}, {kBlackColour}};
    EXPECT_THAT(cheekWith(look), LooksLike(0xff000000U));
    look = {kToonLit, {{"_MainTex", "faint.png"}}, {"_Mode: 2", "_DstBlend: 10"}, {kBlackColour}};
    EXPECT_THAT(cheekWith(look), LooksLike(kAllRed));
    declareShader({"_MainTex"}, "Pass { Tags {\"LightMode\"=\"ForwardAdd\"} Blend One One }");
    look.shader = kOwnShader;
    EXPECT_THAT(cheekWith(look), LooksLike(kAllRed));
}

TEST_F(Materials, StandardIsSolidCutOutOrBlendedByItsMode) {
    const auto cheek = [&](const char* image, const std::vector<std::string>& floats) {
        return cheekWith({kStandard, {{"_MainTex", image}}, floats});
    };
    EXPECT_THAT(cheek("clear.png", {"_Mode: 0"}), LooksLike(kAllRed));
    EXPECT_THAT(cheek("faint.png", {"_Mode: 1", "_Cutoff: 0.5"}), LooksLike(kBehind));
    EXPECT_THAT(cheek("faint.png", {"_Mode: 1", "_Cutoff: 0.1"}), LooksLike(kAllRed));
    EXPECT_THAT(cheek("half.png", {"_Mode: 2", "_SrcBlend: 5", "_DstBlend: 10"}),
                LooksLike(kHalfMixed));
    EXPECT_THAT(cheekWith({kStandard,
                           {},
                           {"_Mode: 3", "_SrcBlend: 1", "_DstBlend: 10"},
                           {"_Color: {r: 1, g: 0, b: 0, a: 0.5}"}}),
                LooksLike(kHalfMixed));
}

TEST_F(Materials, LilToonBlendsByItsShaderAndTakesItsMask) {
    const auto cheek = [&](const std::string& shader, const char* image, int maskMode) {
        return cheekWith({shader,
                          {{"_MainTex", image}, {"_AlphaMask", "black.png"}},
                          {fmt::format("_AlphaMaskMode: {}", maskMode)}});
    };
    EXPECT_THAT(cheek(kLilToon, "faint.png", 2), LooksLike(kAllRed));
    EXPECT_THAT(cheek(kLilToonCutout, "faint.png", 0), LooksLike(kBehind));
    EXPECT_THAT(cheek(kLilToonTransparent, "half.png", 0), LooksLike(kHalfMixed));
    EXPECT_THAT(cheek(kLilToonTransparent, "red.png", 2), LooksLike(kBehind));
}

// Poiyomi's may say that they are opaque, and blend all the same.
TEST_F(Materials, PoiyomiAndMToonBlendByTheirFactors) {
    declareShader({"_MainTex", "_SrcBlend", "_DstBlend", "_AlphaForceOpaque", "_Cutoff"},
                  "Tags {\"RenderType\" = \"Opaque\"} Pass { Blend [_SrcBlend] [_DstBlend] }");
    const auto cheek = [&](const char* image, const std::vector<std::string>& floats,
                           const std::string& type = "Opaque") {
        return cheekWith({kOwnShader,
                          {{"_MainTex", image}},
                          floats,
                          {},
                          "stringTagMap: {RenderType: " + type + "}"});
    };
    EXPECT_THAT(cheek("half.png", {"_SrcBlend: 1", "_DstBlend: 10"}), LooksLike(kHalfMixed));
    EXPECT_THAT(cheek("half.png", {"_DstBlend: 10", "_AlphaForceOpaque: 1"}), LooksLike(kAllRed));
    EXPECT_THAT(cheek("red.png", {"_SrcBlend: 1", "_DstBlend: 1"}), LooksLike(0xffff00ffU));
    EXPECT_THAT(cheek("red.png", {"_SrcBlend: 2", "_DstBlend: 0"}), LooksLike(0xff000000U));
    EXPECT_THAT(cheek("faint.png", {}), LooksLike(kAllRed));
    EXPECT_THAT(cheek("faint.png", {}, "TransparentCutout"), LooksLike(kBehind));
}

TEST_F(Materials, UtsHasItsOwnColourAndClipsByItsMask) {
    declareShader({"_MainTex", "_Color", "_BaseColor", "_BaseColor_Step", "_ClippingMask",
                   "_IsBaseMapAlphaAsClippingMask"},
                  "Tags {\"Queue\"=\"AlphaTest\"}");
    const auto cheek = [&](const char* mask, int usesAlpha) {
        return cheekWith(
            {kOwnShader,
             {{"_MainTex", "faint.png"}, {"_ClippingMask", mask}},
             {"_BaseColor_Step: 0.5", fmt::format("_IsBaseMapAlphaAsClippingMask: {}", usesAlpha)},
             {kBlackColour, "_BaseColor: {r: 1, g: 1, b: 1, a: 1}"}});
    };
    EXPECT_THAT(cheek("white.png", 0), LooksLike(kAllRed));
    EXPECT_THAT(cheek("black.png", 0), LooksLike(kBehind));
    EXPECT_THAT(cheek("white.png", 1), LooksLike(kBehind));
}

TEST_F(Materials, AVisorGlowsOnlyWhileItsEmissionIsOn) {
    MadeLook look{kStandard,
                  {{"_MainTex", "red.png"}, {"_EmissionMap", "green.png"}},
                  {"_GlossMapScale: 1"},
                  {kBlackColour, "_EmissionColor: {r: 1, g: 1, b: 1}"}};
    EXPECT_THAT(cheekWith(look), LooksLike(0xff000000U));
    look.fields = "m_ShaderKeywords: _EMISSION _NORMALMAP";
    EXPECT_THAT(cheekWith(look), LooksLike(kAllGreen));
}

TEST_F(Materials, VertexColoursShowWhereTheShaderUsesThem) {
    paintPointsGreen();
    const auto cheek = [&](const std::string& shader, const std::vector<std::string>& floats = {}) {
        return cheekWith({shader, {{"_MainTex", "white.png"}}, floats});
    };
    EXPECT_THAT(cheek(kToonLit), LooksLike(kAllGreen));
    EXPECT_THAT(cheek(kStandardLite), LooksLike(kAllGreen));
    EXPECT_THAT(cheek(kStandard, {"_MainVertexColoring: 1"}), LooksLike(picture::kWhite));
    declareShader({"_MainTex", "_MainVertexColoring"}, "");
    EXPECT_THAT(cheek(kOwnShader, {"_MainVertexColoring: 0"}), LooksLike(picture::kWhite));
    EXPECT_THAT(cheek(kOwnShader, {"_MainVertexColoring: 1"}), LooksLike(kAllGreen));
}

TEST_F(Materials, ABareModelShowsItsVertexColours) {
    TestModel model = drawableFace(20);
    model[0].pointColour = {0, 1, 0};
    for (const Path& file :
         {folder.write("a.fbx", binaryFbx(model, 7500)), folder.write("b.fbx", asciiFbx(model)),
          folder.write("c.glb", glb(model))}) {
        EXPECT_THAT(cheekOf(file), LooksLike(kAllGreen)) << file;
    }
}

TEST_F(Materials, OldImportSettingsTakeTheMaterialBesideTheModel) {
    project.writeTo(folder);
    const Path model =
        folder.write("Assets/Old/Mia.fbx", binaryFbx(drawableFace(20, "C:\\gone.png"), 7400));
    folder.write("Assets/Old/Materials/gone.mat", textOf({kStandard, {{"_MainTex", "green.png"}}}));
    folder.write("Assets/Old/Materials/gone.mat.meta", "guid: " + guidOf("gone.mat") + "\n");
    EXPECT_THAT(cheekOf(model), LooksLike(kAllGreen));
}

TEST(Shaders, TheFirstPassesTellHowItIsDrawn) {
    const project::ShaderFacts facts = project::scanShader(R"(Shader "A" {
        Properties { /* _Old ("x", Float) = 0 */ [HDR]_Tint("A // b", Color) = (1,1,1,1) }
        Subshader { Tags { "Queue" = "Transparent-1" "RenderType"="Transparent" }
            CGINCLUDE Blend One One ENDCG
            Pass { Cull Off Blend SrcAlpha OneMinusSrcAlpha }}})")
                                           .value();
    EXPECT_THAT(facts.properties, testing::ElementsAre("_Tint"));
    EXPECT_EQ(facts.queue, 2999);
    EXPECT_EQ(facts.renderType, "Transparent");
    EXPECT_EQ(facts.blend, Material::Blend::Mix);
    EXPECT_TRUE(facts.showsBack);
    EXPECT_FALSE(project::scanShader("version https://git-lfs \" /*"));
}

TEST(Dressing, OfTooManyTexturesThoseThatShowMostAreKept) {
    std::vector<Material> materials(60);
    std::vector<const Material*> ofParts;
    picture::Puppet puppet;
    puppet.points.resize(1);
    for (Material& material : materials) {
        material.image = ImageSource{"red.png", std::to_string(ofParts.size())};
        ofParts.push_back(&material);
        picture::Puppet::Part& part = puppet.parts.emplace_back();
        part.triangles.resize(ofParts.size());
        part.uvs.resize(ofParts.size());
    }
    std::vector<Phrase> notes;
    picture::dressParts(ofParts, {.fromModel = {}, .leftEye = {1, 0, 0}}, flatImage, puppet, notes,
                        {});
    EXPECT_FALSE(puppet.parts[11].texture);
    EXPECT_TRUE(puppet.parts[12].texture);
    EXPECT_TRUE(puppet.parts.back().texture);
}

}  // namespace
}  // namespace facewire::test
