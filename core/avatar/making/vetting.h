#pragma once

#include <string>

#include "core/avatar/making/inspector.h"

namespace facewire::making {

// A new shape, named for what it shows.
struct Draft {
    std::string name;
    Look look;
};
using Drafts = std::vector<Draft>;

// Of the shapes of one group, the face shows one at a time. Any group shows with any other.
enum class Group { Mood, BrowTilt, MouthSideways, JawSideways, UpperLip, LowerLip, Vowel };

// Keeps the drafts that have no flaw, alone or with those kept before. So the most wanted come
// first.
class Vetting {
public:
    explicit Vetting(const Inspector& inspector) : inspector_(inspector) {}

    // What the avatar's own shapes may do while a made one shows.
    void expect(Group group, const Field& own);

    // Keeps all or none, so that the two sides stay alike. Returns whether it kept them.
    bool offer(Group group, const Drafts& drafts);

    // The same, but it tries smaller ones before it gives up.
    bool offerOrLess(Group group, const Drafts& drafts, float leastSize = 0);

    const std::map<std::string, Field>& kept() const { return kept_; }

private:
    bool isSound(Group group, const Look& look) const;

    const Inspector& inspector_;
    std::map<Group, std::vector<Look>> looks_;
    std::map<std::string, Field> kept_;
};

}  // namespace facewire::making
