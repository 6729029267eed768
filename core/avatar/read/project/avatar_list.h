#pragma once

#include <algorithm>
#include <set>

#include "core/avatar/read/project/avatar_source.h"

// Choosing among the avatars of one file. An `Entry` is whatever has a `listing`.
namespace facewire::project {

// Any more are not listed.
inline constexpr std::size_t kMostAvatars = 1000;

// Unity lets objects share a name. The first keeps it, and the next is "Mia #2".
template <typename Entry>
void putInOrder(std::vector<Entry>& entries) {
    std::set<std::string> taken;
    for (Entry& entry : entries) {
        const std::string name = entry.listing.name;
        for (int number = 2; !taken.insert(entry.listing.name).second; ++number) {
            entry.listing.name = name + " #" + std::to_string(number);
        }
    }
    std::ranges::sort(entries, {}, [](const Entry& entry) {
        return std::pair(!entry.listing.isSwitchedOn, entry.listing.name);
    });
}

template <typename Entry>
std::vector<ListedAvatar> listed(const std::vector<Entry>& entries) {
    std::vector<ListedAvatar> avatars;
    std::ranges::transform(entries, std::back_inserter(avatars), &Entry::listing);
    return avatars;
}

// An index into `avatars`, which are those of the source's file. Failures are UserErrors.
std::size_t chooseAvatar(const std::vector<ListedAvatar>& avatars, const AvatarSource& source);

Phrase howToChoose(const std::vector<ListedAvatar>& avatars);

}  // namespace facewire::project
