#include "core/avatar/making/vetting.h"

namespace facewire::making {
namespace {

constexpr std::array kSizesToTry{1.F, 0.75F, 0.55F, 0.4F};
constexpr float kShortestSeenMove = 0.02F;

// Shapes are seldom full together, and then not for long.
constexpr float kLeniencyTogether = 3;
// A full vowel under a full smile spoils many faces by itself.
constexpr float kVowelInCrowd = 0.55F;

}  // namespace

void Vetting::expect(Group group, const Field& own) {
    if (longestIn(own) > 0) {
        looks_[group].push_back({.with = own});
    }
}

bool Vetting::offer(Group group, const Drafts& drafts) {
    const bool areSound = std::ranges::all_of(drafts, [&](const Draft& draft) {
        return longestIn(draft.look.made) > kShortestSeenMove && isSound(group, draft.look);
    });
    if (!areSound) {
        return false;
    }
    for (const Draft& draft : drafts) {
        looks_[group].push_back(draft.look);
        kept_[draft.name] = draft.look.made;
    }
    return true;
}

bool Vetting::offerOrLess(Group group, const Drafts& drafts, float leastSize) {
    return std::ranges::any_of(kSizesToTry, [&](float size) {
        Drafts smaller = drafts;
        for (Draft& draft : smaller) {
            draft.look.made = scaledBy(std::move(draft.look.made), size);
        }
        return size >= leastSize && offer(group, smaller);
    });
}

// Alone, with each other shape, and with one of every other group at once.
bool Vetting::isSound(Group group, const Look& look) const {
    const auto hasFlaw = [this](const Look& shown, float leniency = kLeniencyTogether) {
        return inspector_.flawOf(shown, leniency) != Flaw::None;
    };
    if (hasFlaw(look, 1) || (!look.with.empty() && hasFlaw({look.made, {}, look.whole}, 1))) {
        return false;
    }
    std::vector<Look> crowds{look};
    for (const auto& [other, looks] : looks_) {
        if (other == group) {
            continue;
        }
        std::vector<Look> larger;
        for (std::size_t index = 0; index < std::max(looks.size(), crowds.size()); ++index) {
            Look added = looks[index % looks.size()];
            if (index < looks.size() && hasFlaw(look + added)) {
                return false;
            }
            if (other == Group::Vowel) {
                added.with = scaledBy(std::move(added.with), kVowelInCrowd);
            }
            larger.push_back(crowds[index % crowds.size()] + added);
        }
        crowds = std::move(larger);
    }
    return std::ranges::none_of(crowds, hasFlaw);
}

}  // namespace facewire::making
