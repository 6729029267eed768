#pragma once

#include <functional>
#include <memory>

#include "core/settings/actions/key_chord.h"

namespace facewire {

// Keys that reach Facewire whichever program has the focus. It needs its thread's event loop.
class GlobalKeys {
public:
    enum class Reach { Everywhere, SomePrograms, Nowhere };

    // It gets the place among the chords of each that is pressed, and may get repeats of it.
    explicit GlobalKeys(std::function<void(std::size_t)> onPress);
    ~GlobalKeys();
    GlobalKeys(const GlobalKeys&) = delete;
    GlobalKeys& operator=(const GlobalKeys&) = delete;

    Reach reach() const;

    // False if another program has it. `place` counts up from 0.
    bool take(std::size_t place, const KeyChord& chord);

    // Of the key alone, without its modifiers.
    bool isDown(const KeyChord& chord) const;

private:
    class System;
    std::unique_ptr<System> system_;
};

}  // namespace facewire
