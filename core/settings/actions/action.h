#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/phrase.h"

// What a performer can ask for during a show. The window, the tray, the command line, OSC, hotkeys
// and the avatar's menu all speak these.
namespace facewire {

struct ShowAction {
    enum class Kind {
        Pause,
        Resume,
        TogglePause,
        Recentre,
        Calibrate,
        Play,
        Hold,
        Release,
        Toggle,
        Scene,
        PretendLost,
        EyesOpen,
        Undo,
        Redo,
        Set,
    };

    Kind kind = Kind::Pause;
    std::string subject{};

    bool operator==(const ShowAction&) const = default;
};

struct ActionType {
    enum class Takes { Nothing, Expression, ExpressionOrAll, Scene, OnOrOff, Parameter };

    ShowAction::Kind kind;
    std::string_view name;
    Takes takes;
    const char* title;  // For a button or a menu. It is translated in the context "Action".
    std::string_view help;
};

inline constexpr std::size_t kActionCount = 15;
inline constexpr std::size_t kMaxActionBytes = 255;

const std::array<ActionType, kActionCount>& actionTypes();
const ActionType& typeOf(ShowAction::Kind kind);

// From "pause" or "hold/emote/smile", in any letter case. A wrong one is a UserError.
ShowAction parseAction(std::string_view text);
std::string formatAction(const ShowAction& action);

// What ends it when the button that began it is let go, if anything does.
std::optional<ShowAction> endOf(const ShowAction& action);

// One line for each action, for the command line.
std::string describeActions();

// How an action went.
struct ActionOutcome {
    std::string asked;
    Phrase words;
    bool isRefused = false;
};

}  // namespace facewire
