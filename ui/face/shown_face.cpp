#include "ui/face/shown_face.h"

#include "core/avatar/write/decoder/decoder.h"

namespace facewire::ui {
namespace {

using Extent = Preview::Extent;

// A stream must not change with the page that is open, or show a face that is being tried out.
Extent extentFor(Controller& controller, Onlooker onlooker) {
    if (onlooker == Onlooker::Stream) {
        return Extent::Whole;
    }
    if (controller.preview().isCapturing()) {
        return Extent::Tracked;
    }
    const bool hasADraft = controller.selected().opened() || controller.isAnotherSelected();
    return hasADraft && controller.preview().isDrafting() ? Extent::Drafted : Extent::Sent;
}

const OwnAvatar& avatarFor(const Controller& controller, Extent extent) {
    return extent == Extent::Drafted ? controller.selected() : controller.avatar();
}

SpokenMouth spokenMouth(Controller& controller, Extent extent) {
    const std::shared_ptr<const OpenedAvatar>& opened = avatarFor(controller, extent).opened();
    if (extent == Extent::Sent || (extent != Extent::Tracked && !opened)) {
        return controller.preview().spoken();
    }
    const std::optional<Recipe>& draft = avatarFor(controller, extent).draft().plan.recipe;
    return extent == Extent::Tracked
               ? SpokenMouth()
               : controller.preview().spokenBy(
                     draft, avatar::voiceCanOpenMouth(draft, opened->study.vrchat), extent);
}

// The recipe that is sent is shown if the avatar has it, or would get it. Else the draft stands in.
picture::Pose poseFor(const Preview::Shown& shown, const SpokenMouth& spoken, Extent extent,
                      const Controller& controller) {
    const ModelStudy& study = avatarFor(controller, extent).opened()->study;
    const Recipe& draft = avatarFor(controller, extent).draft().moves;
    const RouteChoice& route = controller.status().route;
    const std::optional<Recipe>& sent = route.layout->recipe;
    const bool isAsSent = extent == Extent::Sent;
    if (shown.moves && sent && (haveSameShapes(*sent, draft) || (isAsSent && !route.isGuess))) {
        return picture::poseUnder(shown.expressions, *sent, *shown.moves, shown.face.angles, study,
                                  spoken);
    }
    const bool takesStrengths = avatarFor(controller, extent).draft().plan.recipe &&
                                extent != Extent::Tracked &&
                                (!isAsSent || !route.isGazeAndBlinkOnly());
    const RecipeStrengths strengths =
        takesStrengths ? avatarFor(controller, extent).settings().strengths : RecipeStrengths();
    const Weights& face = shown.face.weights;
    const Weights values = shown.reading ? draft.valuesFor(face, strengths, *shown.reading)
                                         : draft.valuesFor(face, strengths);
    return picture::poseUnder(shown.expressions, draft, values, shown.face.angles, study, spoken);
}

// A capture asks for a smile and an open mouth. The cartoon stands in for an avatar without them.
bool showsOwnAvatar(const Controller& controller, Extent extent) {
    const std::shared_ptr<const OpenedAvatar>& opened = avatarFor(controller, extent).opened();
    if (!opened || !opened->canBeDrawn() || controller.settings().window.cartoon) {
        return false;
    }
    const AvatarDraft& draft = avatarFor(controller, extent).draft();
    const auto isSmilingMouth = [&](const Move& move) {
        return move.does == Feature::Smile && (!draft.plan.recipe || move.opensTheMouth());
    };
    return extent != Extent::Tracked ||
           (hasJaw(draft.moves) && std::ranges::any_of(draft.moves.moves, isSmilingMouth));
}

// An audience must not see the cartoon meanwhile.
bool awaitsOwnAvatar(const Controller& controller) {
    return !controller.settings().avatar.model.empty() && !controller.settings().window.cartoon &&
           !controller.avatar().opened() && !controller.avatar().failure();
}

}  // namespace

void followFace(Controller& controller, FaceView& view, Onlooker onlooker) {
    controller.onFrames(&view, [&controller, &view, onlooker] {
        const Extent extent = extentFor(controller, onlooker);
        const Preview::Shown shown = controller.preview().shown(
            onlooker == Onlooker::Others && !travelsNatively(controller), extent,
            avatarFor(controller, extent).settings().avatar.head);
        const SpokenMouth spoken = spokenMouth(controller, extent);
        if (showsOwnAvatar(controller, extent)) {
            view.showAvatar(avatarFor(controller, extent).opened(),
                            poseFor(shown, spoken, extent, controller));
        } else if (onlooker == Onlooker::Stream && awaitsOwnAvatar(controller)) {
            view.showNobody();
        } else {
            view.showCartoon({withSpokenMouth(shown.face.weights, spoken), shown.face.angles});
        }
    });
}

bool travelsNatively(Controller& controller) {
    return extentFor(controller, Onlooker::Others) == Extent::Drafted
               ? controller.selected().settings().avatar.native
               : controller.status().route.kind == RouteKind::Native;
}

QString limitsOfTheFaces(Controller& controller) {
    const Extent extent = extentFor(controller, Onlooker::Wearer);
    if (extent == Extent::Tracked) {
        return Ui::tr("While it is measured, this is your face as the tracker sees it.");
    }
    const RouteChoice& route = controller.status().route;
    const AvatarDraft& draft = avatarFor(controller, extent).draft();
    const std::optional<Recipe>& sent = route.layout->recipe;
    const bool hasSameChannel =
        route.layout->native.has_value() == avatarFor(controller, extent).settings().avatar.native;
    const bool isWorn = !controller.isAnotherSelected() && !route.isGuess && hasSameChannel &&
                        !route.isGazeAndBlinkOnly() &&
                        (sent ? haveSameShapes(*sent, draft.moves) : !draft.plan.recipe);
    if (extent == Extent::Drafted) {
        return isWorn ? "" : Ui::tr("A preview: this is your avatar after you export and upload.");
    }
    return route.isGazeAndBlinkOnly()
               ? Ui::tr("The avatar that you wear takes only gaze and blink.")
               : "";
}

}  // namespace facewire::ui
