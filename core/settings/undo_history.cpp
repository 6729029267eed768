#include "core/settings/undo_history.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr double kLongestPauseInDrag = 0.8;

bool isOfKey(const Edit& edit, std::string_view key) {
    const auto* value = std::get_if<ValueEdit>(&edit);
    return value != nullptr && value->key == key;
}

// Facewire's own notes, which the user did not choose, and how a window was left.
bool isBookkeeping(const Edit& edit) {
    const auto* value = std::get_if<ValueEdit>(&edit);
    return isOfKey(edit, key::kWindowGuideDone) ||
           (value != nullptr && value->key.starts_with(key::kFaceWindowSection));
}

bool movesTheSame(const Edit& earlier, const Edit& later) {
    const auto* first = std::get_if<ValueEdit>(&earlier);
    const auto* second = std::get_if<ValueEdit>(&later);
    return first != nullptr && second != nullptr && first->profile == second->profile &&
           first->key == second->key;
}

// An export is no step to undo, so a step from before it must not take it off the list.
void spareLaterExports(Edits& edits, const Configuration& configuration) {
    const auto isOvertaken = [&](const Edit& edit) {
        const auto* value = std::get_if<ValueEdit>(&edit);
        return value != nullptr && value->key == key::kAvatarExports.name &&
               value->after != valueIn(configuration.valuesOfProfile(value->profile), value->key);
    };
    if (std::ranges::none_of(edits, isOvertaken)) {
        return;
    }
    for (const Key<std::string>& written : {key::kAvatarExports, key::kAvatarExported,
                                            key::kAvatarWornExport, key::kAvatarUnityName}) {
        std::erase_if(edits, [&](const Edit& edit) { return isOfKey(edit, written); });
    }
}

}  // namespace

void UndoHistory::add(Edits edits, const std::string& worn, std::optional<double> draggedAt) {
    if (std::ranges::all_of(edits, isBookkeeping)) {
        return;
    }
    undone_.clear();
    if (Step* last = done_.empty() ? nullptr : &done_.back();
        last != nullptr && draggedAt && last->draggedAt &&
        *draggedAt - *last->draggedAt < kLongestPauseInDrag &&
        std::ranges::equal(last->edits, edits, movesTheSame)) {
        last->draggedAt = draggedAt;  // Undo needs only what stood before the drag.
        return;
    }
    done_.push_back({std::move(edits), worn, draggedAt});
    if (done_.size() > kMostSteps) {
        done_.pop_front();
    }
}

void UndoHistory::undo(Configuration& configuration, const std::string& worn) {
    takeBack(done_, undone_, configuration, worn);
}

void UndoHistory::redo(Configuration& configuration, const std::string& worn) {
    takeBack(undone_, done_, configuration, worn);
}

const Edits& UndoHistory::nextIn(const Steps& steps) {
    static const Edits kNone;
    return steps.empty() ? kNone : steps.back().edits;
}

void UndoHistory::takeBack(Steps& from, Steps& to, Configuration& configuration,
                           const std::string& worn) {
    if (from.empty()) {
        return;
    }
    Step step = std::move(from.back());
    from.pop_back();
    // The profile that another avatar was switched to must not become this one's.
    if (step.worn != worn) {
        std::erase_if(step.edits, [](const Edit& edit) { return isOfKey(edit, key::kProfile); });
    }
    spareLaterExports(step.edits, configuration);
    if (Edits made = configuration.record([&] { configuration.perform(reversed(step.edits)); });
        !made.empty()) {
        to.push_back({std::move(made), worn});
    }
}

}  // namespace facewire
