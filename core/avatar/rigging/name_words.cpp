#include "core/avatar/rigging/name_words.h"

#include <QString>

#include "core/base/text.h"

namespace facewire::rigging {
namespace {

constexpr qsizetype kCharactersRead = 80;
// A shorter text may be part of any word: "m_e" is a vowel, and "me" is Japanese for eye.
constexpr std::size_t kDistinctLength = 5;
constexpr std::size_t kShortestStem = 4;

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

// As in "eyeBlink", or after the side in "LBrow".
bool startsAWord(const QString& text, qsizetype start, qsizetype at) {
    const bool followsSide = at == start + 1 && (text[start] == u'L' || text[start] == u'R') &&
                             at + 1 < text.size() && text[at + 1].isLower();
    return text[at].isUpper() && (text[at - 1].isLower() || followsSide);
}

}  // namespace

bool Word::is(const std::string& wanted) const {
    return isAscii() ? text == wanted : text.find(wanted) != std::string::npos;
}

bool Word::holds(const std::string& wanted) const {
    return wanted.size() >= kShortestStem ? text.find(wanted) != std::string::npos : is(wanted);
}

Words wordsOf(std::string_view name) {
    const QString text = QString::fromUtf8(QByteArrayView(name))
                             .right(kCharactersRead)
                             .normalized(QString::NormalizationForm_KC);
    Words words;
    for (qsizetype start = 0, end = 1; start < text.size(); start = end++) {
        const Script script = scriptOf(text[start]);
        while (end < text.size() && scriptOf(text[end]) == script &&
               !startsAWord(text, start, end)) {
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

}  // namespace facewire::rigging
