#pragma once

#include <functional>

#include "core/live/pipeline/feedback.h"

namespace facewire {

// Takes an action's text, which may be a wrong one, to where actions are run.
using ActionOutlet = std::function<void(const std::string& action)>;

// What the wearer does in the exported menu. Nothing is ever sent back to it, so VRChat's echo
// cannot set off a loop.
class MenuListener {
public:
    explicit MenuListener(ActionOutlet askFor) : askFor_(std::move(askFor)) {}

    // False if the parameter is no part of the state.
    bool hear(double now, std::string_view parameter, double value);

    // VRChat has loaded an avatar, with its unsaved parameters off.
    void restart(const std::string& avatarId);

    const MenuState& state() const { return state_; }

private:
    void hearCommand(double now, int number);
    void hearHold(double now, const std::string& name, bool isOn);
    bool* switchNamed(std::string_view parameter);

    ActionOutlet askFor_;
    std::string avatarId_;
    MenuState state_;
    int command_ = 0;
    double commandAt_ = 0;
};

}  // namespace facewire
