#include "core/avatar/passes.h"

#include "core/avatar/expressions/expression_plan.h"
#include "core/avatar/expressions/found_faces.h"
#include "core/avatar/fitting/recipe_fit.h"
#include "core/avatar/making/made_moves.h"
#include "core/avatar/making/making.h"
#include "core/avatar/prefab_choice.h"
#include "core/avatar/read/project/avatar_files.h"
#include "core/avatar/rigging/clip_hints.h"
#include "core/avatar/rigging/eyeballs.h"
#include "core/avatar/rigging/face_shapes.h"
#include "core/avatar/rigging/face_space.h"
#include "core/avatar/rigging/gathering.h"
#include "core/avatar/rigging/name_checks.h"
#include "core/avatar/rigging/prefab_hints.h"
#include "core/avatar/rigging/twins.h"
#include "core/avatar/rigging/vrchat_shapes.h"
#include "core/avatar/write/native/key_plan.h"
#include "core/avatar/write/script/script_data.h"
#include "core/avatar/write/unity/package.h"
#include "core/base/user_error.h"
#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"

// This file has only the order of the passes. Each one's work is in the folder of its subject.
namespace facewire {
namespace {

using OptionalSetup = std::optional<project::UnitySetup>;

rigging::Movements movementsOf(Model& model, const rigging::FaceMeshes& meshes,
                               const OptionalSetup& setup, const ModelStudy& study) {
    rigging::Movements movements = rigging::gatherMovements(model, meshes);
    if (setup) {
        rigging::applyHints(*setup, movements);
    }
    rigging::applyClipHints(model, setup ? &setup->fx : nullptr, movements);
    rigging::markVrchatShapes(study, movements);
    return movements;
}

// Returns the shapes that are part of the face, or nothing if the geometry shows no face.
std::optional<gestures::FaceShapes> castByGeometry(rigging::Movements& movements,
                                                   std::vector<Vec3>& points, const Model& model,
                                                   const rigging::FaceMeshes& meshes, float scale,
                                                   ModelStudy& study) {
    using namespace rigging;
    const auto& [x, y, z] = model.toUnity.axes;
    const std::optional<Placement> toFace = moveIntoFaceSpace(
        movements, points, study.descriptor ? std::optional(Vec3{x.y, y.y, z.y}) : std::nullopt);
    if (!toFace) {
        return std::nullopt;
    }
    const FrontView view(model.surfaces, points, meshes.isOnHead);
    MeasuredFace face{movements, points, view};
    castLids(face, study.casting);
    if (face.unit == 0 || (study.wasMadeForTracking() && face.blink.offsets.empty())) {
        return std::nullopt;
    }
    study.place = {*toFace * Placement::scaled({scale, scale, scale}), face.unit, face.eyeHeight,
                   face.eyeDepth};
    castMouth(face, study.casting);
    castBrows(face, study.casting);
    study.effects = measureEffects(face, study.casting);
    if (!study.wasMadeForTracking()) {
        checkArkitNames(face, study.casting, study.trusted);
        study.misnamed = misnamedShapes(face, study.meshes);
    }
    return study.isPrefab ? faceShapesOf(face) : gestures::FaceShapes();
}

// By geometry if it can, else by names. It uses up its copy of the geometry.
std::optional<gestures::FaceShapes> castShapes(Model model, const OptionalSetup& setup,
                                               ModelStudy& study) {
    dropPlaceholderGeometry(model, study);
    const float scale = model.geometry ? rigging::unitScale(*model.geometry) : 1;
    const rigging::FaceMeshes meshes = rigging::findFaceMeshes(model, study.descriptor);
    // It comes first, since the movements take the shapes out of the geometry.
    study.gazeShapesTurnEyeballs =
        rigging::gazeShapesTurnEyeballs(model, study.named, meshes.isOnHead);
    rigging::Movements movements = movementsOf(model, meshes, setup, study);
    listFaceMeshes(meshes.roles, movements, study);
    std::optional<gestures::FaceShapes> face;
    if (model.geometry) {
        face = castByGeometry(movements, model.geometry->points, model, meshes, scale, study);
        study.twins = rigging::findCopies(movements);
        model.geometry.reset();
        if (!face) {
            study.whyByNames = Phrase::tr("has no vowel or blink that shows where its face is");
        }
    }
    if (!face) {
        study.effects = rigging::effectsByNames(movements);
    }
    if (isFullSet(study.named)) {
        // It is driven by its names, whatever its geometry.
        study.whyByNames = {};
        study.casting = rigging::castByNames(movementsOf(model, meshes, setup, study));
    } else if (!face) {
        study.casting = rigging::castByNames(movements);
    }
    rigging::leaveLidsToVrchat(movements, study);
    rigging::addCastVowelsAsTwins(study);
    return face;
}

// For a recipe that was made earlier, or by hand.
AvatarPlan planWith(Recipe recipe, const std::optional<ModelStudy>& study, bool showsMore) {
    AvatarPlan plan = rigging::leaveToVrchat(study ? &*study : nullptr, std::move(recipe));
    if (!showsMore) {
        requireAFace(plan, nullptr);
    }
    roundAsInFile(plan, "");
    return plan;
}

AvatarPlan revised(AvatarPlan plan, const ExportChoices& choices,
                   const std::optional<ModelStudy>& study, bool showsMore) {
    if (plan.recipe && choices.revise) {
        const Recipe edited = choices.revise(*plan.recipe);
        if (edited != *plan.recipe) {
            plan.recipe = planWith(edited, study, showsMore).recipe;
        }
    }
    return plan;
}

}  // namespace

ModelStudy studyModel(const AvatarSource& source, const std::vector<std::string>& onlyMeshes) {
    project::AvatarFiles files(source);
    return studyModel(readForStudy(files, onlyMeshes), files.setup(), files.tools());
}

ModelStudy studyModel(const Model& model, const OptionalSetup& setup, const project::Tools& tools) {
    ModelStudy study = studyNames(model, setup);
    study.tools = tools;
    if (hasTooManyShapes(model)) {
        return study;
    }
    const std::optional<gestures::FaceShapes> face = castShapes(model, setup, study);
    if (const std::optional<making::OwnFace> own = making::ownFaceOf(study)) {
        study.made = making::makeShapes(model, *own);
    }
    const gestures::FaceShapes faceShapes = face ? *face : rigging::faceShapesByNames(study.meshes);
    if (setup) {
        studyGestures(*setup, faceShapes, study);
        rigging::leaveOutOfGestures(study);
    }
    study.expressions = expressions::findFaces(model, setup, faceShapes, study);
    return study;
}

AvatarPlan planAvatar(const ModelStudy& study, const std::string& corrections, RecipeUnless unless,
                      const ShapeChoices& choices, bool showsMore, ShapesUsed used) {
    const bool usesMade = used == ShapesUsed::OwnAndMade && study.made;
    const ModelStudy offered = usesMade ? making::withMadeStandIns(study, choices) : study;
    const CorrectedMatches matches = correctMatches(offered, corrections);
    AvatarPlan plan = automaticPlan(offered, matches, unless);
    applyChoices(choices, offered, matches, plan);
    rigging::leaveToVrchat(offered, matches, plan);
    addQuestions(choices, offered, plan);
    if (usesMade && plan.recipe) {
        making::addMadeMoves(*offered.made, matches, *plan.recipe);
    }
    addExtras(choices, offered, plan);
    if (!showsMore) {
        requireAFace(plan, &offered);
    }
    requireCleanNames(plan, offered);
    roundAsInFile(plan, describe(offered.file));
    return plan;
}

// Whoever chose a personal or the classic layout gets it wherever ARKit's shapes make a face.
AvatarPlan planFor(const ModelStudy& study, const AvatarSettings& settings, const Layout& chosen) {
    const bool hasExpressions =
        !expressions::planExpressions(study, parseExpressionEdits(settings.expressions)).empty();
    const bool isUsual = chosen.tables == fineLayout().tables || chosen.recipe;
    return planAvatar(study, settings.matches,
                      isUsual ? RecipeUnless::FullSet : RecipeUnless::LidsAndJaw,
                      parseChoices(settings.choices), settings.head || hasExpressions,
                      settings.madeShapes ? ShapesUsed::OwnAndMade : ShapesUsed::Own);
}

ExportOptions exportOptions(const AvatarSettings& settings, const LayoutStore& layouts,
                            const ExportChoices& choices, const Progress& progress) {
    ExportOptions options{
        layouts.find(settings.layout),
        {{},
         settings.head,
         {settings.lidSmoothing, settings.faceSmoothing, settings.wearerSmoothing}}};
    if (!settings.model.empty()) {
        AvatarSource source(pathFromUtf8(settings.model), settings.inFile);
        source.unpacked = choices.unpacked;
        options.study = studyModel(source, pickedMeshes(settings, choices));
        options.decoder.gestures = options.study->gestures;
        options.decoder.descriptor = options.study->vrchat;
        options.decoder.isVrm = options.study->isVrm;
        options.decoder.vrcFuryPrefab = offersVrcFuryPrefab(*options.study);
        options.decoder.hasFaceEmo = options.study->tools.faceEmo;
        options.decoder.gazeShapesTurnEyeballs = options.study->gazeShapesTurnEyeballs;
    }
    options.decoder.shapesAreGuessed = !options.study;

    options.decoder.expressionEdits = parseExpressionEdits(settings.expressions);
    Expressions own = options.study ? expressions::planExpressions(*options.study,
                                                                   options.decoder.expressionEdits)
                                    : options.layout.expressions;
    options.layout = withExpressions(std::move(options.layout), {});

    const bool showsMore = settings.head || !own.empty();
    AvatarPlan plan;
    if (choices.recipe) {
        plan = planWith(readRecipe(*choices.recipe), options.study, showsMore);
    } else if (options.study) {
        plan = revised(planFor(*options.study, settings, options.layout), choices, options.study,
                       showsMore);
    } else if (options.layout.recipe) {
        plan = planWith(*options.layout.recipe, std::nullopt, showsMore);
    } else {
        plan.meshes = assumedMeshes(settings, choices);
    }
    options.decoder.meshes = plan.meshes;
    options.leftToVrchat = plan.leftToVrchat;
    options.mayMakeShapes = settings.madeShapes;
    if (settings.madeShapes && plan.recipe && options.study) {
        options.made = meshesForScript(*plan.recipe, *options.study);
    }
    options.questions = plan.questions;

    const bool keepsItsTables =
        !choices.recipe && !options.study && plan.recipe == options.layout.recipe;
    if (!plan.recipe && options.layout.recipe) {
        options.layout = fineLayout();
    } else if (plan.recipe && !keepsItsTables) {
        Layout fitted = fitRecipeLayout(*plan.recipe, options.layout.form,
                                        ordinaryInts(*plan.recipe, settings.head), progress);
        options.layout =
            identifiedLayout(std::move(fitted.tables), fitted.form, plan.recipe,
                             avatar::voiceCanOpenMouth(plan.recipe, options.decoder.descriptor));
    }
    options.layout = withExpressions(std::move(options.layout), std::move(own));
    if (settings.native) {
        avatar::KeyPlan keys = avatar::planKeys(options.layout, options.decoder.asNativeAvatar());
        options.layout = withNativeMapping(std::move(options.layout), std::move(keys.mapping));
        options.leftToOwnSets = std::move(keys.leftToOwnSets);
    }
    return options;
}

void exportAvatar(const ExportOptions& options, const ExportFiles& files,
                  const LayoutStore& layouts, const Progress& progress, const ExportHooks& hooks) {
    checkExport(options, files);
    const std::string folder = unityFolder(options.name);
    avatar::Description description = avatar::describeDecoder(options.layout, options.decoder);
    if (hooks.beforePacking) {
        hooks.beforePacking(description);
    }
    description.scriptData = avatar::scriptDataOf(options.made, description.native);

    AtomicFile package(files.package);
    std::optional<AtomicFile> json;
    if (files.description) {
        json.emplace(*files.description).write(avatar::formatDescription(description));
    }
    const std::string bytes = avatar::unityPackage(description, folder, progress);
    package.write(bytes);

    // No package may exist whose tables the app has lost.
    layouts.keepAsLastExported(options.layout);
    if (json) {
        json->commit();
    }
    if (hooks.beforePlacing) {
        hooks.beforePlacing(bytes);
    }
    package.commit();
}

}  // namespace facewire
