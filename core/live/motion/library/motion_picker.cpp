#include "core/live/motion/library/motion_picker.h"

namespace facewire {

MotionPicker::MotionPicker(const MotionLibrary& library, const MotionContext& context) {
    for (unsigned situations = 0; situations < Situations::kCombinations; ++situations) {
        for (const auto& [name, motion] : library.variants()) {
            if (!name.holds(context, situations)) {
                continue;
            }
            Tie& tie = resolved_[situations][name.bare];
            if (name.priority() > tie.priority) {
                tie = {name.priority(), {}};
            }
            if (name.priority() == tie.priority) {
                tie.motions.push_back(&motion);
            }
        }
    }
}

const Motion* MotionPicker::pick(std::string_view bareName, Situations situations,
                                 Random& random) const {
    const auto& names = resolved_[situations.bits()];
    const auto found = names.find(bareName);
    if (found == names.end()) {
        return nullptr;
    }
    return found->second.motions[random.below(found->second.motions.size())];
}

// Variants share their name's weight, so adding one does not make the name more frequent.
template <typename Visitor>
void MotionPicker::forEachInMotif(std::string_view motif, Situations situations,
                                  Visitor visit) const {
    for (const auto& [name, tie] : resolved_[situations.bits()]) {
        if (name.starts_with(motif) && name[motif.size()] == '/') {
            for (const Motion* motion : tie.motions) {
                visit(motion, motion->weight / static_cast<double>(tie.motions.size()));
            }
        }
    }
}

const Motion* MotionPicker::pickFromMotif(std::string_view motif, Situations situations,
                                          Random& random) const {
    const Motion* picked = nullptr;
    double total = 0;
    forEachInMotif(motif, situations, [&](const Motion* motion, double weight) {
        total += weight;
        if (random.uniform() * total < weight) {
            picked = motion;
        }
    });
    return picked;
}

bool MotionPicker::offers(std::string_view motif, const Motion* motion,
                          Situations situations) const {
    bool found = false;
    forEachInMotif(motif, situations, [&](const Motion* offered, double /*weight*/) {
        found = found || offered == motion;
    });
    return found;
}

}  // namespace facewire
