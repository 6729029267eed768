#pragma once

#include <functional>

#include "core/live/pipeline/pipeline.h"

namespace facewire {

// Takes an action's text, which may be a wrong one, to where actions are run.
using ActionOutlet = std::function<void(const std::string& action)>;

// What the wearer does in the exported menu. Nothing is ever sent back to it, so VRChat's echo
// cannot set off a loop.
class MenuListener {
public:
    MenuListener(Pipeline& pipeline, ActionOutlet askFor)
        : pipeline_(pipeline), askFor_(std::move(askFor)) {}

    void hear(double now, std::string_view parameter, double value);

    // VRChat has loaded an avatar, with its unsaved parameters off.
    void restart(const std::string& avatarId);

private:
    void hearCommand(double now, int number);
    bool* switchNamed(std::string_view parameter);

    Pipeline& pipeline_;
    ActionOutlet askFor_;
    std::string avatarId_;
    MenuSwitches switches_;
    int command_ = 0;
    double commandAt_ = 0;
};

}  // namespace facewire
