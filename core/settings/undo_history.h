#pragma once

#include <deque>

#include "core/settings/configuration.h"

namespace facewire {

// The user's changes since Facewire started, to take back and to make again.
class UndoHistory {
public:
    static constexpr std::size_t kMostSteps = 500;

    // `worn` is the avatar's id. With `draggedAt`, a step that only goes on moving the same values
    // joins the one before.
    void add(Edits edits, const std::string& worn, std::optional<double> draggedAt = {});

    // What each would do. Empty if there is nothing to.
    const Edits& nextUndo() const { return nextIn(done_); }
    const Edits& nextRedo() const { return nextIn(undone_); }

    // A failure is a UserError, and the step is then dropped, so that it does not bar earlier ones.
    void undo(Configuration& configuration, const std::string& worn);
    void redo(Configuration& configuration, const std::string& worn);

private:
    struct Step {
        Edits edits;
        std::string worn;
        std::optional<double> draggedAt{};
    };
    using Steps = std::deque<Step>;

    static const Edits& nextIn(const Steps& steps);
    static void takeBack(Steps& from, Steps& to, Configuration& configuration,
                         const std::string& worn);

    Steps done_;
    Steps undone_;
};

}  // namespace facewire
