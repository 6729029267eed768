#include <QSlider>

#include "core/base/text.h"
#include "core/settings/catalogue.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/avatar/shape_picker.h"
#include "ui/avatar/thumbnails.h"
#include "ui/settings/setting_controls.h"

namespace facewire::ui {
namespace {

constexpr int kPictureSide = 56;
constexpr int kStepsOfStrength = 20;
constexpr double kMostStrength = 3;

// Those before it are shown at once, and the rest in a fold.
constexpr std::size_t kFirstFoldedSlot = slot::BrowsInner;

class MoveRow : public Column {
public:
    MoveRow(Controller& controller, std::size_t slot)
        : Column(6), controller_(controller), slot_(slot) {
        const QString name = "move/" + qt(slotAt(slot).name);
        setObjectName(name);
        picture_->setFixedSize(kPictureSide, kPictureSide);
        shapes_->setObjectName(name + "/shapes");
        on_->setObjectName(name + "/on");
        on_->setAccessibleName(slotTitle(slot));
        strength_->setObjectName(name + "/strength");
        strength_->setAccessibleName(Ui::tr("Strength of %1").arg(slotTitle(slot)));
        strength_->setRange(0, static_cast<int>(kMostStrength * kStepsOfStrength));
        ignoreWheelUnlessFocused(strength_);
        figure_->setWordWrap(false);
        figure_->setFixedWidth(38);
        change_ = button(name + "/change", Ui::tr("Change…"), {}, "quiet");
        change_->setCheckable(true);
        change_->setProperty("opensPicker", true);
        made_->setObjectName(name + "/made");
        made_->setWordWrap(false);

        auto* middle = new Column(0);
        middle->add(row({label(slotTitle(slot), "strong"), made_, upload_}));
        middle->add(shapes_);
        middle->add(row({strength_, figure_}));
        QWidget* line = add(row({picture_, middle, change_, on_}));
        static_cast<QBoxLayout*>(line->layout())->setStretchFactor(middle, 1);
        upload_->setWordWrap(false);
        add(picker_)->hide();
        if (isMadeSlot(slot)) {
            change_->hide();
        }

        connect(change_, &QPushButton::toggled, this, [this](bool open) { showPicker(open); });
        connect(strength_, &QSlider::valueChanged, this,
                [this](int steps) { setStrength(1. * steps / kStepsOfStrength); });
        connect(on_, &Switch::toggled, this,
                [this](bool on) { setStrength(on ? strengthWhenOn_ : 0); });
        controller.onSelected(this, [this] { followShapes(); });
        controller.onSettings(this, [this] { followStrength(); });
    }

private:
    const AvatarDraft& draft() const { return controller_.selected().draft(); }
    std::vector<std::string> keys() const { return strengthKeysOf(draft().plan, slot_); }

    void showPicker(bool open) {
        picker_->clear();
        if (open && controller_.selected().opened()) {
            closeOtherPickers();
            picker_->add(shapePicker(controller_, slot_));
            bringIntoView(this);
        }
        change_->setShortcut(open ? QKeySequence(Qt::Key_Escape) : QKeySequence());
        picker_->setVisible(open);
    }

    // Esc can then mean only this one.
    void closeOtherPickers() const {
        for (QPushButton* other : window()->findChildren<QPushButton*>()) {
            if (other != change_ && other->property("opensPicker").toBool()) {
                other->setChecked(false);
            }
        }
    }

    void setStrength(double strength) {
        SettingValues values;
        for (const std::string& key : keys()) {
            values[key] = strength;
        }
        controller_.editSelected({values}, true);
    }

    void followShapes() {
        const ShapeTargets targets = targetsOfSlot(draft().moves, slot_);
        const std::vector<std::string> names = namesOf(targets);
        const auto made = std::ranges::count_if(targets, &ShapeTarget::isMade);
        made_->setText(made == 0                     ? QString()
                       : made == std::ssize(targets) ? Ui::tr("Made by Facewire")
                                                     : Ui::tr("Enlarged by Facewire"));
        const bool usesVrchat =
            slot_ == slot::Blink &&
            draft().moves.eyesClosedAmount(draft().moves.valuesFor(poseOf(slot_))) > 0;
        hasShapes_ = !names.empty() || usesVrchat;
        shapes_->setText(!names.empty() ? qt(joined(names))
                         : usesVrchat   ? Ui::tr("VRChat's own blink")
                                        : Ui::tr("No shape"));
        upload_->setText(draft().needsUpload(slot_) ? Ui::tr("Needs a new upload") : "");
        showIf(*this, !keys().empty() && (hasShapes_ || !isMadeSlot(slot_)));
        drawn_.reset();
        followStrength();
    }

    void followStrength() {
        const std::vector<std::string> all = keys();
        const double strength =
            all.empty()
                ? 1
                : std::get<double>(findSetting(all.front()).get(controller_.selected().settings()));
        if (strength > 0 && !strength_->isSliderDown()) {
            strengthWhenOn_ = strength;
        }
        const QSignalBlocker quietSlider(strength_);
        const QSignalBlocker quietSwitch(on_);
        strength_->setValue(qRound(strength * kStepsOfStrength));
        strength_->setEnabled(hasShapes_);
        figure_->setText(QString::number(qRound(strength * 100)) + '%');
        on_->setChecked(strength > 0 && hasShapes_);
        on_->setEnabled(hasShapes_);
        if (const auto& avatar = controller_.selected().opened(); avatar && strength != drawn_) {
            drawn_ = strength;
            draw(*avatar, strength);
        }
    }

    void draw(const OpenedAvatar& avatar, double strength) {
        const Recipe& recipe = draft().moves;
        Weights values = recipe.valuesFor(
            poseOf(slot_),
            draft().plan.recipe ? controller_.selected().settings().strengths : RecipeStrengths());
        // The picture shows this move alone, and not what else the same face would set off.
        for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
            // One side is made as a difference from the move for both.
            const bool isOwn =
                recipe.moves[index].isOf(slot_) ||
                (isMadeSlot(slot_) && recipe.moves[index].does == slotAt(slot_).does);
            values[index] *= !isOwn ? 0 : draft().plan.recipe ? 1 : static_cast<float>(strength);
        }
        picture_->setPixmap(thumbnail(avatar, picture::poseOf(recipe, values, {}, avatar.study),
                                      kPictureSide, devicePixelRatio()));
        picture_->setHidden(!avatar.canBeDrawn());
    }

    Controller& controller_;
    std::size_t slot_;
    bool hasShapes_ = false;
    double strengthWhenOn_ = 1;
    std::optional<double> drawn_;
    QLabel* picture_ = new QLabel;
    QLabel* shapes_ = label({}, "help");
    QLabel* made_ = label({}, "help");
    QLabel* upload_ = label({}, "caution");
    QSlider* strength_ = new QSlider(Qt::Horizontal);
    QLabel* figure_ = label({}, "help");
    QPushButton* change_ = nullptr;
    Switch* on_ = new Switch;
    Column* picker_ = new Column;
};

// Faces in which two moves pull at the same part.
QWidget* trialChoice(Controller& controller) {
    const std::vector<std::pair<QString, std::vector<std::size_t>>> trials{
        {Ui::tr("Your live face"), {}},
        {Ui::tr("A smiling blink"), {slot::Smile, slot::Squint, slot::Blink}},
        {Ui::tr("A smiling wink"), {slot::Smile, slot::Squint, slot::WinkLeft}},
        {Ui::tr("Talking with a smile"), {slot::Smile, slot::Aa}},
        {Ui::tr("A blink with wide eyes"), {slot::Wide, slot::BrowsUp, slot::Blink}},
        {Ui::tr("A frowning squint"), {slot::Frown, slot::BrowsDown, slot::Squint}}};
    auto* box = new Dropdown;
    box->setObjectName("try-face");
    box->setAccessibleName(Ui::tr("Try a face"));
    for (const auto& trial : trials) {
        box->addItem(trial.first);
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [&controller, trials](int index) {
        Face face;
        for (const std::size_t slot : trials.at(index).second) {
            std::ranges::transform(face.weights, poseOf(slot), face.weights.begin(),
                                   [](float a, float b) { return std::max(a, b); });
        }
        controller.preview().setTrialFace(index > 0 ? std::optional(face) : std::nullopt);
    });
    return labelledRow(Ui::tr("Try a face"), box,
                       Ui::tr("It shows only here. VRChat still gets your live face."));
}

void addExtras(Column& content, Controller& controller) {
    content.add(
        label(Ui::tr("Expressions can show up to eight more of your avatar's shapes, such as "
                     "a blush. After the next upload they are on the Show page."),
              "help"));
    QLabel* chosen = content.add(label({}, "strong"));
    chosen->setObjectName("extra-shapes/chosen");
    QWidget* picker = content.add(shapePicker(controller, slot::Extras));
    controller.onSelected(chosen, [=, &controller] {
        const AvatarDraft& draft = controller.selected().draft();
        const std::vector<std::string> names = namesOf(targetsOfSlot(draft.moves, slot::Extras));
        const bool hasRoom =
            draft.plan.recipe && (!names.empty() || draft.moves.moves.size() < kMaxMoves);
        chosen->setText(!hasRoom        ? Ui::tr("ARKit's shapes take all the bits of this avatar.")
                        : names.empty() ? Ui::tr("No shape")
                                        : qt(joined(names)));
        picker->setVisible(hasRoom);
    });
}

void fill(Column& content, Controller& controller) {
    content.add(questionsArea(controller));
    content.add(trialChoice(controller));
    for (std::size_t slot = 0; slot < kFirstFoldedSlot; ++slot) {
        content.add(new MoveRow(controller, slot));
    }
    content.add(fold("more-moves", Ui::tr("More moves"), [&controller](Column& more) {
        for (std::size_t slot = kFirstFoldedSlot; slot < kSlotCount; ++slot) {
            more.add(new MoveRow(controller, slot));
        }
        more.add(fold("extra-shapes", Ui::tr("Extra shapes for expressions"),
                      [&controller](Column& extras) { addExtras(extras, controller); }));
    }));
}

}  // namespace

QWidget* movesCard(Controller& controller) {
    Column* whole = card(Ui::tr("What your face can do"));
    whole->setObjectName("moves-card");
    whole->add(label(Ui::tr("Strengths and switches work at once, with no new upload. Other shapes "
                            "need a new export and upload."),
                     "help"));
    auto* content = whole->add(new Column);
    controller.preview().setTrialFace(std::nullopt);
    const auto shown = std::make_shared<std::shared_ptr<const OpenedAvatar>>();
    controller.onSelected(whole, [=, &controller] {
        const OwnAvatar& avatar = controller.selected();
        if (*shown != avatar.opened()) {
            *shown = avatar.opened();
            content->clear();
            controller.preview().setTrialFace(std::nullopt);
            if (*shown) {
                fill(*content, controller);
            }
        }
        showIf(*whole, *shown != nullptr);
    });
    return whole;
}

}  // namespace facewire::ui
