#pragma once

#include <string>
#include <vector>

#include "core/live/motion/library/motion.h"
#include "core/live/motion/library/motion_name.h"

namespace facewire {

// The motions of all packs in use.
class MotionLibrary {
public:
    struct Variant {
        MotionName name;
        Motion motion;
    };

    // Replaces a motion of the same full name, which is how one pack overrides another.
    void add(const MotionName& name, Motion motion);

    const std::vector<Variant>& variants() const { return variants_; }

    // The bare names, sorted.
    std::vector<std::string> names() const;

private:
    std::vector<Variant> variants_;
};

}  // namespace facewire
