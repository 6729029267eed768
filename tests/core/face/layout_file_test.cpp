#include "core/face/layouts/layout_file.h"

#include <gmock/gmock.h>

#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

namespace facewire {
namespace {

using testing::HasSubstr;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string editedFine(std::string_view from, std::string_view to) {
    return replaced(formatLayout(fineLayout()), from, to);
}

std::string refusal(const std::string& text) {
    return test::errorOf([&] { parseLayout(text, "The file"); });
}

TEST(LayoutFile, SurvivesARoundTrip) {
    for (const Layout* layout : {&classicLayout(), &fineLayout()}) {
        EXPECT_TRUE(parseLayout(formatLayout(*layout), "") == *layout) << layout->id;
    }
}

TEST(LayoutFile, ReadsWhatNotepadSaved) {
    std::string utf16 = "\xff\xfe";
    for (const char c : formatLayout(fineLayout())) {
        utf16 += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
    }
    const test::TempDir folder;
    EXPECT_TRUE(readLayout(folder.write("mine.json", utf16)) == fineLayout());
}

TEST(LayoutFile, IgnoresDigitsThatAnotherToolAdded) {
    EXPECT_TRUE(parseLayout(editedFine("[1,0,0,0]", "[0.99999994,0.0,1e-9,0]"), "") ==
                fineLayout());
}

TEST(LayoutFile, RefusesOtherTablesOrNamesUnderAKnownId) {
    const std::string classic = formatLayout(classicLayout());
    for (const std::string& text :
         {editedFine("[1,0,0,0]", "[0.999,0,0,0]"), editedFine("eyeBlinkLeft", "jawOpen"),
          editedFine("/Face3", "/../*"), editedFine(fineLayout().id, "../../evil"),
          editedFine(fineLayout().id, "classic"), replaced(classic, "0.33", "0.5"),
          replaced(classic, "PerfectSyncValue0", "Other")}) {
        EXPECT_THAT(refusal(text), HasSubstr("no longer match its id"));
    }
}

TEST(LayoutFile, NamesEditedTablesAfreshWhenTheIdIsRemoved) {
    const std::string text = replaced(editedFine("[1,0,0,0]", "[0.9,0,0,0]"),
                                      R"("id": ")" + fineLayout().id + "\",", "");
    const Layout layout = parseLayout(text, "");
    EXPECT_NE(layout.id, fineLayout().id);
    EXPECT_EQ(layout.id.size(), 8);
    EXPECT_EQ(layout.tables[4].parameter, "Facewire/" + layout.id + "/Face4");
}

TEST(LayoutFile, NamesEachFault) {
    EXPECT_THAT(refusal(""), HasSubstr("not valid JSON"));
    EXPECT_THAT(refusal("[]"), HasSubstr("JSON object"));
    EXPECT_THAT(refusal("{}"), HasSubstr("no list of \"parameters\""));
    EXPECT_THAT(refusal(R"({"parameters": [1]})"), HasSubstr("1 parameters instead of 12"));
    EXPECT_THAT(refusal(R"({"parameters": [1,2,3,4,5,6,7,8,9,10,11,12]})"),
                HasSubstr("parameter 0, has no list of \"shapes\""));
    EXPECT_THAT(refusal(editedFine("eyeBlinkLeft", "ear")), HasSubstr("not an ARKit shape"));
    EXPECT_THAT(refusal(editedFine("eyeBlinkLeft", "eyeBlinkRight")), HasSubstr("twice"));
    EXPECT_THAT(refusal(editedFine("[0,0,0,0],", "")), HasSubstr("255 poses instead of 256"));
    EXPECT_THAT(refusal(editedFine("[0,0,0,0]", "[0,0,0,0.1]")), HasSubstr("not all zeros"));
    for (const char* pose : {"[1,0,0]", "[1.5,0,0,0]", "[-1,0,0,0]", "[\"1\",0,0,0]", "null"}) {
        EXPECT_THAT(refusal(editedFine("[1,0,0,0]", pose)), HasSubstr("4 weights from 0 to 1"));
    }
    EXPECT_THAT(refusal(std::string(kMaxLayoutBytes + 1, ' ')), HasSubstr("limit of 4 MB"));
    EXPECT_THROW(parseLayout(editedFine("\"version\": 1", "\"version\": 99"), ""), NewerFileError);
}

TEST(LayoutId, IsTheDocumentedHash) {
    std::vector<PoseTable> tables(kIntCount,
                                  {"", {shape::JawOpen}, std::vector<float>(kPoseCount)});
    tables[11].weights[255] = 0.7F;
    EXPECT_EQ(identifiedLayout(tables).id, "b2ebf2d6");  // From a separate FNV-1a implementation.
}

}  // namespace
}  // namespace facewire
