#include <QLineEdit>
#include <QSpinBox>

#include "core/base/user_error.h"
#include "core/live/motion/library/packs.h"
#include "core/live/out/vrchat/received_message.h"
#include "core/settings/presets.h"
#include "core/settings/storage/profiles.h"
#include "ui/capture/capture_bar.h"
#include "ui/settings/action_text.h"
#include "ui/settings/setting_controls.h"
#include "ui/show/show_cards.h"

namespace facewire::ui {
namespace {

constexpr int kMotionsInRow = 4;

QString motifTitle(const QString& motif) {
    const std::map<QString, QString> titles{{"emote", Ui::tr("Emotes: played when you ask")},
                                            {"fidget", Ui::tr("Fidgets: now and then while idle")},
                                            {"idle", Ui::tr("Loops: all the time while idle")}};
    return titles.contains(motif) ? titles.at(motif) : motif;
}

void listMotions(Column& list, Controller& controller, const std::vector<std::string>& names) {
    list.clear();
    QString motif;
    QGridLayout* grid = nullptr;
    for (const std::string& name : names) {
        if (const QString own = qt(name).section('/', 0, 0); grid == nullptr || own != motif) {
            motif = own;
            list.add(label(motifTitle(motif), "help"));
            grid = new QGridLayout(list.add(new QWidget));
            grid->setContentsMargins({});
            for (int column = 0; column < kMotionsInRow; ++column) {
                grid->setColumnStretch(column, 1);
            }
        }
        QPushButton* play = button("play/" + qt(name), expressionTitle(name), [&controller, name] {
            controller.act({ShowAction::Kind::Play, name});
        });
        play->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        play->setToolTip("<nobr>OSC: " + (qt(kPlayMotionAddress) + "/" + qt(name)).toHtmlEscaped());
        grid->addWidget(play, grid->count() / kMotionsInRow, grid->count() % kMotionsInRow);
    }
}

void addMotions(Column& motions, Controller& controller) {
    const auto openFolder = [&controller] {
        const Path folder = motionFolder(controller.configuration().folder(), controller.settings(),
                                         controller.reach());
        std::error_code ignored;
        std::filesystem::create_directories(folder, ignored);
        controller.platform().open(folder);
    };
    motions.add(row({label(Ui::tr("Play a motion"), "strong"),
                     button(
                         "reload-motions", Ui::tr("Reload"),
                         [&controller] { controller.service().reload(); }, "quiet"),
                     button("open-motions", Ui::tr("Open my motions"), openFolder, "quiet")}));
    auto* list = motions.add(new Column(6));
    controller.onSettings(list, [list, &controller, shown = std::vector<std::string>()]() mutable {
        if (auto names = controller.service().setup().motions->names(); names != shown) {
            shown = std::move(names);
            listMotions(*list, controller, shown);
        }
    });
}

void record(Controller& controller, CaptureBar& capture, const std::string& name, int seconds) {
    const QString heading = Ui::tr("The motion was not saved");
    try {
        MotionName::parse(name);
    } catch (const UserError& error) {
        capture.report(controller.failure(heading, error));
        return;
    }
    const auto save = [&controller, name](Take take) {
        controller.service().editProfiles([&](Configuration& configuration) {
            if (controller.reach() == Reach::ThisAvatar) {
                giveOwnProfile(configuration, controller.service().wornAvatar());
            }
            configuration.noteCreation(saveRecordedMotion(configuration.folder(),
                                                          configuration.settings(), name,
                                                          std::move(take), controller.reach()));
        });
        return Notice{Tone::Good, Ui::tr("Saved as %1").arg(qt(name)), {}};
    };
    capture.start({1. * seconds, {Ui::tr("Act it out")}, save, heading});
}

void addRecorder(Column& recorder, Controller& controller) {
    recorder.add(label(Ui::tr("Record a motion of your own"), "strong"));
    auto* name = new QLineEdit;
    name->setObjectName("motion-name");
    name->setPlaceholderText(Ui::tr("Its name, such as giggle"));
    name->setAccessibleName(name->placeholderText());
    auto* motif = new Dropdown;
    motif->setAccessibleName(Ui::tr("When it plays"));
    for (const char* kind : {"emote", "fidget", "idle"}) {
        motif->addItem(motifTitle(kind), kind);
    }
    auto* seconds = new QSpinBox;
    seconds->setObjectName("motion-seconds");
    seconds->setAccessibleName(Ui::tr("Length"));
    seconds->setButtonSymbols(QAbstractSpinBox::NoButtons);
    seconds->setRange(1, 60);
    seconds->setValue(4);
    seconds->setSuffix(" " + Ui::tr("s"));
    seconds->setFixedWidth(64);
    auto* capture = new CaptureBar(controller);
    QPushButton* start = button(
        "record-motion", Ui::tr("Record"),
        [=, &controller] {
            const QString typed = name->text().simplified().toLower().replace(' ', '-');
            record(controller, *capture,
                   (motif->currentData().toString() + "/" + typed).toStdString(), seconds->value());
        },
        "primary");
    start->setEnabled(false);
    QObject::connect(name, &QLineEdit::textChanged, start, [start](const QString& text) {
        start->setDisabled(text.trimmed().isEmpty());
    });
    capture->addStarter(recorder.add(motif));
    capture->addStarter(recorder.add(row({name, seconds, start})));
    recorder.add(capture);
}

}  // namespace

QWidget* idleCard(Controller& controller) {
    Column* idle = card(Ui::tr("Idle"));
    idle->add(label(Ui::tr("What your avatar does while your face is not tracked."), "help"));
    idle->add(briefSettingRow(controller, key::kIdleEnabled));
    idle->add(settingRow(controller, key::kIdlePersonality));
    idle->add(settingRow(controller, key::kIdleScene, [&controller] {
        return labelledChoices(key::kIdleScene, sceneNames(controller.configuration().folder()));
    }));
    idle->add(fold("motions", Ui::tr("Play or record a motion"), [&controller](Column& content) {
        addMotions(content, controller);
        addRecorder(content, controller);
    }));
    addAdvanced(*idle, controller, {"idle."});
    return idle;
}

}  // namespace facewire::ui
