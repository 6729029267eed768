// A prefab and the files around it, each damaged in turn, through to the picture and the decoder.
#include <QBuffer>
#include <fstream>

#include "core/avatar/passes.h"
#include "core/avatar/picture/painter.h"
#include "core/avatar/read/project/shaders.h"
#include "core/avatar/write/decoder/decoder.h"
#include "core/base/user_error.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/workflows/open_avatar.h"
#include "tests/fuzz/targets.h"
#include "tests/support/made_assets.h"
#include "tests/support/made_images.h"
#include "ui/images/tga_and_psd.h"

namespace facewire::test {
namespace {

// Coarse, so that the fuzzer is quick.
TestModel smallDrawableFace() {
    TestModel model = drawableFace(12, "skin.bmp");
    removeShapes(model, {"breast_size", "ears_down_R", "vrc.v_e", "vrc.v_oh", "え", "お",
                         "cat_mouth", "mouth_up", "look_up", "look_down", "hide_teeth"});
    model[0].points.resize(12 * 12 + 120);
    return model;
}

picture::Image anyImage(const ImageSource& /*source*/, int /*longestSide*/) {
    return {2, 2, {0xffff0000, 0, 0xff00ff00, 0xffffffff}};
}

// True if every part could be used.
bool opens(const Path& file) {
    try {
        const OpenedAvatar avatar = openAvatar(file, anyImage);
        const Recipe recipe = planAvatar(avatar.study, "").moves();
        Face face;
        face.weights.fill(0.7F);
        face.angles.fill(15);
        picture::Painter().paint(
            avatar.puppet,
            picture::poseOf(recipe, recipe.valuesFor(face.weights), face.angles, avatar.study),
            {24, 24, false, false});
        avatar::clipsOf(avatar::describeDecoder(
            fineLayout(), {.meshes = {}, .smoothing = {}, .gestures = avatar.study.gestures}));
        return avatar.study.notes.empty();
    } catch (const UserError&) {
        return false;
    }
}

// Only small ones are decoded, since the product's own limit is past the fuzzer's memory.
bool decodesTexture(std::string_view input) {
    constexpr int kMostFuzzedSide = 256;
    QBuffer file;
    file.setData(input.data(), static_cast<int>(input.size()));
    file.open(QIODevice::ReadOnly);
    const QSize size = ui::sizeOfTgaOrPsd(file);
    if (size.isEmpty() || std::max(size.width(), size.height()) > kMostFuzzedSide) {
        return false;
    }
    const QImage image = ui::readTgaOrPsd(file);
    if (!image.isNull() && image.size() != size) {
        throw std::logic_error("the image is not of the size that was checked");
    }
    // A copy is made where the sanitizers see it.
    return !image.isNull() &&
           !std::vector(image.constBits(), image.constBits() + image.sizeInBytes()).empty();
}

MadeProject smallProject() {
    MadeProject project(smallDrawableFace());
    project.files["skin.bmp"] = "";
    project.files["Skin.mat"] = madeMaterial("skin.bmp");
    project.files["Mia.prefab"] =
        madePrefab({{kBodyRenderer, "m_Materials.Array.data[0]", referenceTo("Skin.mat", 2100000)},
                    {kBodyRenderer, "m_BlendShapeWeights.Array.data[3]", "20"}},
                   2);
    project.files["Stage.unity"] = unityFile(instanceOf("Mia.prefab"));
    project.files["Mia.unitypackage"] = "";
    return project;
}

// A mesh of its own and UniVRM's expressions, in place of the model's.
MadeProject smallVrmProject() {
    MadeProject project = madeVrmPrefab(smallDrawableFace()[0]);
    project.files["Mia.prefab"] += madeDescriptor(13, 10);
    return project;
}

FuzzTarget partOfProject(std::string name, const std::string& place, std::vector<std::string> seeds,
                         bool opensItself = false, MadeProject (*project)() = smallProject) {
    const auto folder = std::make_shared<std::optional<TempDir>>();
    const auto accepts = [=](std::string_view input) {
        if (!*folder) {
            project().writeTo(folder->emplace());
        }
        const Path assets = folder->value() / "Assets/ミア";
        std::ofstream(assets / place, std::ios::binary) << input;
        return opens(assets / (opensItself ? place : "prefab/Mia.prefab"));
    };
    return {std::move(name), accepts, std::move(seeds)};
}

}  // namespace

std::vector<FuzzTarget> avatarTargets() {
    const std::map<std::string, std::string> files = smallProject().files;
    const std::string meta =
        "guid: " + guidOf("Mia.fbx") +
        "\nModelImporter:\n  internalIDToNameTable:\n  - first: {43: 4300000}\n    second: Body\n"
        "  fileIDToRecycleName: {100000: Armature}\n  externalObjects:\n  - first: {name: Skin}\n  "
        "  second: " +
        referenceTo("Skin.mat", 2100000) + "\n";
    const std::string addOns =
        madeAddOn(AddOn::ModularParameters, 8, "parameters: [{nameOrPrefix: Hat, syncType: 3}]") +
        madeAddOn(AddOn::ModularMenuItem, 9, "Control: {type: 102, parameter: {name: A}}") +
        madeAddOn(AddOn::VrcFury, 10,
                  "references: {RefIds: [{type: {class: FullController}, data: {globalParams: "
                  "['S*'], prms: [{parameters: {id: " +
                      guidOf("Parameters.asset") + "|a}}]}}]}");
    const std::map<std::string, std::string> vrmFiles = smallVrmProject().files;
    const std::string crowdedScene = unityFile(
        madeObject(10, "Avatars") +
        instanceOf("Mia.prefab", {{kModelRootTransform ^ kInstanceId, "m_LocalScale.x", "2"}}, 20,
                   11) +
        madeStripped(4, 21, 3, 20) + madeObject(30, "Hat", 21, {0, 1, 0}) +
        madeRenderer(32, 30, "{fileID: 40}", "m_Bones: [{fileID: 31}]") +
        madeMesh(
            {.name = "Hat", .points = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}}},
            40) +
        madeObject(50, "Other", 0, {}, false) + madeDescriptor(52, 50));
    return {
        partOfProject("prefabs", "prefab/Mia.prefab",
                      {files.at("Mia.prefab"), files.at("Mia.prefab") + addOns}),
        partOfProject("scenes", "unity/Stage.unity", {files.at("Mia.prefab"), crowdedScene}, true),
        partOfProject("packages", "unitypackage/Mia.unitypackage",
                      {tarOf(entriesOf(smallProject())), madePackage(entriesOf(smallProject()))},
                      true),
        partOfProject("meshes", "asset/Face.asset", {vrmFiles.at("Face.asset")}, false,
                      smallVrmProject),
        partOfProject("vrm_expressions", "asset/Joy.asset", {vrmFiles.at("Joy.asset")}, false,
                      smallVrmProject),
        partOfProject("controllers", "controller/FX.controller", {files.at("FX.controller")}),
        partOfProject("clips", "anim/Smile.anim", {files.at("Smile.anim"), files.at("Blink.anim")}),
        partOfProject("materials", "mat/Skin.mat", {files.at("Skin.mat")}),
        {"shaders",
         [](std::string_view input) { return project::scanShader(input).has_value(); },
         {R"(Shader "A" { Properties { /* a */ _Color ("Tint", Color) = (1,1,1,1) } // b
             SubShader { Tags {"Queue"="AlphaTest+10" "RenderType"="Transparent"}
             Pass { Cull Off Blend One One CGPROGRAM a ENDCG }}})"}},
        {"textures", decodesTexture, {kPlainTga, kPackedTga, madePsd()}},
        partOfProject("parameters", "asset/Parameters.asset", {files.at("Parameters.asset")}),
        partOfProject("metas", "fbx/Mia.fbx.meta", {meta}),
        partOfProject(
            "pictures", "fbx/Mia.fbx",
            {files.at("Mia.fbx"), asciiFbx(smallDrawableFace()), glb(smallDrawableFace())}, true)};
}

}  // namespace facewire::test
