#include "core/avatar/export_report.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/avatar/prefab_facts.h"
#include "core/avatar/write/native/limits.h"
#include "core/avatar/write/native/native_face.h"
#include "core/base/text.h"
#include "core/face/recipes/abilities.h"

namespace facewire {
namespace {

constexpr std::size_t kMostListed = 12;

std::string listed(const std::vector<std::string>& names) {
    std::vector<std::string> shown;
    for (std::size_t index = 0; index < std::min(names.size(), kMostListed); ++index) {
        shown.push_back(inQuotes(names[index]));
    }
    return joined(shown) + (names.size() > kMostListed
                                ? fmt::format(" and {} more", names.size() - kMostListed)
                                : "");
}

std::string linesOf(const std::vector<Phrase>& phrases) {
    std::string lines;
    for (const Phrase& phrase : phrases) {
        lines += phrase.english() + "\n";
    }
    return lines;
}

std::string meshLines(const ExportOptions& options) {
    std::string lines;
    for (const MeshBinding& mesh : options.decoder.meshes) {
        const std::vector<std::size_t> shapes = boundShapes({mesh});
        lines += fmt::format("Mesh \"{}\": {} {} of {} shapes, spelled like {}.\n",
                             printable(mesh.path), options.study ? "found" : "assuming",
                             shapes.size(), kShapeCount, inQuotes(mesh.nameOf(shapes.at(0))));
    }
    const std::vector<std::string> missing = missingShapes(options.decoder.meshes);
    if (!missing.empty() && !options.decoder.meshes.empty()) {
        lines += fmt::format("Missing from every mesh: {}.\n", joined(missing));
    }
    return lines;
}

std::string abilityLines(const Recipe& recipe) {
    std::string lines = "Will move:\n";
    std::vector<std::string> still;
    for (const Ability& ability : abilitiesOf(recipe)) {
        const std::string name = ability.name.english();
        if (!ability.works()) {
            still.emplace_back(name);
        } else if (ability.shapes.empty()) {
            lines += fmt::format(
                "  {}: VRChat's own lids (EyesClosedAmount). Eyelids must be set in the avatar's "
                "descriptor\n",
                name);
        } else {
            lines += fmt::format("  {}: {}{}\n", name, listed(ability.shapes),
                                 ability.usesVrchatLids ? ", with VRChat's own lids" : "");
        }
    }
    if (const auto extras = namesOf(targetsOfSlot(recipe, slot::Extras)); !extras.empty()) {
        lines += fmt::format("  in expressions: {}\n", listed(extras));
    }
    return lines + (still.empty()
                        ? ""
                        : fmt::format("Will not move, since no shape surely shows it: {}.\n",
                                      joined(still)));
}

std::string questionLines(const std::vector<Question>& questions) {
    std::string lines;
    for (const Question& question : questions) {
        std::vector<std::string> options;
        options.reserve(question.candidates.size());
        for (const ShapeTargets& candidate : question.candidates) {
            options.push_back(optionToChoose(question.slot, candidate));
        }
        lines += fmt::format("  {}: {}\n", slotAt(question.slot).title.english(),
                             joined(options, " or "));
    }
    return questions.empty()
               ? ""
               : fmt::format(
                     "Left off until you say, since these shapes may or may not be right. The "
                     "window's Avatars page shows them as pictures. Or export again with one:\n{}"
                     "For none of them, leave the name out, as in --choose {}=\n",
                     lines, slotAt(questions.front().slot).name);
}

std::string expressionLines(const ExportOptions& options) {
    std::vector<std::string> titles;
    titles.reserve(options.layout.expressions.size());
    for (const Expression& expression : options.layout.expressions) {
        titles.push_back(inQuotes(options.decoder.expressionEdits.titleOf(expression)));
    }
    std::string lines =
        titles.empty() ? "" : fmt::format("Its own expressions: {}.\n", joined(titles));
    if (titles.size() == kMaxExpressions) {
        lines += fmt::format("That is the limit of {}. Delete some to make room for any others.\n",
                             kMaxExpressions);
    }
    if (const auto left = avatar::leftOutOfMenu(options.layout, options.decoder); !left.empty()) {
        lines += fmt::format("The avatar's menu has no room for {}. Hotkeys can hold them.\n",
                             listed(left));
    }
    return lines;
}

std::string nativeLines(const ExportOptions& options) {
    if (!options.layout.native) {
        return "";
    }
    const avatar::NativeCost cost = avatar::costOf(avatar::describeNativeFace(
        options.layout, *options.layout.native, options.decoder.asNativeAvatar()));
    std::string lines = fmt::format(
        "The face goes through VRChat's own face tracking, with {} of the {} operations that the "
        "Excellent rank allows. A script in the package sets that up when you upload.\n",
        cost.operations, avatar::kMostOperations);
    if (!options.leftToOwnSets.empty()) {
        lines += fmt::format("Left to the avatar's own face tracking: {}.\n",
                             listed(options.leftToOwnSets));
    }
    return lines;
}

std::string studyLines(const ModelStudy& study, const Recipe& recipe) {
    std::string lines;
    if (!study.whyByNames.empty()) {
        lines += fmt::format("The model {}, so its shapes were chosen by their names alone.\n",
                             study.whyByNames.english());
    }
    for (std::size_t index = 0; index < std::min(study.misnamed.size(), kMostListed); ++index) {
        lines += fmt::format("Despite its name, {} {}.\n", inQuotes(study.misnamed[index].first),
                             study.misnamed[index].second);
    }
    std::set<std::string> seen;
    for (const Move& move : recipe.moves) {
        for (const ShapeTarget& target : move.shapes) {
            seen.insert(target.shape);
        }
    }
    std::size_t unused = 0;
    for (const ModelMesh& mesh : study.meshes) {
        unused += std::ranges::count_if(
            mesh.shapes, [&](const std::string& name) { return seen.insert(name).second; });
    }
    return lines + (unused == 0 ? ""
                                : fmt::format("Left out: {} of the model's blendshapes, as copies, "
                                              "decoration or too uncertain.\n",
                                              unused));
}

}  // namespace

std::string exportReport(const ExportOptions& options) {
    const std::optional<Recipe>& recipe = options.layout.recipe;
    const AvatarPlan plan = options.plan();
    std::string report = meshLines(options);
    if (recipe) {
        report +=
            abilityLines(*recipe) + (options.study ? studyLines(*options.study, *recipe) : "");
    } else if (options.study) {
        report += abilityLines(plan.moves());
    }
    report += questionLines(plan.questions);
    report += expressionLines(options);
    if (!options.made.empty()) {
        report +=
            "Facewire made the shapes whose names start with \"Facewire.\", and a script in the "
            "package adds them when you upload. --no-made-shapes leaves both out.\n";
    }
    report += nativeLines(options);
    const ModelStudy* study = options.studyOrNull();
    report += study != nullptr ? linesOf(prefabFacts(*study)) + linesOf(avatarDoubts(*study, plan))
                               : linesOf(leftToVrchatNotes(nullptr, plan));
    if (const Phrase why = whyNotWorthAnUpload(study, plan, options.decoder.head); !why.empty()) {
        report += linesOf({why});
    }
    return report;
}

}  // namespace facewire
