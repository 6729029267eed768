#include "core/settings/editor.h"

#include <QScopeGuard>

namespace facewire {
namespace {

constexpr std::chrono::milliseconds kWaitBeforeAMove{1000};

// Each returns the edit as it turned out.
Edit make(ValueEdit edit, SettingsStore& store) {
    edit.before = valueIn(store.profileFile(edit.profile).values(), edit.key);
    store.change(edit.profile, edit.key, edit.after);
    return edit;
}

Edit make(OverrideEdit edit, SettingsStore& store) {
    edit.before = valueIn(store.overrides(), edit.key);
    store.overrides().erase(edit.key);
    if (edit.after) {
        store.overrides()[edit.key] = *edit.after;
    }
    return edit;
}

Edit make(AvatarEdit edit, SettingsStore& store) {
    edit.before = store.avatars().find(edit.id);
    store.putAvatar(edit.id, edit.after);
    return edit;
}

Edit make(PlaceEdit edit, SettingsStore& store) {
    store.save(kWaitBeforeAMove);
    edit.after = store.move(edit.before, edit.after);
    store.followMove(edit.before, edit.after);
    return edit;
}

Edit makeAny(const Edit& edit, SettingsStore& store) {
    return std::visit([&](const auto& one) { return make(one, store); }, edit);
}

bool changesAnything(const Edit& edit) {
    return std::visit([](const auto& one) { return one.before != one.after; }, edit);
}

}  // namespace

void Editor::perform(const Edits& edits, SettingsStore& store,
                     const std::function<void()>& finish) {
    Edits made;
    try {
        for (const Edit& edit : edits) {
            made.push_back(makeAny(edit, store));
        }
        if (finish) {
            finish();
        }
    } catch (const UserError&) {
        std::erase_if(made, std::not_fn(changesAnything));
        for (const Edit& edit : reversed(made)) {
            makeAny(edit, store);
        }
        throw;
    }
    for (Edit& edit : made) {
        note(std::move(edit));
    }
}

Edits Editor::record(const std::function<void()>& work) {
    const auto finish = qScopeGuard([this] { recorded_.reset(); });
    const Edits& edits = recorded_.emplace();
    work();
    return edits;
}

void Editor::note(Edit edit) {
    if (recorded_ && changesAnything(edit)) {
        recorded_->push_back(std::move(edit));
    }
}

}  // namespace facewire
