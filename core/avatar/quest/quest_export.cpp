#include "core/avatar/quest/quest_export.h"

#include <algorithm>

#include "core/avatar/passes.h"
#include "core/avatar/prefab_choice.h"
#include "core/avatar/quest/quest_face.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/recipes/abilities.h"

namespace facewire {
namespace {

// One with no usable face still needs the parameters, or those after them would slip.
Recipe movesByItself(const ModelStudy& study, const ShapeChoices& choices, ShapesUsed used) {
    try {
        return planAvatar(study, "", RecipeUnless::FullSet, choices, false, used).moves();
    } catch (const UserError&) {
        return {};
    }
}

// A smirk takes back half of the smile that it was cut from. So the shapes that the PC's moves get
// here count as chosen, and made shapes that would not fit them are left out.
Recipe questMovesFor(const Recipe& onPc, const ModelStudy& study, bool mayMakeShapes) {
    Recipe plain = movesOnQuest(onPc, movesByItself(study, {}, ShapesUsed::Own), study);
    if (!mayMakeShapes || !study.made) {
        return plain;
    }
    ShapeChoices choices;
    for (const slot::Index cutFrom :
         {slot::Smile, slot::Frown, slot::BrowsUp, slot::BrowsInner, slot::BrowsDown}) {
        choices[cutFrom] = namesOf(targetsOfSlot(plain, cutFrom));
    }
    return movesOnQuest(onPc, movesByItself(study, choices, ShapesUsed::OwnAndMade), study);
}

// A move has its half of a blendshape that serves both sides, and targetsOf() would halve it again.
void makeSharedShapesWhole(MeshBinding& mesh) {
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        const std::vector<BoundShape>& ofOtherSide = mesh.shapes[mirroredShape(shape)];
        for (BoundShape& bound : mesh.shapes[shape]) {
            if (hasSide(shape) &&
                std::ranges::count(ofOtherSide, bound.name, &BoundShape::name) > 0) {
                bound.weight *= 2;
            }
        }
    }
}

// For a layout with no recipe, whose moves are ARKit's shapes.
std::vector<MeshBinding> bindingsOf(const Recipe& recipe) {
    std::vector<MeshBinding> meshes;
    for (const Move& move : recipe.moves) {
        for (const ShapeTarget& target : move.shapes) {
            auto mesh = std::ranges::find(meshes, target.mesh, &MeshBinding::path);
            if (mesh == meshes.end()) {
                mesh = meshes.insert(mesh, {target.mesh});
            }
            mesh->shapes.at(findShape(move.name).value_or(kShapeCount))
                .push_back({target.shape, target.weight});
        }
    }
    std::ranges::for_each(meshes, makeSharedShapesWhole);
    return meshes;
}

Layout layoutOnQuest(Layout layout, const Recipe& moves, const ModelStudy& study) {
    if (layout.recipe) {
        layout.recipe = moves;
    }
    layout.expressions = expressionsOnQuest(layout.expressions, study);
    return layout;
}

bool winksWithBothEyes(const Recipe& moves) {
    const ShapeTargets left = targetsOfSlot(moves, slot::WinkLeft);
    return !left.empty() && left == targetsOfSlot(moves, slot::WinkRight);
}

void addAbilities(const Recipe& onPc, const Recipe& onQuest, std::vector<Phrase>& lines) {
    const std::vector<Ability> ofPc = abilitiesOf(onPc);
    const std::vector<Ability> ofQuest = abilitiesOf(onQuest);
    std::vector<Phrase> seen;
    std::vector<Phrase> unseen;
    for (std::size_t index = 0; index < ofPc.size(); ++index) {
        const bool isNoWink = ofPc[index].does == Feature::Wink && winksWithBothEyes(onQuest);
        if (ofPc[index].works()) {
            (ofQuest[index].works() && !isNoWink ? seen : unseen).push_back(ofPc[index].name);
        }
    }
    lines.push_back(seen.empty()
                        ? Phrase::tr("Quest players will not see your face move.")
                        : Phrase::tr("Quest players will see: {0}.").with(Phrase::joined(seen)));
    if (!unseen.empty()) {
        lines.push_back(Phrase::tr("Only PC players will see: {0}. The Quest version has no shape "
                                   "that Facewire can use there.")
                            .with(Phrase::joined(unseen)));
    }
    if (winksWithBothEyes(onQuest)) {
        lines.push_back(Phrase::tr("On a Quest, a wink half closes both eyes."));
    }
}

void addExpressions(const ExportOptions& pc, const Layout& onQuest, std::vector<Phrase>& lines) {
    std::vector<std::string> lost;
    for (const Expression& expression : onQuest.expressions) {
        if (expression.shapes.empty() && expression.eyesClosedAmount == 0) {
            lost.push_back(inQuotes(pc.decoder.expressionEdits.titleOf(expression)));
        }
    }
    if (pc.layout.recipe && onQuest.recipe) {
        const std::vector<std::string> kept = namesOf(targetsOfSlot(*onQuest.recipe, slot::Extras));
        for (const std::string& name : namesOf(targetsOfSlot(*pc.layout.recipe, slot::Extras))) {
            if (std::ranges::count(kept, name) == 0) {
                lost.push_back(inQuotes(name));
            }
        }
    }
    if (!lost.empty()) {
        lines.push_back(
            Phrase::tr("Only PC players will see these expressions: {0}.").with(joined(lost)));
    } else if (!onQuest.expressions.empty()) {
        lines.push_back(Phrase::tr("Quest players will see your expressions too."));
    }
}

std::optional<int> ownBitsOf(const ExportOptions& options) {
    return options.study && options.study->descriptor ? options.study->descriptor->bitsInUse
                                                      : std::nullopt;
}

// Facewire's parameters come after the avatar's own.
void addSlip(const ExportOptions& pc, const ExportOptions& quest, std::vector<Phrase>& lines) {
    const std::optional<int> onPc = ownBitsOf(pc);
    const std::optional<int> onQuest = ownBitsOf(quest);
    if (onPc && onQuest && onPc != onQuest) {
        lines.push_back(
            Phrase::tr("The avatar's own synced parameters take {0} bits on the PC and {1} on the "
                       "Quest, so players of the other kind will see a wrong face. Give both "
                       "versions the same Expression Parameters before you upload.")
                .with(*onPc, *onQuest));
    }
}

}  // namespace

QuestExport pairWithQuest(ExportOptions& pc, const AvatarSource& quest) {
    const ModelStudy study = studyModel(quest);
    const Recipe onPc = pc.plan().moves();
    const Recipe onQuest = questMovesFor(onPc, study, pc.mayMakeShapes);
    pc.decoder.otherVersionHasGestures = study.gestures.hasExpressions();
    pc.decoder.otherVersionNeedsEyeBones = !study.gazeShapesTurnEyeballs;

    QuestExport made{quest.file, pc, {}};
    avatar::DecoderOptions& decoder = made.options.decoder;
    const Layout& shown = decoder.shownAs.emplace(layoutOnQuest(pc.layout, onQuest, study));
    decoder.meshes = shown.recipe ? std::vector<MeshBinding>() : bindingsOf(onQuest);
    decoder.otherVersionHasGestures = pc.decoder.gestures.hasExpressions();
    decoder.otherVersionNeedsEyeBones = !pc.decoder.gazeShapesTurnEyeballs;
    decoder.gazeShapesTurnEyeballs = study.gazeShapesTurnEyeballs;
    decoder.gestures = study.gestures;
    decoder.descriptor = study.vrchat;
    decoder.isVrm = study.isVrm;
    decoder.vrcFuryPrefab = offersVrcFuryPrefab(study);
    made.options.study = study;
    made.options.made = meshesForScript(onQuest, study);

    addAbilities(onPc, onQuest, made.whatPlayersSee);
    addExpressions(pc, shown, made.whatPlayersSee);
    addSlip(pc, made.options, made.whatPlayersSee);
    return made;
}

}  // namespace facewire
