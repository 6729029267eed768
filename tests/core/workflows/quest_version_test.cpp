#include "core/workflows/quest_version.h"

#include "core/avatar/passes.h"
#include "core/avatar/quest/quest_pair.h"
#include "core/workflows/add_avatar.h"
#include "core/workflows/kept_exports.h"
#include "tests/core/workflows/owner.h"
#include "tests/support/checks.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(QuestPair, IsKnownOnlyByNamesThatLeaveNoDoubt) {
    for (const auto& [pc, quest] : std::vector<std::pair<const char*, const char*>>{
             {"Mia.prefab", "Quest_Mia.prefab"},
             {"Mia PC.unity", "Mia (Android).unity"},
             {"MiaV2.fbx", "MiaV2Quest.FBX"},
             {"Mia.prefab", "Mia_forQuest.prefab"},
             {"ミア.prefab", "ミア_Quest版.prefab"},
             {"PC/Mia.prefab", "Quest/Mia.prefab"},
             {"Mia.prefab", "Mobile/Mia_Quest.prefab"}}) {
        const TempDir dir;
        dir.write(pc, "");
        dir.write(std::string(quest) + ".meta", "");
        EXPECT_EQ(findQuestVersion(dir / pc), std::nullopt);
        dir.write(quest, "");
        EXPECT_EQ(findQuestVersion(dir / pc), dir / quest) << quest;
        EXPECT_EQ(findQuestVersion(dir / quest), std::nullopt) << quest;
    }
    for (const char* other : {"Mia_Request.prefab", "MiaConquest.prefab", "Mia2_Quest.prefab",
                              "Mia_Quest.fbx", "Ren/Mia_Quest.prefab", "Mia_PC.prefab"}) {
        EXPECT_FALSE(isQuestVersionOf("Mia.prefab", other)) << other;
    }
    const TempDir dir;
    dir.write("Mia_Quest.prefab", "");
    dir.write("Mia_Android.prefab", "");
    EXPECT_EQ(findQuestVersion(dir.write("Mia.prefab", "")), std::nullopt);
}

class QuestVersion : public testing::Test {
protected:
    AddedAvatar add(const Path& file) {
        return addAvatar(owner.configuration, file, studyModel(file), owner.now);
    }

    ExportOutcome exportWith(ExportRequest request) {
        request.files = {files / "out.unitypackage"};
        request.now = ++owner.now;
        request.warn = [this](const Phrase& warning) { warnings.push_back(warning.english()); };
        return exportPackage(owner.configuration, request);
    }

    TempDir files;
    Owner owner;
    Path pc = Owner::modelIn(files, "Mia.glb");
    Path quest = Owner::modelIn(files, "Mia_Quest.glb");
    std::vector<std::string> warnings;
};

TEST_F(QuestVersion, IsOneAvatarWhicheverIsAddedFirst) {
    add(pc);
    EXPECT_TRUE(add(quest).isQuestVersion);
    add(Owner::modelIn(files, "Ren_Quest.glb"));
    add(Owner::modelIn(files, "Ren.glb"));
    EXPECT_THAT(owner.names(), ElementsAre("Mia", "Ren"));
    EXPECT_EQ(listAvatars(owner.configuration).at(1).file, files / "Ren.glb");
}

TEST_F(QuestVersion, EachExportWritesBothIntoFoldersOfTheirOwn) {
    const ExportOutcome first = exportWith({.files = {}, .source = pc});
    EXPECT_EQ(first.quest.value().package, files / "out (Quest).unitypackage");
    const Package forQuest{{}, simulator::importPackage(first.quest.value().package), "", "", ""};
    EXPECT_EQ(forQuest.folder(), "Assets/Facewire Mia (Quest)");
    const Wearing wearing = owner.wear("a", forQuest.upload());
    EXPECT_EQ(wearing.profile, first.profile);
    EXPECT_FALSE(wearing.isOutOfDate);

    const ExportOutcome second =
        exportWith({.files = {}, .source = quest, .options = {key::kAvatarHead.is(true)}});
    EXPECT_EQ(second.quest.value().package, files / "out.unitypackage");
    EXPECT_EQ(second.package, files / "out (PC).unitypackage");
    EXPECT_THAT(owner.names(), ElementsAre("Mia"));
    EXPECT_TRUE(owner.wear("a", forQuest.upload()).isOutOfDate);

    EXPECT_THAT(restoreExport(owner.configuration, first.profile, first.exportId,
                              files / "old.unitypackage"),
                ElementsAre(files / "old.unitypackage", files / "old (Quest).unitypackage"));
    EXPECT_TRUE(readFile(files / "old (Quest).unitypackage") ==
                readFile(first.quest.value().package));
    EXPECT_FALSE(owner.wear("a", forQuest.upload()).isOutOfDate) << "both come back";
}

TEST_F(QuestVersion, OneOfAnyNameIsKeptAndMissedWhenItIsGone) {
    const Path lite = Owner::modelIn(files, "Lite.glb");
    std::filesystem::remove(quest);
    exportWith({.files = {}, .source = pc, .quest = lite});
    EXPECT_EQ(exportWith({.files = {}, .source = pc}).quest.value().source, lite);
    std::filesystem::remove(lite);
    EXPECT_FALSE(exportWith({.files = {}, .source = pc}).quest);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("no new package for the Quest version")));
    exportWith(
        {.files = {}, .source = pc, .options = {key::kAvatarQuestModel.is(kNoQuestVersion)}});
    EXPECT_EQ(warnings.size(), 1);
}

}  // namespace
}  // namespace facewire::test
