#include "core/face/expressions/feelings.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>
#include <limits>

#include <nlohmann/json.hpp>

#include "core/base/resources.h"

namespace facewire {
namespace {

using Texts = std::vector<std::string>;

struct FeelingWords {
    FeelingWords() {
        const Json file = builtInJson("names/feelings.json").front();
        const auto vocabularyOf = [](const Json& list) {
            QStringList entries;
            for (const Json& entry : list) {
                entries.append(QString::fromStdString(entry.get<std::string>()));
            }
            return entries;
        };
        for (const auto& [feeling, list] : file.at("feelings").items()) {
            ofFeeling[feeling] = vocabularyOf(list);
        }
        file.at("triggers").get_to(feelingsOfTrigger);
        wholeFace = vocabularyOf(file.at("wholeFace"));
        parts = vocabularyOf(file.at("parts"));
        noExpression = vocabularyOf(file.at("noExpression"));
    }

    std::map<std::string, QStringList> ofFeeling;
    std::map<std::string, Texts> feelingsOfTrigger;
    QStringList wholeFace;
    QStringList parts;
    QStringList noExpression;
};

const FeelingWords& feelingWords() {
    static const FeelingWords known;
    return known;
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
        return word.startsWith(QStringView(entry).chopped(1));
    }
    return entry.front().unicode() < 0x80 ? word == entry : word.contains(entry);
}

// The place of the first entry that is among the words.
std::optional<qsizetype> rankIn(const QStringList& vocabulary, const QStringList& words) {
    for (qsizetype rank = 0; rank < vocabulary.size(); ++rank) {
        if (std::ranges::any_of(
                words, [&](const QString& word) { return isMatch(word, vocabulary[rank]); })) {
            return rank;
        }
    }
    return std::nullopt;
}

bool saysAny(const QStringList& vocabulary, std::string_view name) {
    return rankIn(vocabulary, wordsInName(name)).has_value();
}

// Each with the rank of the word that says it.
using SaidFeelings = std::map<std::string, qsizetype>;

SaidFeelings feelingsSaidBy(std::string_view name) {
    const QStringList words = wordsInName(name);
    SaidFeelings said;
    for (const auto& [feeling, vocabulary] : feelingWords().ofFeeling) {
        if (const std::optional<qsizetype> rank = rankIn(vocabulary, words)) {
            said.emplace(feeling, *rank);
        }
    }
    return said;
}

// A name such as "Peace" says nothing, but its shapes may. They must all agree.
bool shapesSay(const std::string& feeling, const Expression& expression) {
    constexpr float kClearWeight = 0.5F;
    SaidFeelings said;
    for (const ExpressionShape& part : expression.shapes) {
        if (part.weight >= kClearWeight) {
            said.merge(feelingsSaidBy(part.shape));
        }
    }
    return said.size() == 1 && said.contains(feeling);
}

// The rank of its word, then the length of its name. The lower, the better.
using FeelingFit = std::pair<qsizetype, std::size_t>;

std::optional<FeelingFit> fitOf(const Expression& expression, const std::string& title,
                                const std::string& feeling) {
    constexpr FeelingFit kByShapesAlone(std::numeric_limits<qsizetype>::max(), 0);
    const bool isForWink = feeling == "wink";
    if (expression.isWink() != isForWink) {
        return std::nullopt;
    }
    SaidFeelings said = feelingsSaidBy(title);
    if (said.empty() && title != expression.name) {
        said = feelingsSaidBy(expression.name);
    }
    if (said.contains(feeling) && (said.size() == 1 || isForWink)) {
        return FeelingFit(said.at(feeling), title.size());
    }
    if (isForWink || (said.empty() && shapesSay(feeling, expression))) {
        return kByShapesAlone;
    }
    return std::nullopt;
}

}  // namespace

const Expression* expressionForTrigger(std::string_view trigger, std::span<const Expression> all,
                                       const ExpressionEdits& edits) {
    const auto feelings = feelingWords().feelingsOfTrigger.find(std::string(trigger));
    if (feelings == feelingWords().feelingsOfTrigger.end()) {
        return nullptr;
    }
    for (const std::string& feeling : feelings->second) {
        const Expression* best = nullptr;
        FeelingFit bestFit;
        for (const Expression& expression : all) {
            const auto fit = fitOf(expression, edits.titleOf(expression), feeling);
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
    return saysAny(feelingWords().wholeFace, shape) && namesAFeeling(shape);
}

bool namesAFeeling(std::string_view shape) {
    return !saysAny(feelingWords().parts, shape) && !feelingsSaidBy(shape).empty();
}

bool namesNoExpression(std::string_view clip) {
    return saysAny(feelingWords().noExpression, clip);
}

}  // namespace facewire
