#include <map>
#include <span>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <gtest/gtest.h>

#include "core/avatar/read/models/model_reader.h"
#include "core/base/text.h"
#include "tests/support/model_builder.h"
#include "tests/support/paths.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using Meshes = std::vector<ModelMesh>;

// Where Assimp splits a pivot off a node, it adds a parent with this in its name.
constexpr std::string_view kHelperMark = "_$AssimpFbx$_";

void collect(const aiScene& scene, const aiNode& node, const std::string& path, Meshes& meshes) {
    if (node.mNumMeshes > 0) {
        ModelMesh& mesh = meshes.emplace_back(ModelMesh{path, {}});
        const aiMesh& source = *scene.mMeshes[node.mMeshes[0]];
        for (unsigned index = 0; index < source.mNumAnimMeshes; ++index) {
            // Assimp 6 calls an FBX shape by its channel and its geometry, as in "jawOpen.jawOpen".
            const std::string name = source.mAnimMeshes[index]->mName.C_Str();
            const std::string half = name.substr(0, name.size() / 2);
            mesh.shapes.push_back(name == std::string(half).append(".").append(half) ? half : name);
        }
    }
    for (unsigned index = 0; index < node.mNumChildren; ++index) {
        const aiNode& child = *node.mChildren[index];
        const std::string name = child.mName.C_Str();
        std::string childPath = path;
        if (name.find(kHelperMark) == std::string::npos) {
            childPath.append(path.empty() ? "" : "/").append(name);
        }
        collect(scene, child, childPath, meshes);
    }
}

Meshes readWithAssimp(const Path& model) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(utf8(model), 0);
    Meshes meshes;
    if (scene == nullptr) {
        ADD_FAILURE() << model << ": " << importer.GetErrorString();
        return meshes;
    }
    // Unlike Unity, Assimp keeps a lone top node of an FBX below a root of its own.
    const aiNode* root = scene->mRootNode;
    if (lowerCase(utf8(model.extension())) == ".fbx" && root->mNumChildren == 1) {
        do {
            root = root->mChildren[0];
        } while (std::string_view(root->mName.C_Str()).find(kHelperMark) != std::string::npos);
    }
    collect(*scene, *root, "", meshes);
    return meshes;
}

// Shows a difference as names.
std::vector<std::string> lines(const Meshes& meshes) {
    std::vector<std::string> result;
    for (const ModelMesh& mesh : meshes) {
        result.push_back(mesh.path + ": " + joined(mesh.shapes));
    }
    return result;
}

TEST(AgainstAssimp, AnAvatarInEachFormat) {
    const TestModel model{{"Armature"},
                          {"Head", TestNode::Kind::Empty, {}, 0},
                          {"歯", TestNode::Kind::Mesh, {"jawOpen"}, 1},
                          {"Body", TestNode::Kind::Mesh, {"まばたき", "eyeBlink_L", "mouth Left"}}};
    const TempDir folder;
    for (const Path& file :
         {folder.write("narrow.fbx", binaryFbx(model, 7400)),
          folder.write("wide.fbx", binaryFbx(model, 7500)),
          folder.write("text.fbx", asciiFbx(model)), folder.write("avatar.glb", glb(model))}) {
        const Meshes meshes = readModel(file, ModelDetail::Names).meshes;
        EXPECT_EQ(meshes.size(), 2U);
        EXPECT_EQ(lines(meshes), lines(readWithAssimp(file))) << file;
    }
}

// A shape's longest offset, which does not depend on how a reader splits the vertices.
void collectLongestOffsets(const aiScene& scene, const aiNode& node, aiMatrix4x4 placement,
                           std::map<std::string, float>& longest) {
    placement *= node.mTransformation;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[index];
        for (const aiAnimMesh* shape : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
            float& most = longest[shape->mName.C_Str()];
            for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
                most = std::max(most, (aiMatrix3x3(placement) *
                                       (shape->mVertices[vertex] - mesh.mVertices[vertex]))
                                          .Length());
            }
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        collectLongestOffsets(scene, *child, placement, longest);
    }
}

TEST(AgainstAssimp, TheShapesOfARealAvatar) {
    const Path file = sample("avatars/himiko/FBX/hp220718FullMesh.fbx");
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(utf8(file), 0);
    ASSERT_NE(scene, nullptr);
    std::map<std::string, float> expected;
    collectLongestOffsets(*scene, *scene->mRootNode, {}, expected);
    ASSERT_EQ(expected.size(), 61U);

    const Model model = readModel(file, ModelDetail::Geometry);
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        for (std::size_t shape = 0; shape < model.meshes[mesh].shapes.size(); ++shape) {
            const std::string& name = model.meshes[mesh].shapes[shape];
            float longest = 0;
            for (const Offset& offset : model.geometry.value().shapesOfMesh[mesh][shape]) {
                longest = std::max(longest, length(offset.by));
            }
            EXPECT_NEAR(longest, expected.at(name), 1e-3) << name;
        }
    }
}

TEST(AgainstAssimp, FilesFromRealModellingPrograms) {
    const Path models = "/usr/share/assimp/models/FBX";
    if (!std::filesystem::exists(models)) {
        GTEST_SKIP() << "needs the package assimp-testmodels";
    }
    for (const char* name :
         {"animation_with_skeleton.fbx", "box.fbx", "boxWithCompressedCTypeArray.FBX",
          "box_orphant_embedded_texture.fbx", "embedded_ascii/box.FBX",
          "embedded_ascii/box_embedded_texture_fragmented.fbx", "global_settings.fbx",
          "huesitos.fbx", "maxPbrMaterial_metalRough.fbx", "phong_cube.fbx", "spider.fbx"}) {
        const Model model = readModel(models / name, ModelDetail::Geometry);
        const Meshes& meshes = model.meshes;
        EXPECT_FALSE(model.geometry.value().points.empty()) << name;
        EXPECT_FALSE(meshes.empty()) << name;
        EXPECT_EQ(lines(meshes), lines(readWithAssimp(models / name))) << name;
    }
}

}  // namespace
}  // namespace facewire::test
