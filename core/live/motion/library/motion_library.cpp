#include "core/live/motion/library/motion_library.h"

#include <set>

namespace facewire {

void MotionLibrary::add(const MotionName& name, Motion motion) {
    std::erase_if(variants_, [&](const Variant& variant) { return variant.name == name; });
    motion.peak = motion.findPeak();
    variants_.push_back({name, std::move(motion)});
}

std::vector<std::string> MotionLibrary::names() const {
    std::set<std::string> names;
    for (const Variant& variant : variants_) {
        names.insert(variant.name.bare);
    }
    return {names.begin(), names.end()};
}

}  // namespace facewire
