#include "ui/status/self_check_panel.h"

#include <QClipboard>
#include <QGuiApplication>

#include "net/service/self_check.h"

namespace facewire::ui {
namespace {

class SelfCheckPanel : public Column {
public:
    explicit SelfCheckPanel(Service& service) : service_(service) { rebuild(); }

private:
    void rebuild() {
        clear();
        const bool isRunning = check_ && check_->stage() != SelfCheck::Stage::Done;
        add(row({label(Ui::tr("Does the avatar still look wrong?"), "strong"),
                 button("self-check", isRunning ? Ui::tr("Stop") : Ui::tr("Start the self-check"),
                        [this, isRunning] { startOrStop(!isRunning); })}));
        if (!check_) {
            add(label(Ui::tr("At a mirror in VRChat, Facewire takes over your face for two minutes "
                             "and asks what you see."),
                      "help"));
            return;
        }
        bringIntoView(this);
        SelfCheck& check = *check_;
        for (const CheckResult& result : check.results()) {
            constexpr std::array kTones{Tone::Good, Tone::Neutral, Tone::Warning, Tone::Bad};
            add(new NoticeBox({kTones.at(static_cast<std::size_t>(result.verdict)),
                               qt(result.heading.translated()), qt(result.fix.translated())}));
        }
        if (check.stage() == SelfCheck::Stage::ReadingBack) {
            add(
                label(Ui::tr("Stand at a mirror in VRChat. First, Facewire sends known values and "
                             "reads them back.")));
        } else if (isRunning) {
            addQuestion(check);
        } else {
            add(label(Ui::tr("The report has no names or addresses, so you can post it."), "help"));
            add(row({button("copy-report", Ui::tr("Copy the report"),
                            [report = qt(check.report())] {
                                QGuiApplication::clipboard()->setText(report);
                            }),
                     nullptr}));
        }
    }

    void addQuestion(SelfCheck& check) {
        add(label(
            Ui::tr("Look in the mirror in VRChat. Questions left: %1").arg(check.questionsLeft()),
            "help"));
        add(label(qt(check.question().text.translated()), "heading"));
        const auto choice = [&](Answer answer) -> QWidget* {
            return button("answer/" + qt(wordsOf(answer).english()),
                          qt(wordsOf(answer).translated()),
                          [&check, answer] { check.answer(answer); });
        };
        add(row({choice(Answer::Yes), choice(Answer::Nothing), nullptr}));
        std::vector<QWidget*> others{choice(Answer::SomethingElse), nullptr};
        if (check.question().hasSide) {
            others.insert(others.begin() + 1, choice(Answer::OtherSide));
        }
        add(row(others));
    }

    void startOrStop(bool starts) {
        check_.reset();
        if (starts) {
            check_.emplace(service_, [this] { rebuild(); });
        }
        rebuild();
    }

    Service& service_;
    std::optional<SelfCheck> check_;
};

}  // namespace

QWidget* selfCheckPanel(Service& service) {
    return new SelfCheckPanel(service);
}

}  // namespace facewire::ui
