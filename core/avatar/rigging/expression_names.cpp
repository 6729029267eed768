#include "core/avatar/rigging/expression_names.h"

#include <QString>
#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/avatar/read/models/name_families.h"
#include "core/base/resources.h"
#include "core/base/text.h"

namespace facewire::rigging {
namespace {

constexpr qsizetype kCharactersRead = 80;
// A shorter text may be part of any word: "m_e" is a vowel, and "me" is Japanese for eye.
constexpr std::size_t kDistinctLength = 5;
// For a name that is known only without its number.
constexpr std::size_t kVariantRank = 100;

struct Word {
    std::string text;
    bool followsDot = false;

    bool isNumber() const { return text[0] >= '0' && text[0] <= '9'; }
    bool isAscii() const { return static_cast<unsigned char>(text[0]) < 0x80; }
};
using Words = std::vector<Word>;

enum class Script { Separator, Digit, Latin, SideMark, Other };

Script scriptOf(QChar c) {
    if (c.isSpace() || QStringView(u"._-:|()[]").contains(c)) {
        return Script::Separator;
    }
    if (c == u'左' || c == u'右') {
        return Script::SideMark;
    }
    return c.isDigit()                          ? Script::Digit
           : c.unicode() < 0x80 && c.isLetter() ? Script::Latin
                                                : Script::Other;
}

Words wordsOf(std::string_view name) {
    const QString text = QString::fromUtf8(QByteArrayView(name))
                             .right(kCharactersRead)
                             .normalized(QString::NormalizationForm_KC);
    Words words;
    for (qsizetype start = 0, end = 1; start < text.size(); start = end++) {
        const Script script = scriptOf(text[start]);
        while (end < text.size() && scriptOf(text[end]) == script &&
               !(text[end].isUpper() && text[end - 1].isLower())) {
            ++end;
        }
        if (script != Script::Separator) {
            words.push_back({text.sliced(start, end - start).toLower().toStdString(),
                             start > 0 && (text[start - 1] == u'.' || text[start - 1] == u':')});
        }
    }
    return words;
}

std::string keyOf(std::span<const Word> words) {
    std::vector<std::string> texts;
    for (const Word& word : words) {
        texts.push_back(word.text);
    }
    const std::string whole = joined(texts, "");
    return whole.size() >= kDistinctLength ? whole : joined(texts, "_");
}

struct Knowledge {
    struct Entry {
        slot::Index role;
        std::size_t rank;
        Side side;
    };
    using Texts = std::vector<std::string>;

    Knowledge() {
        const Json file = builtInJson("names/expressions.json").front();
        for (const Slot& row : allSlots()) {
            const Json role = file.at("roles").value(row.name, Json::object());
            std::size_t rank = 0;
            for (const auto& [list, side] :
                 {std::pair("leftNames", Side::Left), {"names", Side::Both}}) {
                for (const std::string& name : role.value(list, Texts())) {
                    names.emplace(keyOf(wordsOf(name)), Entry{row.index, rank++, side});
                }
            }
            words[row.index] = role.value("words", Texts());
        }
        decoration = file.at("decoration").get<Texts>();
        headBones = file.at("headBones").get<Texts>();
        descriptorWords = file.at("descriptorWords").get<Texts>();
    }

    std::map<std::string, Entry> names;
    std::array<Texts, kRowsOfSlots> words;
    Texts decoration;
    Texts headBones;
    Texts descriptorWords;
};

const Knowledge& knowledge() {
    static const Knowledge known;
    return known;
}

// Text in other scripts has no spaces, so it may stand anywhere in a word.
bool hasAny(const Words& words, const Knowledge::Texts& wanted, bool wholeWords) {
    return std::ranges::any_of(words, [&](const Word& word) {
        return std::ranges::any_of(wanted, [&](const std::string& text) {
            const bool mayBePart =
                !word.isAscii() || (!wholeWords && text.size() >= kDistinctLength - 1);
            return mayBePart ? word.text.find(text) != std::string::npos : word.text == text;
        });
    });
}

Side takeSide(Words& words) {
    const auto take = [&](std::initializer_list<std::string_view> marks) {
        return words.size() > 1 && std::erase_if(words, [&](const Word& word) {
                                       return std::ranges::count(marks, word.text) > 0;
                                   }) > 0;
    };
    const bool left = take({"l", "left", "左"});
    const bool right = take({"r", "right", "右"});
    return left == right ? Side::Both : left ? Side::Left : Side::Right;
}

// Several words are known behind any prefix. One word alone could be part of another name.
const Knowledge::Entry* lookUp(std::span<const Word> words) {
    bool prefixIsPlain = true;
    for (std::size_t start = 0; start < words.size(); ++start) {
        const Word& word = words[start];
        prefixIsPlain = prefixIsPlain || word.followsDot;
        const auto found = knowledge().names.find(keyOf(words.subspan(start)));
        if (found != knowledge().names.end() && (prefixIsPlain || start + 1 < words.size())) {
            return &found->second;
        }
        prefixIsPlain = prefixIsPlain &&
                        (word.isNumber() || isPlainPrefix(word.text) || isFollowerWord(word.text));
    }
    return nullptr;
}

void findRole(Words words, ExpressionName& name) {
    name.side = takeSide(words);
    const Knowledge::Entry* entry = lookUp(words);
    while (entry == nullptr && !words.empty() && words.back().isNumber()) {
        words.pop_back();
        name.rank += kVariantRank;
        entry = lookUp(words);
    }
    if (entry != nullptr) {
        name.role = entry->role;
        name.rank += entry->rank;
        if (name.side == Side::Both) {
            name.side = entry->side;
        }
    }
}

}  // namespace

ExpressionName readExpressionName(std::string_view text) {
    const Knowledge& known = knowledge();
    Words words = wordsOf(text);
    ExpressionName name;
    findRole(words, name);
    for (std::size_t role = 0; role < kRowsOfSlots; ++role) {
        name.hints[role] = hasAny(words, known.words[role], false);
    }
    for (std::size_t index = known.descriptorWords.size(); index-- > 0;) {
        if (hasAny(words, {known.descriptorWords[index]}, true)) {
            name.descriptorSign = known.descriptorWords.size() - index;
        }
    }
    const bool hasFollowerWord =
        std::ranges::any_of(words, [](const Word& word) { return isFollowerWord(word.text); });
    name.isFollower = hasFollowerWord && name.role != slot::Tongue;
    name.isDecoration = !name.isViseme() && hasAny(words, known.decoration, true);

    // Maya gives each mesh's shapes a prefix of their own, which ends in a dot.
    const auto afterPrefix = std::find_if(words.rbegin(), words.rend(), [](const Word& word) {
        return word.followsDot && !word.isNumber() && word.text != "l" && word.text != "r";
    });
    if (afterPrefix != words.rend()) {
        words.erase(words.begin(), std::prev(afterPrefix.base()));
    }
    std::erase_if(words,
                  [&](const Word& word) { return name.isFollower && isFollowerWord(word.text); });
    name.key = keyOf(words);
    return name;
}

bool isHeadBone(std::string_view name) {
    Words words = wordsOf(name);
    std::erase_if(words, [](const Word& word) { return word.isNumber(); });
    return !words.empty() && std::ranges::count(knowledge().headBones, words.back().text) > 0;
}

}  // namespace facewire::rigging
