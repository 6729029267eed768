#include "ui/window/live_faces.h"

#include "ui/face/face_view.h"

namespace facewire::ui {
namespace {

bool isDrafting(Controller& controller) {
    return controller.avatar().opened() && controller.preview().isDrafting();
}

// The recipe that is sent is shown if the avatar has it, or would get it. Else the draft stands in.
picture::Pose poseFor(const Preview::Shown& shown, bool drafting, const Controller& controller) {
    const ModelStudy& study = controller.avatar().opened()->study;
    const Recipe& draft = controller.avatar().draft().moves;
    const RouteChoice& route = controller.status().route;
    const std::optional<Recipe>& sent = route.layout->recipe;
    if (shown.moves && sent && (haveSameShapes(*sent, draft) || (!drafting && !route.isGuess))) {
        return picture::poseOf(*sent, *shown.moves, shown.face.angles, study);
    }
    const bool takesStrengths =
        controller.avatar().draft().plan.recipe && (drafting || !route.isGazeAndBlinkOnly());
    return picture::poseOf(
        draft,
        draft.valuesFor(shown.face.weights,
                        takesStrengths ? controller.settings().strengths : RecipeStrengths()),
        shown.face.angles, study);
}

QWidget* captioned(Controller& controller, const QString& caption, const QString& meaning,
                   bool toOthers, const std::shared_ptr<picture::Painter>& painter) {
    auto* whole = new Column(4);
    auto* view = whole->add(new FaceView(painter));
    view->setObjectName(toOthers ? "others-see" : "you-see");
    view->setAccessibleName(caption);
    whole->add(label(caption, "strong"))->setAlignment(Qt::AlignHCenter);
    whole->setToolTip(meaning);
    whole->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    controller.onFrames(view, [view, &controller, toOthers] {
        const std::shared_ptr<const OpenedAvatar>& avatar = controller.avatar().opened();
        const bool drafting = isDrafting(controller);
        const Preview::Shown shown = controller.preview().shown(toOthers, drafting);
        if (avatar && avatar->canBeDrawn() && !controller.settings().window.cartoon) {
            view->showAvatar(avatar, poseFor(shown, drafting, controller),
                             controller.avatar().sharpness());
        } else {
            view->showCartoon(shown.face);
        }
    });
    return whole;
}

QString limitsOfTheView(Controller& controller) {
    const RouteChoice& route = controller.status().route;
    const AvatarDraft& draft = controller.avatar().draft();
    const std::optional<Recipe>& sent = route.layout->recipe;
    const bool isWorn = !route.isGuess && !route.isGazeAndBlinkOnly() &&
                        (sent ? haveSameShapes(*sent, draft.moves) : !draft.plan.recipe);
    if (isDrafting(controller)) {
        return isWorn ? "" : Ui::tr("A preview: this is your avatar after you export and upload.");
    }
    return route.isGazeAndBlinkOnly()
               ? Ui::tr("The avatar that you wear takes only gaze and blink.")
               : "";
}

}  // namespace

QWidget* liveFaces(Controller& controller) {
    auto* whole = new Column(6);
    const auto painter = std::make_shared<picture::Painter>();
    whole->add(row({
        captioned(controller, Ui::tr("You see"),
                  Ui::tr("Your own view, and your stream's, as in a mirror."), false, painter),
        captioned(controller, Ui::tr("Others see"),
                  Ui::tr("After packing, VRChat's slow sync and the decoder's smoothing."), true,
                  painter),
    }));
    QLabel* limits = whole->add(label({}, "caution"));
    limits->setAlignment(Qt::AlignHCenter);
    controller.onStatus(whole, [limits, &controller] {
        limits->setText(limitsOfTheView(controller));
        limits->setHidden(limits->text().isEmpty());
    });

    auto* pretend = new Switch(Ui::tr("Pretend tracking is lost"));
    pretend->setObjectName("pretend-lost");
    pretend->setChecked(controller.preview().pretendsLost());
    QObject::connect(pretend, &Switch::toggled, pretend,
                     [&controller](bool on) { controller.preview().setPretendLost(on); });
    QPushButton* pause =
        button("pause", {}, [&controller] { controller.setPaused(!controller.status().paused); });
    pause->setCheckable(true);
    pause->setToolTip(Ui::tr("While paused, your avatar has its own expressions back."));
    controller.onStatus(pause, [pause, &controller] {
        pause->setChecked(controller.status().paused);
        pause->setText(controller.status().paused ? Ui::tr("Resume") : Ui::tr("Pause"));
    });
    whole->add(row({pretend, nullptr, pause}));
    return whole;
}

}  // namespace facewire::ui
