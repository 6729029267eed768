#include "ui/window/live_faces.h"

#include "core/avatar/write/decoder/decoder.h"
#include "core/settings/catalogue.h"
#include "ui/face/face_view.h"
#include "ui/kit/glyphs.h"
#include "ui/settings/action_text.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

constexpr int kLeastFaceHeight = 80;
constexpr int kMostCompactFaceHeight = 176;

bool isDrafting(Controller& controller) {
    return controller.avatar().opened() && controller.preview().isDrafting();
}

SpokenMouth spokenMouth(Controller& controller) {
    if (!isDrafting(controller)) {
        return controller.preview().spoken();
    }
    const std::optional<Recipe>& draft = controller.avatar().draft().plan.recipe;
    return controller.preview().spokenBy(
        draft, avatar::voiceCanOpenMouth(draft, controller.avatar().opened()->study.vrchat));
}

// The recipe that is sent is shown if the avatar has it, or would get it. Else the draft stands in.
picture::Pose poseFor(const Preview::Shown& shown, const SpokenMouth& spoken, bool drafting,
                      const Controller& controller) {
    const ModelStudy& study = controller.avatar().opened()->study;
    const Recipe& draft = controller.avatar().draft().moves;
    const RouteChoice& route = controller.status().route;
    const std::optional<Recipe>& sent = route.layout->recipe;
    if (shown.moves && sent && (haveSameShapes(*sent, draft) || (!drafting && !route.isGuess))) {
        return picture::poseOf(*sent, *shown.moves, shown.face.angles, study, spoken);
    }
    const bool takesStrengths =
        controller.avatar().draft().plan.recipe && (drafting || !route.isGazeAndBlinkOnly());
    const RecipeStrengths strengths =
        takesStrengths ? controller.settings().strengths : RecipeStrengths();
    const Weights& face = shown.face.weights;
    const Weights values = shown.reading ? draft.valuesFor(face, strengths, *shown.reading)
                                         : draft.valuesFor(face, strengths);
    return picture::poseOf(draft, values, shown.face.angles, study, spoken);
}

QWidget* captioned(Controller& controller, const QString& caption, const QString& meaning,
                   bool toOthers, const std::shared_ptr<picture::Painter>& painter,
                   bool isCompact) {
    auto* whole = new Column(4);
    auto* view = whole->add(new FaceView(painter), 1);
    view->setObjectName(toOthers ? "others-see" : "you-see");
    view->setAccessibleName(caption);
    whole->add(label(caption, "strong"))->setAlignment(Qt::AlignHCenter);
    whole->setToolTip(meaning);
    whole->setSizePolicy(QSizePolicy::Ignored,
                         isCompact ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    if (isCompact) {
        view->setMinimumHeight(kLeastFaceHeight);
        view->setMaximumHeight(kMostCompactFaceHeight);
    }
    controller.onFrames(view, [view, &controller, toOthers] {
        const std::shared_ptr<const OpenedAvatar>& avatar = controller.avatar().opened();
        const bool drafting = isDrafting(controller);
        const Preview::Shown shown = controller.preview().shown(toOthers, drafting);
        const SpokenMouth spoken = spokenMouth(controller);
        if (avatar && avatar->canBeDrawn() && !controller.settings().window.cartoon) {
            view->showAvatar(avatar, poseFor(shown, spoken, drafting, controller),
                             controller.avatar().sharpness());
        } else {
            view->showCartoon({withSpokenMouth(shown.face.weights, spoken), shown.face.angles});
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

QString describeStep(const Edits& edits) {
    const auto* value = std::get_if<ValueEdit>(&edits.back());
    if (value == nullptr) {
        return {};
    }
    return ": " + (value->key.starts_with("calibration.") ? Ui::tr("Calibration")
                                                          : settingLabel(findSetting(value->key)));
}

// It shows only once there is something to take back.
QWidget* historyButton(Controller& controller, ShowAction::Kind kind) {
    const bool isUndo = kind == ShowAction::Kind::Undo;
    QPushButton* step = button(
        qt(typeOf(kind).name), {}, [&controller, kind] { controller.act({kind}); }, "quiet");
    step->setIcon(glyphIcon(isUndo ? Glyph::Undo : Glyph::Redo));
    step->setIconSize({20, 20});
    step->setFixedWidth(30);
    step->setAccessibleName(actionTitle({kind}));
    step->setShortcut(QKeySequence(isUndo ? "Ctrl+Z" : "Ctrl+Y"));
    QWidget* place = row({step});
    controller.onSettings(step, [=, &controller] {
        const UndoHistory& history = controller.service().undoHistory();
        const Edits& edits = isUndo ? history.nextUndo() : history.nextRedo();
        step->setVisible(!history.nextUndo().empty() || !history.nextRedo().empty());
        step->setEnabled(!edits.empty());
        step->setToolTip(edits.empty() ? ""
                                       : actionTitle({kind}) + describeStep(edits) + " (" +
                                             step->shortcut().toString() + ')');
    });
    return place;
}

}  // namespace

QWidget* liveFaces(Controller& controller, bool isCompact,
                   const std::function<bool()>& offersPretending) {
    using Kind = ShowAction::Kind;
    auto* whole = new Column(isCompact ? 3 : 6);
    const auto painter = std::make_shared<picture::Painter>();
    QWidget* own = captioned(controller, Ui::tr("You see"),
                             Ui::tr("Your own view, and your stream's, as in a mirror."), false,
                             painter, isCompact);
    QWidget* others =
        captioned(controller, Ui::tr("Others see"),
                  Ui::tr("After packing, VRChat's slow sync and the decoder's smoothing."), true,
                  painter, isCompact);
    if (isCompact) {
        whole->add(own, 1);
        whole->add(others, 1);
    } else {
        whole->add(row({own, others}));
    }
    QLabel* limits = whole->add(label({}, "caution"));
    limits->setAlignment(Qt::AlignHCenter);

    auto* pretend =
        new Switch(isCompact ? Ui::tr("Pretend lost") : actionTitle({Kind::PretendLost}));
    pretend->setObjectName("pretend-lost");
    QObject::connect(pretend, &Switch::clicked, pretend, [&controller](bool on) {
        controller.act({Kind::PretendLost, on ? "on" : "off"});
    });
    QPushButton* pause =
        button("pause", {}, [&controller] { controller.act({Kind::TogglePause}); });
    pause->setCheckable(true);
    pause->setToolTip(Ui::tr("While paused, your avatar has its own expressions back."));
    std::vector<QWidget*> buttons{nullptr, historyButton(controller, Kind::Undo),
                                  historyButton(controller, Kind::Redo), pause};
    if (isCompact) {
        whole->add(pretend);
    } else {
        buttons.insert(buttons.begin(), pretend);
    }
    whole->add(row(buttons))->layout()->setSpacing(2);

    controller.onStatus(whole, [=, &controller] {
        const BridgeStatus& status = controller.status();
        limits->setText(limitsOfTheView(controller));
        limits->setHidden(limits->text().isEmpty());
        pretend->setChecked(status.pretendsLost);
        pretend->setVisible(status.pretendsLost || offersPretending());
        pause->setChecked(status.paused);
        pause->setText(actionTitle({status.paused ? Kind::Resume : Kind::Pause}));
    });
    return whole;
}

}  // namespace facewire::ui
