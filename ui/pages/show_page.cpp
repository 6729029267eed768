#include "core/settings/catalogue.h"
#include "ui/pages/page.h"
#include "ui/settings/action_text.h"
#include "ui/show/hotkey_card.h"

namespace facewire::ui {
namespace {

using Kind = ShowAction::Kind;

constexpr int kExpressionsInRow = 3;

void addCentreCard(const Page& page) {
    Controller& controller = page.controller;
    Column* centre = (page.isCompact ? page.body : page.aside).add(card());
    auto* outcome = new NoticeBox;
    const auto starter = [&](Kind kind, const QString& advice, const char* role) {
        const auto report = [guard = QPointer(outcome)](const ActionOutcome& done) {
            if (guard) {
                guard->setNotice(
                    {Tone::Good, done.isRefused ? "" : qt(done.words.translated()), {}});
            }
        };
        const auto start = [=, &controller] {
            outcome->setNotice({Tone::Neutral, advice, {}});
            controller.service().act(formatAction({kind}), report);
        };
        return button("do/" + qt(typeOf(kind).name), actionTitle({kind}), start, role);
    };
    centre->add(
        row({starter(Kind::Recentre, Ui::tr("Look straight ahead"), "primary"),
             starter(Kind::Calibrate, Ui::tr("Relax your face and look at your screen"), ""),
             nullptr}));
    centre->add(
        label(Ui::tr("Recentre takes head and gaze alone. Calibrate also learns your resting "
                     "face."),
              "help"));
    centre->add(outcome);
}

void addPhotoCard(const Page& page) {
    Controller& controller = page.controller;
    Column* photo = (page.isCompact ? page.body : page.aside).add(card());
    auto* keep = photo->add(new Switch(actionTitle({Kind::EyesOpen})));
    keep->setObjectName("eyes-open");
    QObject::connect(keep, &Switch::clicked, keep, [&controller](bool on) {
        controller.act({Kind::EyesOpen, on ? "on" : "off"});
    });
    controller.onStatus(
        keep, [keep, &controller] { keep->setChecked(controller.status().keepsEyesOpen); });
    photo->add(label(Ui::tr("For a photo. You can still wink, and it ends by itself."), "help"));
}

void listExpressions(Column& list, Controller& controller, const std::vector<std::string>& names) {
    list.clear();
    auto* grid = new QGridLayout(list.add(new QWidget));
    grid->setContentsMargins({});
    for (int column = 0; column < kExpressionsInRow; ++column) {
        grid->setColumnStretch(column, 1);
    }
    for (const std::string& name : names) {
        QPushButton* hold = button("hold/" + qt(name), expressionTitle(name), [&controller, name] {
            controller.act({Kind::Toggle, name});
        });
        hold->setCheckable(true);
        hold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(hold, grid->count() / kExpressionsInRow, grid->count() % kExpressionsInRow);
        controller.onStatus(hold, [hold, name, &controller] {
            hold->setChecked(std::ranges::count(controller.status().held, name) > 0);
        });
    }
}

void addExpressionsCard(const Page& page) {
    Controller& controller = page.controller;
    Column& expressions = page.addCard(Ui::tr("Hold an expression"));
    expressions.add(
        label(Ui::tr("It lies over your live face until you click it again. Record your "
                     "own on the Idle page."),
              "help"));
    auto* list = expressions.add(new Column);
    controller.onStatus(list, [list, &controller, shown = std::vector<std::string>()]() mutable {
        const auto names = holdableExpressions(controller);
        if (names != shown) {
            shown = names;
            listExpressions(*list, controller, names);
        }
    });
}

void addTriggersCard(const Page& page) {
    Controller& controller = page.controller;
    Column& triggers = page.addCard(Ui::tr("Let your face set it off"));
    triggers.layout()->setSpacing(2);
    const std::array<QString, kTriggerNames.size()> titles{
        Ui::tr("A wide smile"), Ui::tr("Your tongue"), Ui::tr("Puffed cheeks")};
    const auto choices = [&controller] {
        std::vector<Choice> all{{"", Ui::tr("No expression")}};
        for (const std::string& name : holdableExpressions(controller)) {
            all.push_back({name, expressionTitle(name)});
        }
        return all;
    };
    for (std::size_t index = 0; index < titles.size(); ++index) {
        triggers.add(fold("advanced/trigger." + qt(kTriggerNames[index]), titles[index],
                          [=, &controller](Column& content) {
                              content.add(
                                  settingRow(controller, triggerKey(index, "expression"), choices));
                              for (const char* field : {"parameter", "level", "delay", "toggles"}) {
                                  content.add(settingRow(controller, triggerKey(index, field)));
                              }
                          }));
    }
}

void addOtherProgramsCard(const Page& page) {
    Column& programs = page.addCard(Ui::tr("Other programs"));
    programs.add(
        label(Ui::tr("Warudo, VSeeFace and VNyan can show your face too, with or without VRChat."),
              "help"));
    for (const std::string& key :
         std::vector<std::string>{key::kVmcOut, key::kTrackerForward, key::kOutputLeavePort}) {
        programs.add(settingRow(page.controller, key));
    }
    programs.add(page.advanced({"vmc."}));
}

// What the worn avatar cannot do of this page.
void addDoubts(const Page& page) {
    Controller& controller = page.controller;
    auto* doubt = page.body.add(new NoticeBox);
    controller.onStatus(&page.body, [doubt, &controller, shown = Notice()]() mutable {
        Notice now;
        for (const Finding& finding : controller.service().diagnosis().findings) {
            if (finding.symptom == Symptom::NoHybrid ||
                finding.symptom == Symptom::TriggerWithoutParameter) {
                now = controller.messageOf(finding);
            }
        }
        if (now != shown) {
            doubt->setNotice(shown = now);
        }
    });
}

}  // namespace

void buildShowPage(const Page& page) {
    page.addHeader(Ui::tr("Show"),
                   Ui::tr("Run your stream from hotkeys, the tray or your avatar's menu."),
                   Whose::Yours, {"trigger.", "expression.", key::kOutputLipSync});
    addDoubts(page);
    addCentreCard(page);
    addPhotoCard(page);
    addExpressionsCard(page);
    page.body.add(hotkeyCard(page.controller));
    addTriggersCard(page);
    page.addCard({}, {key::kOutputLipSync}).add(page.advanced({"expression.", "actions."}));
    addOtherProgramsCard(page);
}

}  // namespace facewire::ui
