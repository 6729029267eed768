#include "core/avatar/rigging/expression_names.h"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "core/avatar/read/models/name_families.h"
#include "core/avatar/rigging/name_words.h"
#include "core/base/resources.h"

namespace facewire::rigging {
namespace {

// For a name that is made of a part and a word, and one that is known only without its number.
constexpr std::size_t kComposedRank = 50;
constexpr std::size_t kVariantRank = 100;

using Texts = std::vector<std::string>;

Feelings feelingsNamed(const Texts& names) {
    Feelings feelings;
    for (std::size_t index = 0; index < feelings.size(); ++index) {
        feelings[index] = std::ranges::count(names, kFeelingNames[index]) > 0;
    }
    return feelings;
}

struct Knowledge {
    struct Entry {
        slot::Index role;
        std::size_t rank;
        Side side;
    };
    struct Role {
        std::string part;
        Texts words;
        Texts withPart;
        Feelings shows;
        Feelings never;
    };

    Knowledge() {
        const Json file = builtInJson("names/expressions.json").front();
        for (const Slot& row : allSlots()) {
            addRole(row.index, file.at("roles").value(row.name, Json::object()));
        }
        for (const Json& part : file.at("parts")) {
            parts.emplace_back(part.at("part"), part.at("words"));
        }
        for (std::size_t index = 0; index < feelings.size(); ++index) {
            feelings[index] = file.at("feelings").at(kFeelingNames[index]).get<Texts>();
        }
        decoration = file.at("decoration").get<Texts>();
        headBones = file.at("headBones").get<Texts>();
        descriptorWords = file.at("descriptorWords").get<Texts>();
    }

    void addRole(slot::Index index, const Json& role) {
        std::size_t rank = 0;
        for (const auto& [list, side] :
             {std::pair("leftNames", Side::Left), {"names", Side::Both}}) {
            for (const std::string& name : role.value(list, Texts())) {
                names.emplace(keyOf(wordsOf(name)), Entry{index, rank++, side});
            }
        }
        roles[index] = {role.value("part", ""), role.value("words", Texts()),
                        role.value("withPart", Texts()),
                        feelingsNamed(role.value("shows", Texts())),
                        feelingsNamed(role.value("never", Texts()))};
    }

    std::map<std::string, Entry> names;
    std::array<Role, kRowsOfSlots> roles;
    std::vector<std::pair<std::string, Texts>> parts;
    std::array<Texts, kFeelingNames.size()> feelings;
    Texts decoration;
    Texts headBones;
    Texts descriptorWords;
};

const Knowledge& knowledge() {
    static const Knowledge known;
    return known;
}

using Match = bool (Word::*)(const std::string&) const;

bool hasAny(std::span<const Word> words, const Texts& wanted, Match matches) {
    return std::ranges::any_of(words, [&](const Word& word) {
        return std::ranges::any_of(wanted,
                                   [&](const std::string& text) { return (word.*matches)(text); });
    });
}

Side takeSide(Words& words) {
    const auto take = [&](std::initializer_list<std::string_view> marks) {
        return words.size() > 1 && std::erase_if(words, [&](const Word& word) {
                                       return std::ranges::count(marks, word.text) > 0;
                                   }) > 0;
    };
    const bool left = take({"l", "left", "左", "왼쪽"});
    const bool right = take({"r", "right", "右", "오른쪽"});
    return left == right ? Side::Both : left ? Side::Left : Side::Right;
}

// A bare "up" is of the brows, but no tongue follows those as it does a vowel.
bool isTongueNamedLikeBrows(std::span<const Word> prefix, slot::Index role) {
    const auto& roles = knowledge().roles;
    return roles[role].part == roles[slot::BrowsUp].part &&
           hasAny(prefix, roles[slot::Tongue].words, &Word::is);
}

// Several words are known behind any prefix. One word alone could be part of another name. The
// known name is taken out of `words`.
const Knowledge::Entry* takeKnownName(Words& words) {
    bool prefixIsPlain = true;
    for (std::size_t start = 0; start < words.size(); ++start) {
        const Word& word = words[start];
        prefixIsPlain = prefixIsPlain || word.followsDot;
        const auto found = knowledge().names.find(keyOf(std::span(words).subspan(start)));
        if (found != knowledge().names.end() && (prefixIsPlain || start + 1 < words.size()) &&
            !isTongueNamedLikeBrows(std::span(words).first(start), found->second.role)) {
            words.resize(start);
            return &found->second;
        }
        prefixIsPlain = prefixIsPlain &&
                        (word.isNumber() || isPlainPrefix(word.text) || isFollowerWord(word.text));
    }
    return nullptr;
}

// Returns the words that are no part of a known name.
Words findRole(Words words, ExpressionName& name) {
    name.side = takeSide(words);
    const Knowledge::Entry* entry = takeKnownName(words);
    while (entry == nullptr && !words.empty() && words.back().isNumber()) {
        words.pop_back();
        name.rank += kVariantRank;
        entry = takeKnownName(words);
    }
    if (entry != nullptr) {
        name.role = entry->role;
        name.rank += entry->rank;
        if (name.side == Side::Both) {
            name.side = entry->side;
        }
    }
    return words;
}

// Maya gives each mesh's shapes a prefix of their own, which ends in a dot.
Words withoutPrefix(Words words) {
    const auto afterPrefix = std::find_if(words.rbegin(), words.rend(), [](const Word& word) {
        return word.followsDot && !word.isNumber() && word.text != "l" && word.text != "r";
    });
    if (afterPrefix != words.rend()) {
        words.erase(words.begin(), std::prev(afterPrefix.base()));
    }
    return words;
}

// A single letter, as in "m_niko", counts only where no word does.
std::string_view partNamed(const Words& words, const ExpressionName& name) {
    if (name.role) {
        return knowledge().roles[*name.role].part;
    }
    for (const bool takesLetters : {false, true}) {
        Words telling = words;
        std::erase_if(telling,
                      [&](const Word& word) { return word.text.size() == 1 && !takesLetters; });
        for (const auto& [part, texts] : knowledge().parts) {
            if (hasAny(telling, texts, &Word::holds)) {
                return part;
            }
        }
    }
    return {};
}

// What a name says beside its part, as "open" in "Open mouth" and "上げ" in "眉上げ".
Words besidePart(Words words, std::string_view part) {
    const auto texts = std::ranges::find(
        knowledge().parts, part, [](const auto& one) { return std::string_view(one.first); });
    if (texts == knowledge().parts.end()) {
        return {};
    }
    for (Word& word : words) {
        for (const std::string& text : texts->second) {
            if (word.text == text || word.text == text + "s") {
                word.text.clear();
            } else if (!word.isAscii() && word.is(text)) {
                word.text.erase(word.text.find(text), text.size());
            }
        }
    }
    std::erase_if(words, [&](const Word& word) {
        return word.text.empty() || word.isNumber() || (part == "brows" && word.text == "eye");
    });
    return words;
}

// `unknown` are the words that findRole() has left.
void findHints(const Words& words, const Words& unknown, ExpressionName& name) {
    const Words beside = name.role ? Words() : besidePart(withoutPrefix(unknown), name.part);
    std::vector<slot::Index> composed;
    for (const Slot& row : allSlots()) {
        const Knowledge::Role& role = knowledge().roles[row.index];
        const bool isOfPart = name.isOfPartOf(row.index);
        const bool isSaidOfPart = isOfPart && std::ranges::any_of(beside, [&](const Word& word) {
                                      return std::ranges::count(role.withPart, word.text) > 0;
                                  });
        const bool mayBe = !name.isOfAnotherPart(row.index);
        name.hints[row.index] =
            isSaidOfPart || (mayBe && (hasAny(words, role.words, &Word::holds) ||
                                       goWith(name.feelings, row.index)));
        const bool isAllItSays = beside.size() == 1 && (isSaidOfPart || row.index != slot::Tongue);
        if (isOfPart && name.hints[row.index] && isAllItSays) {
            composed.push_back(row.index);
        }
    }
    if (composed.size() == 1) {
        name.role = composed.front();
        name.rank += kComposedRank;
    }
}

}  // namespace

bool ExpressionName::isOfPartOf(slot::Index one) const {
    return !part.empty() && part == knowledge().roles[one].part;
}

bool ExpressionName::isOfAnotherPart(slot::Index one) const {
    const bool isOftenOfMouth = one == slot::Tongue || one == slot::Puff;
    return !part.empty() && !isOfPartOf(one) && !(isOftenOfMouth && isOfPartOf(slot::Aa));
}

ExpressionName readExpressionName(std::string_view text) {
    const Knowledge& known = knowledge();
    const Words all = wordsOf(text);
    ExpressionName name;
    const Words unknown = findRole(all, name);
    name.part = partNamed(all, name);
    for (std::size_t index = 0; index < name.feelings.size(); ++index) {
        name.feelings[index] = hasAny(withoutPrefix(all), known.feelings[index], &Word::holds);
    }
    findHints(all, unknown, name);
    for (std::size_t index = known.descriptorWords.size(); index-- > 0;) {
        if (hasAny(all, {known.descriptorWords[index]}, &Word::is)) {
            name.descriptorSign = known.descriptorWords.size() - index;
        }
    }
    const auto isOfFollower = [](const Word& word) { return isFollowerWord(word.text); };
    name.isFollower = std::ranges::any_of(unknown, isOfFollower) && name.role != slot::Tongue;
    name.isDecoration = !name.isViseme() && hasAny(unknown, known.decoration, &Word::is);

    Words own = withoutPrefix(all);
    if (name.isFollower) {
        std::erase_if(own, isOfFollower);
    }
    name.key = keyOf(own);
    return name;
}

bool goWith(const Feelings& feelings, slot::Index role) {
    return (feelings & knowledge().roles[role].shows).any() && !goAgainst(feelings, role);
}

bool goAgainst(const Feelings& feelings, slot::Index role) {
    return (feelings & knowledge().roles[role].never).any();
}

bool isHeadBone(std::string_view name) {
    Words words = wordsOf(name);
    std::erase_if(words, [](const Word& word) { return word.isNumber(); });
    return !words.empty() && std::ranges::count(knowledge().headBones, words.back().text) > 0;
}

}  // namespace facewire::rigging
