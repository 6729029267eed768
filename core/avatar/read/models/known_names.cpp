#include "core/avatar/read/models/known_names.h"

#include <algorithm>
#include <optional>

#include "core/avatar/read/models/name_families.h"
#include "core/base/text.h"

namespace facewire {
namespace {

constexpr std::size_t kLongestSpelling = 40;
// Of a name's end. A longer start can only be a path.
constexpr std::size_t kBytesSearched = 120;

// "ARKit_" before many shapes is a prefix. "Cat_" before one "tongue_out" is part of its name.
constexpr std::size_t kShapesThatProveAnAffix = 6;
// With this many in all, it is a set whose affix differs from shape to shape.
constexpr std::size_t kShapesThatProveASet = 20;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isBoundary(std::string_view name, std::size_t at) {
    return at == 0 || at == name.size() || isNameSeparator(name[at - 1]) ||
           isNameSeparator(name[at]) || isDigit(name[at - 1]) != isDigit(name[at]);
}

// A prefix may also be joined on, as in "faceEyeBlinkLeft".
bool startsAWord(std::string_view name, std::size_t at) {
    return !isNameSeparator(name[at]) &&
           (isBoundary(name, at) ||
            (lowerAscii(name[at]) != name[at] && lowerAscii(name[at - 1]) == name[at - 1]));
}

bool isKnown(std::string_view spelling) {
    static const std::set<std::string, std::less<>> all = [] {
        std::set<std::string, std::less<>> spellings;
        for (const NameFamily& family : nameFamilies()) {
            for (const auto& entry : family.spellings) {
                spellings.insert(entry.first);
            }
        }
        return spellings;
    }();
    return all.contains(spelling);
}

struct Split {
    std::string_view prefix;
    std::string spelling;
    std::string_view suffix;
    bool isExact = false;  // Spelled as ARKit does.
};

std::optional<Split> aroundLongestKnownName(std::string_view name) {
    std::optional<Split> best;
    for (std::size_t start = name.size() - std::min(name.size(), kBytesSearched);
         start < name.size(); ++start) {
        std::string spelling;
        const std::size_t last =
            startsAWord(name, start) ? std::min(name.size(), start + kLongestSpelling) : 0;
        for (std::size_t end = start + 1; end <= last; ++end) {
            if (isNameSeparator(name[end - 1])) {
                continue;
            }
            spelling += lowerAscii(name[end - 1]);
            if (isBoundary(name, end) && (!best || spelling.size() > best->spelling.size()) &&
                isKnown(spelling)) {
                best = {name.substr(0, start), spelling, name.substr(end),
                        std::ranges::binary_search(kShapeNames, name.substr(start, end - start))};
            }
        }
    }
    return best;
}

std::string lettersOf(std::string_view affix) {
    std::string letters = foldedName(affix);
    std::erase_if(letters, isDigit);
    return letters;
}

// Maya puts its deformer's name and a dot before every shape.
std::string ownPrefix(std::string_view prefix) {
    return lettersOf(prefix.substr(prefix.find_last_of(".:") + 1));
}

// The names that have the same prefix and suffix, but for their numbers.
struct Group {
    std::map<std::string, std::size_t> names;
    std::map<std::string, std::size_t> blemishes;
    bool isPlain = false;
    bool isFollower = false;
};

std::vector<Group> groupsOf(const std::vector<std::string>& names, const std::string& meshName) {
    std::map<std::string, Group> groups;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::optional<Split> split = aroundLongestKnownName(names[index]);
        if (!split) {
            continue;
        }
        const std::string suffix = lettersOf(split->suffix);
        const std::string affix = ownPrefix(split->prefix) + suffix;
        Group& group = groups[lettersOf(split->prefix) + "/" + suffix];
        group.isPlain = affix.empty() || isPlainPrefix(affix) || affix == meshName;
        group.isFollower = isFollowerWord(affix);
        // Of "Jaw_Open", "jawOpen" and "jawOpen.001", the second is the one.
        const std::size_t blemish = 2 * split->suffix.size() + (split->isExact ? 0 : 1);
        const auto [least, isNew] = group.blemishes.emplace(split->spelling, blemish);
        if (isNew || blemish < least->second) {
            least->second = blemish;
            group.names[split->spelling] = index;
        }
    }
    std::vector<Group> list;
    list.reserve(groups.size());
    for (auto& entry : groups) {
        list.push_back(std::move(entry.second));
    }
    return list;
}

}  // namespace

// Where a mesh has a name twice, the fuller set wins: a stray "Tongue_Out" toggle must not
// displace the "BS_tongueOut" that was sculpted with the other 51.
KnownNames findKnownNames(const std::vector<std::string>& names, std::string_view meshPath) {
    std::vector<Group> groups =
        groupsOf(names, lettersOf(meshPath.substr(meshPath.rfind('/') + 1)));
    std::ranges::stable_sort(groups, std::greater(), [](const Group& group) {
        return std::pair(!group.isFollower, group.names.size());
    });
    KnownNames known;
    std::map<std::string, std::size_t> unproved;
    known.setOf.resize(names.size());
    for (Group& group : groups) {
        for (const auto& entry : group.names) {
            known.setOf[entry.second] = &group - groups.data();
        }
        const bool counts =
            group.isPlain || group.isFollower || group.names.size() >= kShapesThatProveAnAffix;
        (counts ? known.own : unproved).merge(group.names);
        if (group.isFollower) {
            known.followers.merge(group.names);
        }
    }
    std::erase_if(unproved, [&](const auto& entry) { return known.own.contains(entry.first); });
    if (unproved.size() >= kShapesThatProveASet) {
        known.own.merge(unproved);
    }
    return known;
}

}  // namespace facewire
