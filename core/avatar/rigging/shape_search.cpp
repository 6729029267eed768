#include "core/avatar/rigging/shape_search.h"

#include <QStringList>
#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/avatar/rigging/expression_names.h"
#include "core/base/resources.h"
#include "core/face/face.h"
#include "core/face/recipes/slots.h"

namespace facewire {
namespace {

std::string meaningsOf(std::string_view name) {
    static const Json kWords = builtInJson("names/search.json").front();
    std::string words;
    for (const auto& [start, found] : kWords.items()) {
        words += name.starts_with(start) ? " " + found.get<std::string>() : "";
    }
    return words;
}

QString folded(const std::string& text) {
    return QString::fromStdString(text).normalized(QString::NormalizationForm_KC).toCaseFolded();
}

}  // namespace

std::string wordsForArkitShape(std::size_t shape) {
    const std::string name(kShapeNames.at(shape));
    return name + meaningsOf(name) +
           (name.ends_with("Left")    ? " 左"
            : name.ends_with("Right") ? " 右"
                                      : "");
}

std::string wordsForBlendshape(const std::string& name) {
    if (const std::optional<std::size_t> arkit = findShape(name)) {
        return name + " " + wordsForArkitShape(*arkit);
    }
    const rigging::ExpressionName read = rigging::readExpressionName(name);
    std::string words = name;
    for (const Slot& row : allSlots()) {
        if (read.suggests(row.index)) {
            words.append(" ").append(row.name).append(meaningsOf(kShapeNames[row.nearestShape]));
        }
    }
    return words;
}

bool soundsLikeSlot(const std::string& name, std::size_t slot) {
    if (slot == slot::Extras) {
        return wordsForBlendshape(name) == name;  // Tracking would make nothing of it.
    }
    const Slot& wanted = slotAt(slot);
    const rigging::ExpressionName read = rigging::readExpressionName(name);
    for (const Slot& row : allSlots()) {
        if (read.suggests(row.index) && partOf(row.nearestShape) == partOf(wanted.nearestShape)) {
            return read.isViseme() == isTalk(wanted.does);
        }
    }
    return false;
}

bool matchesSearch(const std::string& words, const std::string& query) {
    const QString text = folded(words);
    return std::ranges::all_of(folded(query).simplified().split(' '),
                               [&](const QString& word) { return text.contains(word); });
}

}  // namespace facewire
