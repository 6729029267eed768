#include "core/avatar/export.h"
#include "core/base/text.h"
#include "core/face/recipes/abilities.h"
#include "ui/avatar/avatar_cards.h"

namespace facewire::ui {
namespace {

QString nameOf(Ability::Kind kind) {
    const std::array<QString, kAbilityNames.size()> names{
        Ui::tr("blink"),  Ui::tr("wink"),      Ui::tr("jaw"),          Ui::tr("vowels"),
        Ui::tr("smile"),  Ui::tr("frown"),     Ui::tr("raised brows"), Ui::tr("lowered brows"),
        Ui::tr("squint"), Ui::tr("wide eyes"), Ui::tr("tongue"),       Ui::tr("puffed cheeks")};
    return names.at(static_cast<std::size_t>(kind));
}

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
            still << nameOf(ability.kind);
        } else {
            moving << nameOf(ability.kind);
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
    const std::array<QString, kSlotCount> titles{
        Ui::tr("Blink"),           Ui::tr("Wink, left"),     Ui::tr("Wink, right"),
        Ui::tr("Open the mouth"),  Ui::tr("Smile"),          Ui::tr("Frown"),
        Ui::tr("Raise the brows"), Ui::tr("Worried brows"),  Ui::tr("Lower the brows"),
        Ui::tr("Squint"),          Ui::tr("Wide eyes"),      Ui::tr("Say \"ee\""),
        Ui::tr("Say \"oo\""),      Ui::tr("Say \"eh\""),     Ui::tr("Say \"oh\""),
        Ui::tr("Tongue"),          Ui::tr("Puff the cheeks")};
    return titles.at(slot);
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
