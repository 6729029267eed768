#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <gtest/gtest.h>

#include "core/base/text.h"
#include "core/models/model_reader.h"
#include "tests/models/model_builder.h"
#include "tests/support/paths.h"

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
            mesh.shapes.emplace_back(source.mAnimMeshes[index]->mName.C_Str());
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
        const Meshes meshes = readModelMeshes(file);
        EXPECT_EQ(meshes.size(), 2U);
        EXPECT_EQ(lines(meshes), lines(readWithAssimp(file))) << file;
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
        const Meshes meshes = readModelMeshes(models / name);
        EXPECT_FALSE(meshes.empty()) << name;
        EXPECT_EQ(lines(meshes), lines(readWithAssimp(models / name))) << name;
    }
}

}  // namespace
}  // namespace facewire::test
