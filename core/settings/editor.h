#pragma once

#include <functional>

#include "core/settings/edit.h"
#include "core/settings/settings_store.h"

namespace facewire {

// Makes edits in a store, and notes what each truly replaced, so that it can be taken back.
class Editor {
public:
    // If one fails, or `finish` does, those made are taken back, and the UserError is passed on.
    void perform(const Edits& edits, SettingsStore& store,
                 const std::function<void()>& finish = {});

    // Runs `work`, and returns the edits that were performed or noted meanwhile.
    Edits record(const std::function<void()>& work);

    // An edit that was made by other means.
    void note(Edit edit);

private:
    std::optional<Edits> recorded_;
};

}  // namespace facewire
