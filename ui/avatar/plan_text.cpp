#include "core/avatar/export.h"
#include "core/base/text.h"
#include "core/face/recipes/abilities.h"
#include "ui/avatar/avatar_cards.h"

namespace facewire::ui {
namespace {

QString inBrief(std::vector<std::string> shapes) {
    constexpr std::size_t kMostNamed = 8;
    if (shapes.size() > kMostNamed) {
        shapes.resize(kMostNamed);
        shapes.back() = "…";
    }
    return qt(joined(shapes));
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
    return {Tone::Good, Ui::tr("These will move, with your avatar's own shapes"), lines.join('\n')};
}

}  // namespace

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
