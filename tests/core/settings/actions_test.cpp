#include <gmock/gmock.h>

#include "core/settings/actions/hotkeys.h"
#include "core/settings/actions/menu_commands.h"
#include "core/settings/actions/osc_action.h"
#include "core/settings/actions/parameter_change.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

TEST(Actions, AreReadInAnyCaseAndWrongOnesNameTheirFix) {
    EXPECT_EQ(formatAction(parseAction(" Hold/Emote/Smile ")), "hold/emote/smile");
    EXPECT_EQ(formatAction(parseAction("recenter")), "recentre");
    const auto error = [](const char* text) { return errorOf([&] { parseAction(text); }); };
    EXPECT_THAT(error("dance"), HasSubstr("no action \"dance\". Choose one of pause, resume"));
    EXPECT_THAT(error("hold"), HasSubstr("hold/EXPRESSION"));
    EXPECT_THAT(error("pause/now"), HasSubstr("Write it as pause."));
    EXPECT_THAT(error("pretend-lost/maybe"), HasSubstr("on|off"));
}

TEST(Actions, TheManualListsEach) {
    const std::string page = readFile(sourceDir() / "docs/reference/actions.md");
    for (const ActionType& type : actionTypes()) {
        EXPECT_THAT(page, HasSubstr("| `" + std::string(type.name)));
    }
}

TEST(Actions, AButtonThatIsLetGoEndsOnlyWhatLasts) {
    EXPECT_EQ(actionInMessage("/pause", 1, ""), "pause");
    EXPECT_EQ(actionInMessage("/pause", 0, ""), std::nullopt);
    EXPECT_EQ(actionInMessage("/pause", std::nullopt, ""), "pause");
    EXPECT_EQ(actionInMessage("/hold/emote/smile", 0, ""), "release/emote/smile");
    EXPECT_EQ(actionInMessage("/pretend-lost", 1, ""), "pretend-lost/on");
    EXPECT_EQ(actionInMessage("/pretend-lost", 0, ""), "pretend-lost/off");
    EXPECT_EQ(actionInMessage("/eyes-open", 0, ""), "eyes-open/off");
    EXPECT_EQ(actionInMessage("/scene", std::nullopt, "reading"), "scene/reading");
    EXPECT_EQ(actionInMessage("", std::nullopt, "resume"), "resume");
    EXPECT_EQ(actionInMessage("/dance", 1, ""), "dance");
    EXPECT_EQ(actionInMessage("/dance", 0, ""), std::nullopt);
}

// Uploaded avatars hold these.
TEST(MenuCommands, KeepTheirNumbersAndNames) {
    std::string table;
    for (const MenuCommand& command : menuCommands()) {
        table +=
            std::to_string(command.number) + "=" + formatAction(parseAction(command.action)) + " ";
    }
    EXPECT_THAT(table,
                testing::StartsWith(
                    "1=recentre 2=calibrate 3=pause 4=resume 5=pretend-lost 10=scene/none "
                    "11=scene/chatting 12=scene/singing 13=scene/reading 20=play/emote/smile "
                    "21=play/emote/wink 22=play/emote/surprise 23=play/emote/pout "
                    "24=play/emote/smirk 25=play/emote/nod 26=play/emote/shake 30=eyes-open "));
    EXPECT_EQ(holdParameter("shape/照 a_b-c"), "Facewire/Hold/shape/_E7_85_A7_20a_5Fb-c");
    EXPECT_EQ(expressionHeldBy("Facewire/Hold/shape/_E7_85_A7_20a_5Fb-c"), "shape/照 a_b-c");
    EXPECT_EQ(expressionHeldBy("Facewire/Active"), std::nullopt);
}

TEST(Hotkeys, AreTidiedAndClashesAndTypingKeysAreRefused) {
    EXPECT_EQ(
        formatHotkeys(parseHotkeys("alt + CONTROL + p = Pause|f9=hold/emote/smile||num1=undo")),
        "Ctrl+Alt+P=pause | F9=hold/emote/smile | Num1=undo");
    const auto error = [](const char* text) { return errorOf([&] { parseHotkeys(text); }); };
    EXPECT_THAT(error("F9=pause | f9=resume"), HasSubstr("F9 is already the hotkey for pause"));
    EXPECT_THAT(error("Shift+A=pause"), HasSubstr("could no longer be typed"));
    EXPECT_THAT(error("Ctrl+Banana=pause"), HasSubstr("cannot be a hotkey"));
    EXPECT_THAT(error("Ctrl+A+B=pause"), HasSubstr("cannot be a hotkey"));
    EXPECT_THAT(error("F9=dance"), HasSubstr("no action"));
    EXPECT_THAT(error("F9"), HasSubstr("F9=recentre"));
}

TEST(ParameterChanges, HaveANameAndAValue) {
    using Written = ParameterChange::Written;
    EXPECT_EQ(parseParameterChange(" Cat Ears "),
              (ParameterChange{"Cat Ears", 1, Written::AsBool}));
    EXPECT_EQ(parseParameterChange("Outfit = 3"),
              (ParameterChange{"Outfit", 3, Written::AsInt, true}));
    EXPECT_EQ(parseParameterChange("Glow=0,5"),
              (ParameterChange{"Glow", 0.5, Written::AsFloat, true}));
    EXPECT_EQ(parseParameterChange(""), std::nullopt);
    for (const char* wrong : {"=1", "Ears=many", "Ears=300", "a\nb"}) {
        EXPECT_THROW(parseParameterChange(wrong), UserError) << wrong;
    }
}

}  // namespace
}  // namespace facewire::test
