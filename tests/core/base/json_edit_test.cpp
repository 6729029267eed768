#include "core/base/json_edit.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/base/random.h"

namespace facewire::test {
namespace {

// Writes objects as untidily as a person may, with numbered comments.
class UntidyWriter {
public:
    std::string object(int depth) {
        std::string text = "{" + gap();
        const std::size_t members = random_.below(4);
        for (std::size_t member = 0; member < members; ++member) {
            text += (member > 0 ? "," : "") + gap();
            text += pick({"\"a\"", "\"b\"", "\"\\u0061\"", "\"c//}\""}) + gap();
            text += ":" + gap();
            text += depth > 0 && random_.below(3) == 0 ? object(depth - 1) : value();
            text += gap();
        }
        return text + "}";
    }

    int comments = 0;

private:
    std::string pick(const std::vector<std::string>& choices) {
        return choices[random_.below(choices.size())];
    }

    std::string value() {
        return pick({"1", "-2.5e3", "true", "null", R"("/* \" \\")", "[]", "[1, {\"a\": []}]"});
    }

    std::string gap() {
        if (random_.below(4) > 0) {
            return pick({"", " ", "\n", "\n  ", "\t", "\r\n"});
        }
        const std::string note = " <" + std::to_string(comments++) + "> \",} ";
        return random_.below(2) == 0 ? "//" + note + "\n" : "/*" + note + "*/";
    }

    Random random_{7};
};

TEST(JsonEdit, SaysWhatIsWantedAndKeepsEveryComment) {
    UntidyWriter writer;
    for (int round = 0; round < 1000; ++round) {
        const Json wanted = parseJson(writer.object(2), "");
        writer.comments = 0;
        const std::string text = writer.object(2);
        SCOPED_TRACE(text);
        ASSERT_EQ(editedJson(text, parseJson(text, "")), text);
        const std::string edited = editedJson(text, wanted);
        ASSERT_EQ(parseJson(edited, edited), wanted);
        for (int comment = 0; comment < writer.comments; ++comment) {
            ASSERT_THAT(edited, testing::HasSubstr("<" + std::to_string(comment) + ">"));
        }
    }
}

TEST(JsonEdit, ANewFileLooksAsIfItWereFormatted) {
    const Json first{{"settings", {{"a", 1}}}, {"version", 1}};
    const Json second{{"settings", {{"b", {1, 2}}, {"c", "x"}}}, {"version", 1}};
    EXPECT_EQ(editedJson("{}\n", first), formatJson(first));
    EXPECT_EQ(editedJson(formatJson(first), second), formatJson(second));
}

}  // namespace
}  // namespace facewire::test
