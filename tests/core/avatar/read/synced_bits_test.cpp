#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "tests/support/made_project.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

// The made avatar's own are the Int "Outfit" and the Bool "Shy".
constexpr int kOwnBits = 9;

class BitsInUse : public testing::Test {
protected:
    ModelStudy study() const { return studyModel(project.writeTo(folder)); }
    int addedBits() const { return study().descriptor.value().bitsInUse.value() - kOwnBits; }
    std::string onlyNote() const {
        const std::vector<Phrase> notes = study().notes;
        return notes.size() == 1 ? notes[0].english() : fmt::format("{} notes", notes.size());
    }

    void add(AddOn script, const std::string& fields, std::int64_t gameObject = 1) {
        prefab += madeAddOn(script, ++lastId, fields, gameObject);
    }
    void addMenuItem(const std::string& parameter, const std::string& more, int value = 1,
                     int type = 102) {
        add(AddOn::ModularMenuItem,
            fmt::format("Control: {{type: {}, parameter: {{name: {} }}, value: {}}}\n  {}", type,
                        parameter, value, more));
    }
    void addFury(const std::string& kind, const std::string& data) {
        add(AddOn::VrcFury,
            fmt::format(
                "references: {{version: 2, RefIds: [{{type: {{class: {}}}, data: {{{}}}}}]}}", kind,
                data));
    }
    void addFullController(const std::string& file, const std::string& globals) {
        addFury("FullController",
                fmt::format("prms: [{{parameters: {{objRef: {}}}}}], globalParams: [{}]",
                            referenceTo(file, 11400000), globals));
    }

    TempDir folder;
    MadeProject project;
    std::string& prefab = project.files["Mia.prefab"];
    std::int64_t lastId = 100;
};

TEST_F(BitsInUse, ThatDoNotFitAreWarnedOf) {
    std::vector<std::pair<std::string, int>> parameters(25);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        parameters[index].first = fmt::format("P{}", index);
    }
    project.files["Parameters.asset"] = madeParameters(parameters);
    add(AddOn::ModularParameters,
        "parameters: [{nameOrPrefix: P0, syncType: 1}, {nameOrPrefix: Hat, syncType: 3}, "
        "{nameOrPrefix: Own, syncType: 2, localOnly: 1}]");
    const ModelStudy found = study();
    EXPECT_TRUE(bitsWarning(55, found).empty());
    EXPECT_THAT(bitsWarning(56, found).english(),
                HasSubstr("already uses 201 of its 256, so the upload will not fit. Free 1 "));
}

TEST_F(BitsInUse, OfOneNameCountOnceUnlessModularAvatarRenamesThem) {
    for (const int renames : {0, 0, 1, 1}) {
        add(AddOn::ModularParameters,
            fmt::format("parameters: [{{nameOrPrefix: Hat, syncType: 1, internalParameter: {}}}]",
                        renames));
    }
    EXPECT_EQ(addedBits(), 3 * 8);
}

TEST_F(BitsInUse, OfAnOutfitCountWhileItIsHiddenButNotOnceItIsEditorOnly) {
    prefab +=
        "--- !u!1 &50\nGameObject:\n  m_IsActive: 0\n  m_TagString: Untagged\n"
        "--- !u!4 &51\nTransform:\n  m_GameObject: {fileID: 50}\n  m_Father: {fileID: 3}\n";
    add(AddOn::ModularParameters, "parameters: [{nameOrPrefix: Coat, syncType: 2}]", 50);
    EXPECT_EQ(addedBits(), 8);
    prefab.replace(prefab.find("Untagged"), 8, "EditorOnly");
    EXPECT_EQ(addedBits(), 0);
}

TEST_F(BitsInUse, OfMenuItemsAreOneForAToggleAndEightForAChoice) {
    addMenuItem("", "automaticValue: 1");
    addMenuItem("", "automaticValue: 1");
    EXPECT_EQ(addedBits(), 2);

    addMenuItem("Hair", "automaticValue: 1\n  isDefault: 1");
    addMenuItem("Hair", "automaticValue: 1");
    EXPECT_EQ(addedBits(), 2 + 1);
    addMenuItem("Hair", "automaticValue: 1");
    EXPECT_EQ(addedBits(), 2 + 8);
    addMenuItem("Shoes", "automaticValue: 0", 3);
    EXPECT_EQ(addedBits(), 2 + 8 + 8);
}

TEST_F(BitsInUse, AreNotTakenByAFolderOrByAnItemThatIsLocalOrDeclared) {
    add(AddOn::ModularParameters, "parameters: [{nameOrPrefix: Own, syncType: 3, localOnly: 1}]");
    addMenuItem("", "isSynced: 1", 1, 103);
    addMenuItem("Light", "isSynced: 0");
    addMenuItem("Outfit", "isSynced: 1", 2);
    addMenuItem("Own", "isSynced: 1");
    EXPECT_EQ(addedBits(), 0);
}

TEST_F(BitsInUse, OfVrcFuryAreThoseOfItsTogglesAndFullControllers) {
    addFury("Toggle", "slider: 0");
    addFury("Toggle", "slider: 1");
    addFury("Toggle", "useGlobalParam: 1, globalParam: Shy");
    addFury("ArmatureLink", "version: 6");
    EXPECT_EQ(addedBits(), 1 + 8);

    project.files["Pen.asset"] = madeParameters({{"Outfit", 0}, {"Ink", 2}, {"Facewire/0", 0}});
    addFullController("Pen.asset", "'Out*'");
    EXPECT_EQ(addedBits(), 9 + 1);
    addFullController("Pen.asset", "Other");
    EXPECT_EQ(addedBits(), 9 + 1 + 9);
}

TEST_F(BitsInUse, OfVrcFuryAreReadAsUnity2019SavedThemToo) {
    project.files["Pen.asset"] = madeParameters({{"Ink", 1}});
    add(AddOn::VrcFury, fmt::format(R"(references:
    version: 1
    00000000:
      type: {{class: FullController, ns: VF.Model.Feature, asm: VRCFury}}
      data:
        prms:
        - parameters:
            id: {}|Assets/Pen.asset)",
                                    guidOf("Pen.asset")));
    EXPECT_EQ(addedBits(), 8);
}

TEST_F(BitsInUse, OfAnAddOnThatIsMissingOrDamagedAreNamedAndCostNothingElse) {
    const std::string sound = prefab;
    addFullController("Gone.asset", "");
    EXPECT_THAT(onlyNote(), HasSubstr("may use more bits"));
    EXPECT_EQ(addedBits(), 0);

    prefab = sound;
    add(AddOn::VrcFury, "references: [");
    EXPECT_THAT(onlyNote(), HasSubstr("is damaged near line"));
    EXPECT_EQ(addedBits(), 0);
}

TEST_F(BitsInUse, OfARealVrcFuryPrefabAreFoundThroughItsInstance) {
    project.files["Eyes.prefab"] = readFile(sample("unity/11_vrcfury.prefab"));
    project.files["Eyes.asset"] = madeParameters({{"X", 1}, {"Y", 1}});
    prefab += instanceOf("Eyes.prefab", {}, 2000, 3);
    const Path file = project.writeTo(folder);
    folder.write("Assets/ミア/asset/Eyes.asset.meta", "guid: 59b1e575f5e76ef42a06221adb426ecd\n");
    EXPECT_EQ(studyModel(file).descriptor.value().bitsInUse, kOwnBits + 16);
}

}  // namespace
}  // namespace facewire::test
