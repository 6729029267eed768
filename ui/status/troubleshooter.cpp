#include "ui/status/troubleshooter.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/live/health/diagnosis/report.h"
#include "ui/settings/shape_text.h"
#include "ui/status/finding_list.h"
#include "ui/status/self_check_panel.h"

namespace facewire::ui {
namespace {

std::vector<Symptom> symptomsNow(const Controller& controller) {
    std::vector<Symptom> symptoms;
    for (const Finding& finding : controller.service().diagnosis().findings) {
        symptoms.push_back(finding.symptom);
    }
    return symptoms;
}

QWidget* testPatternRow(Controller& controller) {
    auto* running = new Switch(Ui::tr("Test pattern"));
    running->setObjectName("test-pattern");
    QObject::connect(running, &Switch::clicked, running,
                     [&controller](bool on) { controller.service().bridge().setTestPattern(on); });
    QLabel* caption = label({}, "help");
    controller.onStatus(caption, [=, &controller] {
        const std::optional<std::size_t> shape = controller.history().latest().output.testedShape;
        running->setChecked(controller.status().testPattern);
        caption->setText(
            shape ? Ui::tr("Now: %1 (%2 of 52)").arg(sidedShapeTitle(*shape)).arg(*shape + 1)
                  : Ui::tr("Moves each shape in turn. Watch in a VRChat mirror."));
    });
    return row({running, caption});
}

// Faults inside VRChat, which Facewire has no way to see, and what to give someone who helps.
void addLastResorts(Column& content, Controller& controller) {
    content.addSteps({
        Ui::tr("Unless it has face tracking already, export the avatar on the Avatars page and "
               "upload it."),
        Ui::tr("After each upload, choose Options > OSC > Reset Config in VRChat."),
        Ui::tr("If VRChat runs on another device, enter its address under Settings > VRChat."),
    });
    content.add(testPatternRow(controller));
    auto* outcome = new NoticeBox;
    const auto copy = [outcome, &controller] {
        const std::string text = describeState(controller.status(), controller.configuration(),
                                               controller.service().surroundings().adapters);
        QGuiApplication::clipboard()->setText(controller.discreet(qt(text)));
        outcome->report(
            {Tone::Good, Ui::tr("Copied"),
             controller.settings().window.hideAddresses
                 ? ""
                 : Ui::tr("It includes your network addresses, unless you hide them first.")});
    };
    content.add(
        row({button("copy-diagnostics", Ui::tr("Copy diagnostics"), copy),
             button("open-log", Ui::tr("Open the log"),
                    [&controller] { controller.platform().open(controller.platform().logFile); }),
             nullptr}));
    content.add(outcome);
}

// The faults come first, in the order of the chain. What is fine is folded away.
class Report : public Column {
public:
    Report(Controller& controller, const Action& openAvatars) : controller_(controller) {
        add(verdict_);
        faults_ = add(new FindingList(controller, openAvatars));
        add(selfCheckPanel(controller.service()));
        auto* folds = add(new Column(2));
        folds->add(fold("passed", Ui::tr("What is fine"), [this](Column& content) {
            auto* list = content.add(new FindingList(controller_));
            controller_.onStatus(&content, [this, list] { list->showFindings(passed_); });
        }));
        folds->add(fold("still-stuck", Ui::tr("Still stuck?"),
                        [this](Column& content) { addLastResorts(content, controller_); }));
        examine();
        // It must not contradict the chain above it.
        controller.onStatus(this, [this] {
            if (symptomsNow(controller_) != examined_) {
                examine();
            }
            faults_->showFindings(failed_);
        });
    }

private:
    void examine() {
        examined_ = symptomsNow(controller_);
        controller_.service().examine(this, [this](const Service::Findings& found) {
            if (passed_.empty() && failed_.empty()) {
                bringIntoView(this);
            }
            examined_ = symptomsNow(controller_);
            passed_.clear();
            failed_.clear();
            // Until VRChat is there, an unknown avatar is no fault of its own.
            const bool isConnected = controller_.chain().vrchat == Chain::Vrchat::Connected;
            for (const Finding& finding : found) {
                if (finding.verdict == Verdict::Good) {
                    passed_.push_back(finding);
                } else if (finding.symptom != Symptom::RouteGuessed || isConnected) {
                    failed_.push_back(finding);
                }
            }
            verdict_->setNotice(
                {Tone::Good, failed_.empty() ? Ui::tr("Nothing wrong was found") : "", {}});
            faults_->showFindings(failed_);
        });
    }

    Controller& controller_;
    NoticeBox* verdict_ = new NoticeBox({Tone::Neutral, Ui::tr("Checking…"), {}});
    FindingList* faults_ = nullptr;
    std::vector<Symptom> examined_;
    std::vector<Finding> passed_;
    std::vector<Finding> failed_;
};

}  // namespace

QWidget* troubleshooter(Controller& controller, const Action& openAvatars) {
    auto* whole = new Column;
    auto* report = new Column;
    QPushButton* check = button("doctor", {}, {});
    whole->add(row({nullptr, check, nullptr}));
    auto* hints = whole->add(new FindingList(controller, openAvatars));
    whole->add(report)->hide();
    const auto follow = [=, &controller] {
        const bool isOpen = !report->isHidden();
        check->setText(isOpen ? Ui::tr("Close the report") : Ui::tr("Find out what is wrong"));
        hints->showFindings(isOpen ? std::vector<Finding>()
                                   : pressingFindings(controller, {Link::Phone, Link::Vrchat}),
                            Controller::Advice::Brief);
    };
    QObject::connect(check, &QPushButton::clicked, whole, [=, &controller] {
        const bool opens = report->isHidden();
        report->clear();
        report->setVisible(opens);
        if (opens) {
            report->add(new Report(controller, openAvatars));
        } else {
            controller.service().bridge().setTestPattern(false);
        }
        follow();
    });
    controller.onStatus(whole, follow);
    return whole;
}

}  // namespace facewire::ui
