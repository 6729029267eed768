#include <QProgressBar>

#include "ui/avatar/avatar_cards.h"
#include "ui/capture/capture_bar.h"
#include "ui/pages/page.h"
#include "ui/status/status_text.h"
#include "ui/status/tracker_setup.h"

namespace facewire::ui {
namespace {

void addLiveNotice(Column& step, Controller& controller, std::function<Notice()> describe) {
    auto* box = step.add(new NoticeBox(describe()));
    controller.onStatus(box, [box, describe = std::move(describe), shown = Notice()]() mutable {
        if (const Notice now = describe(); now != shown) {
            box->setNotice(shown = now);
        }
    });
}

Notice inOneLine(const QString& link, const Notice& state) {
    return {state.tone, link + ": " + state.heading, {}};
}

void connectPhone(Column& step, Controller& controller) {
    step.add(phoneInstructions(controller));
    step.add(phoneAddressRow(controller));
    step.add(settingRow(controller, key::kTrackerSource));
    addLiveNotice(step, controller,
                  [&controller] { return inOneLine(Ui::tr("Phone"), describePhone(controller)); });
    step.add(row({label(Ui::tr("No phone? A webcam is enough, with FoxyFace or a program that "
                               "sends VMC. Choose it above.")),
                  demoButton(controller)}));
    step.add(hintList(controller, HintsAbout::Phone));
}

void checkSides(Column& step, Controller& controller) {
    step.add(
        label(Ui::tr("Close only your left eye. The faces work like a mirror, so the eye on the "
                     "left should close. "
                     "If the other one does, swap the sides.")));
    addLiveNotice(
        step, controller,
        [&controller, last = Notice{Tone::Neutral, Ui::tr("Waiting for a wink…"), {}}]() mutable {
            if (const std::optional<IdleSettings::Side> side = controller.history().winkingSide()) {
                last = *side == IdleSettings::Side::Left
                           ? Notice{Tone::Good, Ui::tr("Facewire sees your left eye closed"), {}}
                           : Notice{Tone::Warning, Ui::tr("Facewire sees your right eye closed"),
                                    Ui::tr("If it was your left, swap the sides.")};
            }
            return last;
        });
    step.add(settingRow(controller, key::kTrackerSwapSides));
}

void captureFace(Column& step, Controller& controller) {
    step.add(label(
        Ui::tr("Sit as you do on stream, and capture your resting face. Capture your range too if "
               "expressions come out too small. Both can be done later, on the Shapes page.")));
    step.add(calibrationPanel(controller));
}

void turnOnOsc(Column& step, Controller& controller) {
    step.add(label(
        Ui::tr("OSC is how VRChat lets other programs move your avatar. You turn it on once.")));
    step.addSteps({Ui::tr("In VRChat, open the Action Menu: press R, or hold the menu button."),
                   Ui::tr("Choose Options > OSC, and turn on Enabled.")});
    addLiveNotice(step, controller,
                  [&controller] { return inOneLine("VRChat", describeVrchat(controller)); });
}

class Guide : public Column {
public:
    explicit Guide(Page page) : page_(std::move(page)) {
        const auto finish = [this] {
            page_.controller.set(key::kWindowGuideDone, true);
            page_.go(PageId::Status);
        };
        back_ = button("guide-back", Ui::tr("Back"), [this] { showStep(current_ - 1); });
        next_ = button(
            "guide-next", {},
            [this, finish] {
                const bool last = current_ + 1 == steps_.size();
                showStep(last ? 0 : current_ + 1);
                if (last) {
                    finish();
                }
            },
            "primary");
        progress_->setTextVisible(false);
        progress_->setMaximum(static_cast<int>(steps_.size()));
        add(progress_);
        // The buttons come first, so that they stay in place as steps and hints come and go.
        add(row({count_, button("guide-skip", Ui::tr("Skip the guide"), finish, "quiet"), back_,
                 next_}));
        addStep(0, Ui::tr("Connect your phone"), connectPhone);
        addStep(1, Ui::tr("Wink to check the sides"), checkSides);
        addStep(2, Ui::tr("Calibrate"), captureFace);
        addStep(3, Ui::tr("Turn on OSC in VRChat"), turnOnOsc);
        addStep(4, Ui::tr("Set up your avatar"), addAvatarStep);
        showStep(0);
    }

private:
    void addStep(std::size_t index, const QString& title, void (*fill)(Column&, Controller&)) {
        steps_.at(index) = add(card(title));
        fill(*steps_.at(index), page_.controller);
    }

    void showStep(std::size_t index) {
        current_ = index;
        for (Column* step : steps_) {
            step->setVisible(step == steps_.at(index));
        }
        progress_->setValue(static_cast<int>(index) + 1);
        count_->setText(Ui::tr("Step %1 of %2").arg(index + 1).arg(steps_.size()));
        back_->setEnabled(index > 0);
        next_->setText(index + 1 == steps_.size() ? Ui::tr("Finish") : Ui::tr("Next"));
    }

    Page page_;
    std::array<Column*, 5> steps_{};
    std::size_t current_ = 0;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* count_ = label({}, "subtitle");
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
};

}  // namespace

void buildGuidePage(const Page& page) {
    page.addHeader(Ui::tr("Welcome to Facewire"),
                   Ui::tr("Five short steps from your phone to a moving avatar."), Whose::Nobodys);
    page.body.add(new Guide(page));
    page.aside.add(addressCard(page.controller));
}

}  // namespace facewire::ui
