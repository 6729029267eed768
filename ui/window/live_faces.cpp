#include "ui/window/live_faces.h"

#include "core/settings/catalogue.h"
#include "ui/face/face_window.h"
#include "ui/face/shown_face.h"
#include "ui/kit/glyphs.h"
#include "ui/settings/action_text.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

constexpr int kLeastFaceHeight = 64;
constexpr float kZoomOfFaces = 1.3F;  // The face matters more here than the hair.

// Of each face. At 30 frames a second, the two take 15% of a core.
constexpr double kMillisecondsOfOwn = 3.6;
constexpr double kMillisecondsOfOthers = 1.4;

// The two faces are seen from the same side, so that they can be compared.
QLabel* titleOfOthers(Controller& controller, FaceView& view) {
    QLabel* title = label({}, "strong");
    controller.onStatus(title, [title, &view, &controller] {
        const bool isNative = travelsNatively(controller);
        title->setText(isNative ? Ui::tr("Sent to VRChat") : Ui::tr("Others see"));
        title->setToolTip(
            isNative ? Ui::tr("Others see this less exactly. VRChat does not say by how much.")
                     : Ui::tr("After packing, VRChat's slow sync and the decoder's smoothing."));
        view.setAccessibleName(title->text());
    });
    return title;
}

void addFaces(Controller& controller, Column& whole, bool isCompact) {
    const auto painter = std::make_shared<picture::Painter>();
    auto* own = new FaceView(painter, kMillisecondsOfOwn, kZoomOfFaces);
    auto* others = new FaceView(painter, kMillisecondsOfOthers, kZoomOfFaces);
    QLabel* hint = label(Ui::tr("Drag to turn, scroll to zoom"), "help");
    hint->setWordWrap(false);
    QPushButton* reset = button(
        "reset-view", Ui::tr("Reset view"), [own] { own->resetCamera(); }, "quiet");
    const auto follow = [=](const FaceView* moved) {
        own->setCamera(moved->camera());
        others->setCamera(moved->camera());
        hint->setVisible(isCompact || moved->hasUsualCamera());
        reset->setVisible(!moved->hasUsualCamera());
    };

    const auto add = [&](FaceView* view, Onlooker onlooker, QLabel* title,
                         std::vector<QWidget*> beside) {
        const bool isOwn = onlooker == Onlooker::Wearer;
        title->setWordWrap(false);
        beside.insert(beside.begin(), {title, nullptr});
        QWidget* heading = whole.add(row(beside));
        if (isOwn) {
            heading->setFixedHeight(reset->sizeHint().height());  // So that no face jumps.
        }
        whole.add(view, isOwn ? 3 : 2);
        view->setObjectName(isOwn ? "you-see" : "others-see");
        view->setAccessibleName(title->text());
        view->setMinimumHeight(kLeastFaceHeight);
        view->onMoved = [follow, view] { follow(view); };
        followFace(controller, *view, onlooker);
    };
    QLabel* ownTitle = label(Ui::tr("You see"), "strong");
    ownTitle->setToolTip(Ui::tr("Your own view, and your stream's, as in a mirror."));
    add(own, Onlooker::Wearer, ownTitle,
        isCompact ? std::vector<QWidget*>{reset} : std::vector<QWidget*>{hint, reset});
    add(others, Onlooker::Others, titleOfOthers(controller, *others), {});
    if (isCompact) {
        whole.add(hint);
    }
    follow(own);
}

void addFaceWindowSwitch(Controller& controller, Column& whole, bool isCompact) {
    auto* open = whole.add(new Switch(Ui::tr("Window for OBS")));
    open->setObjectName(qt(std::string(key::kFaceWindowOpen.name)));
    QObject::connect(open, &Switch::clicked, open,
                     [&controller](bool on) { controller.set(key::kFaceWindowOpen, on); });
    const QString how = Ui::tr("In OBS, capture the window “%1”. Right-click it for its colour.")
                            .arg(kFaceWindowTitle);
    open->setToolTip(how);
    QLabel* help = whole.add(label(how, "help"));
    controller.onSettings(open, [=, &controller] {
        const bool isOpen = controller.settings().window.face.isOpen;
        open->setChecked(isOpen);
        help->setVisible(isOpen && !isCompact);
    });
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
    addFaces(controller, *whole, isCompact);
    QLabel* limits = whole->add(label({}, "caution"));
    limits->setAlignment(Qt::AlignHCenter);
    addFaceWindowSwitch(controller, *whole, isCompact);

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
        limits->setText(limitsOfTheFaces(controller));
        limits->setHidden(limits->text().isEmpty());
        pretend->setChecked(status.pretendsLost);
        pretend->setVisible(status.pretendsLost || offersPretending());
        pause->setChecked(status.paused);
        pause->setText(actionTitle({status.paused ? Kind::Resume : Kind::Pause}));
    });
    return whole;
}

}  // namespace facewire::ui
