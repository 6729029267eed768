#pragma once

#include <array>
#include <map>

#include "core/base/random.h"
#include "core/live/motion/library/motion_library.h"

namespace facewire {

// Every name resolved once for a context, in every situation, so that a pick is only a draw.
// It points into the library. Picks give null when nothing holds.
class MotionPicker {
public:
    MotionPicker() = default;
    MotionPicker(const MotionLibrary& library, const MotionContext& context);

    const Motion* pick(std::string_view bareName, Situations situations, Random& random) const;

    // Any motion of a motif, such as "fidget", by weight.
    const Motion* pickFromMotif(std::string_view motif, Situations situations,
                                Random& random) const;

    // Whether `motion` could still be picked from that motif.
    bool offers(std::string_view motif, const Motion* motion, Situations situations) const;

private:
    struct Tie {
        unsigned priority = 0;
        std::vector<const Motion*> motions;
    };

    template <typename Visitor>
    void forEachInMotif(std::string_view motif, Situations situations, Visitor visit) const;

    std::array<std::map<std::string, Tie, std::less<>>, Situations::kCombinations> resolved_;
};

}  // namespace facewire
