#include "core/face/expressions/feelings.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/resources.h"

namespace facewire {
namespace {

using Vocabulary = std::vector<std::string>;

const Json& feelingsFile() {
    static const Json file = builtInJson("names/feelings.json").front();
    return file;
}

QStringList wordsInName(std::string_view name) {
    static const QRegularExpression gaps(
        R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=[A-Za-z])(?=[^A-Za-z])|(?<=[^A-Za-z])(?=[A-Za-z]))");
    QStringList words = QString::fromUtf8(QByteArrayView(name))
                            .normalized(QString::NormalizationForm_KC)
                            .split(gaps, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word = word.toLower();
    }
    return words;
}

// Japanese has no spaces, so its words may stand anywhere. A star stands for any ending.
bool isMatch(const QString& word, const QString& entry) {
    if (entry.endsWith('*')) {
        return word.startsWith(entry.chopped(1));
    }
    return entry.front().unicode() < 0x80 ? word == entry : word.contains(entry);
}

// The place of the first entry that the name has.
std::optional<std::size_t> rankIn(const Json& vocabulary, std::string_view name) {
    const QStringList words = wordsInName(name);
    for (std::size_t rank = 0; rank < vocabulary.size(); ++rank) {
        const QString entry = QString::fromStdString(vocabulary[rank].get<std::string>());
        if (std::ranges::any_of(words, [&](const QString& word) { return isMatch(word, entry); })) {
            return rank;
        }
    }
    return std::nullopt;
}

bool saysAny(const char* list, std::string_view name) {
    return rankIn(feelingsFile().at(list), name).has_value();
}

std::vector<std::string> feelingsSaidBy(std::string_view name) {
    std::vector<std::string> said;
    for (const auto& [feeling, vocabulary] : feelingsFile().at("feelings").items()) {
        if (rankIn(vocabulary, name)) {
            said.push_back(feeling);
        }
    }
    return said;
}

// A name such as "Peace" says nothing, but its shapes may. They must all agree.
bool shapesSay(const std::string& feeling, const Expression& expression) {
    constexpr float kClearWeight = 0.5F;
    std::set<std::string> said;
    for (const ExpressionShape& part : expression.shapes) {
        if (part.weight >= kClearWeight) {
            const std::vector<std::string> own = feelingsSaidBy(part.shape);
            said.insert(own.begin(), own.end());
        }
    }
    return said == std::set{feeling};
}

// The lower, the better.
using Fit = std::tuple<std::size_t, std::size_t, std::size_t>;

std::optional<Fit> fitOf(const Expression& expression, const std::string& title,
                         const std::string& feeling) {
    const bool isForWink = feeling == "wink";
    if (expression.isWink() != isForWink) {
        return std::nullopt;
    }
    const Json& vocabulary = feelingsFile().at("feelings").at(feeling);
    const std::string& name = feelingsSaidBy(title).empty() ? expression.name : title;
    const std::size_t feelings = feelingsSaidBy(name).size();
    const std::optional<std::size_t> rank = rankIn(vocabulary, name);
    if (rank && (feelings == 1 || isForWink)) {
        return Fit(0, *rank, name.size());
    }
    if (isForWink || (feelings == 0 && shapesSay(feeling, expression))) {
        return Fit(1, 0, 0);
    }
    return std::nullopt;
}

}  // namespace

const Expression* expressionForTrigger(std::string_view trigger, std::span<const Expression> all,
                                       const ExpressionEdits& edits) {
    for (const std::string& feeling : feelingsFile().at("triggers").value(trigger, Vocabulary())) {
        const Expression* best = nullptr;
        Fit bestFit;
        for (const Expression& expression : all) {
            const std::optional<Fit> fit = fitOf(expression, edits.titleOf(expression), feeling);
            if (fit && !edits.isDeleted(expression) && (best == nullptr || *fit < bestFit)) {
                best = &expression;
                bestFit = *fit;
            }
        }
        if (best != nullptr) {
            return best;
        }
    }
    return nullptr;
}

bool namesAWholeFace(std::string_view shape) {
    return saysAny("wholeFace", shape) && namesAFeeling(shape);
}

bool namesAFeeling(std::string_view shape) {
    return !saysAny("parts", shape) && !feelingsSaidBy(shape).empty();
}

bool namesNoExpression(std::string_view clip) {
    return saysAny("noExpression", clip);
}

}  // namespace facewire
