#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/read/project/avatar_files.h"
#include "core/avatar/read/project/unpacked_package.h"
#include "core/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/made_assets.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class BoughtPackage : public testing::Test {
protected:
    Path packageOf(const PackageEntries& entries) const {
        return folder.write("Mia 1.0.unitypackage", madePackage(entries));
    }
    Path package() const { return packageOf(entriesOf(project)); }

    TempDir folder;
    MadeProject project{drawableFace(12)};
};

TEST_F(BoughtPackage, GivesWhatItsPrefabGivesAndLeavesNothingBehind) {
    const ModelStudy expected = studyModel(project.writeTo(TempDir()));
    PackageEntries entries = entriesOf(project);
    std::ranges::reverse(entries);
    const Path file = packageOf(entries);
    Path temporary;
    {
        const AvatarSource source = keptOpen(file);
        temporary = (source.unpacked->files().at(0) / "../../../..").lexically_normal();
        const ModelStudy found = studyModel(source);
        EXPECT_EQ(found.file, file);
        EXPECT_EQ(found.avatarName, "Mia");
        EXPECT_EQ(found.meshes, expected.meshes);
        EXPECT_EQ(found.descriptor.value().bitsInUse, 9);
        EXPECT_EQ(found.gestures.ownShapes, expected.gestures.ownShapes);
        EXPECT_EQ(englishOf(found.notes), englishOf(expected.notes));
        EXPECT_TRUE(isPresent(temporary));
    }
    EXPECT_FALSE(isPresent(temporary));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(BoughtPackage, OffersItsPrefabsBeforeItsScenesAndModels) {
    const auto named = [](const char* name, std::int64_t id) {
        return instanceOf("Mia.prefab", {{kModelRoot ^ kInstanceId, "m_Name", name}}, id);
    };
    project.files["Hat.prefab"] = unityFile(madeObject(1, "Hat"));
    project.files["Broken.prefab"] = "?";
    project.files["Sample.unity"] = unityFile(named("Mia", 1) + named("Dressed", 2));
    EXPECT_THAT(avatarsIn(package()),
                ElementsAre(ListedAvatar{"Mia", true}, ListedAvatar{"Dressed", false}));

    project.files["Quest.prefab"] = madePrefab({{kBodyObject, "m_Name", "Small"}});
    EXPECT_THAT(errorOf([&] { studyModel(package()); }), HasSubstr(R"("Mia", "Quest", "Dressed")"));
    EXPECT_EQ(studyModel({package(), "Quest"}).meshes.at(0).path, "Small");

    std::erase_if(project.files, [](const auto& file) { return file.first != "Mia.fbx"; });
    EXPECT_EQ(studyModel(package()).meshes.at(0).path, "Body");
    project.files["Mia.fbx"].resize(100);
    EXPECT_THAT(errorOf([&] { studyModel(package()); }),
                testing::AllOf(
                    HasSubstr("holds no avatar"),
                    HasSubstr(describe(Path("Mia 1.0.unitypackage") / "Mia.fbx") + " is damaged")));

    project = madeVrmPrefab(drawableFace(12)[0]);
    EXPECT_TRUE(studyModel(package()).isVrm);
}

TEST_F(BoughtPackage, SaysWhyItsModelStandsInForItsPrefab) {
    project.files["Mia.prefab"] = "?";
    EXPECT_THAT(testing::PrintToString(englishOf(studyModel(package()).notes)),
                HasSubstr("is not one of Unity"));
}

TEST_F(BoughtPackage, NoPathOfItsIsFollowed) {
    const std::string outside = utf8(folder / "out.prefab");
    PackageEntries entries{{"../asset", "x"}, {"../pathname", "up.prefab"}, {outside, "x"}};
    for (const std::string& path :
         {outside, std::string("Assets/../../../a.prefab"), std::string("C:\\b?.prefab"),
          std::string("Assets/CON.prefab"), std::string("Assets/Script.cs"),
          std::string("Assets/VRCSDK/Bot.prefab")}) {
        const std::string guid = guidOf(path);
        entries.emplace_back(guid + "/pathname", path);
        entries.emplace_back(guid + "/asset", "x");
    }
    const project::UnpackedPackage opened(packageOf(entries));
    std::vector<std::string> names;
    for (const Path& file : opened.files()) {
        names.push_back(utf8(file.filename()));
        EXPECT_EQ(file.parent_path().parent_path().filename(), "Assets");
    }
    EXPECT_THAT(names, testing::UnorderedElementsAre("up.prefab", "out.prefab", "a.prefab",
                                                     "b.prefab", "asset.prefab"));
    EXPECT_FALSE(isPresent(folder / "out.prefab"));
}

TEST_F(BoughtPackage, ThatIsDamagedOrTooLargeIsRefused) {
    const std::string whole = readFile(package());
    for (const std::string& bytes :
         {whole.substr(0, whole.size() / 2), std::string("PK\3\4 a zip file")}) {
        EXPECT_THAT(errorOf([&] { studyModel(folder.write("cut.unitypackage", bytes)); }),
                    HasSubstr("is damaged or cut short"));
    }
    const auto refusal = [](const Path& file, const project::PackageLimits& limits) {
        return errorOf([&] { const project::UnpackedPackage opened(file, limits); });
    };
    EXPECT_THAT(refusal(package(), {.entries = 5}), HasSubstr("limit of 5 entries"));
    const Path bomb = packageOf({{"a/asset", std::string(std::size_t{3} << 20U, '\0')}});
    EXPECT_THAT(refusal(bomb, {.freeBytes = std::size_t{1} << 20U}), HasSubstr("limit of 1 MB"));
    EXPECT_THAT(refusal(bomb, {.bytes = std::size_t{2} << 20U}), HasSubstr("limit of 2 MB"));
}

TEST_F(BoughtPackage, KeepsEachGltfWithItsOwnBuffer) {
    const std::string gltf = R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}]}]}],
        "accessors": [{"bufferView": 0, "componentType": 5120, "count": 1, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 3}], "buffers": [{"uri": "my  data.bin"}]})";
    PackageEntries entries;
    for (const auto& [path, content] : PackageEntries{{"Assets/A/Mia.gltf", gltf},
                                                      {"Assets/A/my  data.bin", "\1\2\3"},
                                                      {"Assets/B/my  data.bin", "\4\5\6"},
                                                      {"Assets/B/Ren.gltf", gltf}}) {
        entries.emplace_back(guidOf(path) + "/pathname", path);
        entries.emplace_back(guidOf(path) + "/asset", content);
    }
    const auto pointsOf = [&](const char* name) {
        project::AvatarFiles files({packageOf(entries), name});
        return files.model(ModelDetail::Geometry).geometry.value().points;
    };
    EXPECT_THAT(pointsOf("Mia"), ElementsAre(Vec3{1, 2, 3}));
    EXPECT_THAT(pointsOf("Ren"), ElementsAre(Vec3{4, 5, 6}));
}

TEST_F(BoughtPackage, ItsModelFindsOnlyTheImagesInIt) {
    TestModel model = drawableFace(12);
    model[0].texture = "../../../../../../../../../.." + utf8(folder.write("skin.png", "private"));
    project.files = {{"Mia.fbx", binaryFbx(model, 7400)}};
    const auto imageIn = [](const AvatarSource& source) {
        const Model read = project::AvatarFiles(source).model(ModelDetail::Picture);
        return read.surfaces.at(0).materials.at(0).image.value();
    };
    EXPECT_FALSE(imageIn(package()).isFound());
    project.files["skin.png"] = "packed";
    const AvatarSource open = keptOpen(package());
    EXPECT_EQ(readFile(imageIn(open).file), "packed");
}

TEST_F(BoughtPackage, ItsUnpackingHasProgressAndCanBeCancelled) {
    Random random(1);
    std::ranges::generate_n(std::back_inserter(project.files["noise.png"]), 1 << 19,
                            [&] { return static_cast<char>(random.next()); });
    const Path file = package();
    std::vector<double> reported;
    keptOpen(file, [&](double fraction) { reported.push_back(fraction); });
    EXPECT_TRUE(std::ranges::is_sorted(reported));
    EXPECT_THAT(reported, testing::Contains(testing::DoubleNear(0.5, 0.2)));
    EXPECT_THROW(keptOpen(file, [](double /*fraction*/) { throw Cancelled(); }), Cancelled);
}

}  // namespace
}  // namespace facewire::test
