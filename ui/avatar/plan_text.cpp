#include <QDateTime>

#include "core/avatar/export.h"
#include "core/face/recipes/abilities.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/shape_text.h"

namespace facewire::ui {
namespace {

// In everyday words, and once for both sides.
QString inBrief(const std::vector<std::string>& shapes) {
    constexpr qsizetype kMostNamed = 5;
    QStringList titles;
    for (const std::string& name : shapes) {
        titles << shapeTitle(findShape(name).value_or(0));
    }
    titles.removeDuplicates();
    return titles.mid(0, kMostNamed).join(", ") + (titles.size() > kMostNamed ? ", …" : "");
}

Notice describeRecipe(const Recipe& recipe) {
    QStringList moving;
    QStringList still;
    for (const Ability& ability : abilitiesOf(recipe)) {
        if (!ability.works()) {
            still << qt(ability.name.translated());
        } else {
            moving << qt(ability.name.translated());
        }
    }
    QStringList lines{moving.join(", ")};
    if (!still.isEmpty()) {
        lines << Ui::tr("No shape was found for: %1").arg(still.join(", "));
    }
    return {Tone::Good, Ui::tr("These will move"), lines.join('\n')};
}

}  // namespace

QString dateText(Date date) {
    return QDateTime::fromSecsSinceEpoch(date).toString("yyyy-MM-dd HH:mm");
}

QString slotTitle(std::size_t slot) {
    return qt(slotAt(slot).title.translated());
}

Notice describePlan(const AvatarPlan& plan) {
    if (plan.recipe) {
        return describeRecipe(*plan.recipe);
    }
    const std::vector<std::string> missing = missingShapes(plan.meshes);
    return {missing.empty() ? Tone::Good : Tone::Warning,
            Ui::tr("%1 of 52 shapes found").arg(kShapeCount - missing.size()),
            missing.empty() ? "" : Ui::tr("Missing: %1").arg(inBrief(missing))};
}

}  // namespace facewire::ui
