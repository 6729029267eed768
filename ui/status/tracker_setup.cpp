#include "ui/status/tracker_setup.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/settings/setting_controls.h"
#include "ui/status/status_text.h"

namespace facewire::ui {
namespace {

QString describeOthers(const std::vector<Adapter>& adapters) {
    QStringList lines;
    for (std::size_t index = 1; index < adapters.size(); ++index) {
        const Adapter& adapter = adapters[index];
        const QString line = qt(adapter.address) + "  ·  " + qt(adapter.name);
        lines << (adapter.kind >= Adapter::Kind::Virtual
                      ? Ui::tr("%1 (not for the phone)").arg(line)
                      : line);
    }
    return lines.isEmpty() ? "" : Ui::tr("Other addresses:") + '\n' + lines.join('\n');
}

QWidget* trackerInstructions(Controller& controller) {
    auto* steps = new Column(6);
    controller.onSettings(steps, [steps, &controller, shown = QStringList()]() mutable {
        if (const QStringList now = trackerSteps(controller.settings()); now != shown) {
            shown = now;
            steps->clear();
            steps->addSteps(now);
        }
    });
    return steps;
}

// The address to type into the phone.
QWidget* ownAddressRow(Controller& controller) {
    QLabel* address = label({}, "figure");
    address->setObjectName("address");
    const auto copy = [&controller] {
        if (const auto& adapters = controller.service().surroundings().adapters;
            !adapters.empty()) {
            QGuiApplication::clipboard()->setText(qt(adapters.front().address));
        }
    };
    QWidget* line =
        labelledRow(Ui::tr("This PC's address"),
                    row({address, button("copy-address", Ui::tr("Copy"), copy, "quiet")}), {});
    QLabel* detail = label({}, "help");
    static_cast<QGridLayout*>(line->layout())->addWidget(detail, 1, 1, 1, 2);
    controller.onStatus(line, [=, &controller] {
        const Surroundings& around = controller.service().surroundings();
        const std::vector<int>& ports = controller.status().tracker.ports;
        if (around.adapters.empty()) {
            address->setText(around.isKnown ? Ui::tr("No network") : "…");
            return detail->clear();
        }
        QString facts = qt(around.adapters.front().name);
        if (ports.size() == 1) {  // Of several, each app knows its own.
            facts += "  ·  " + Ui::tr("Port %1").arg(ports.front());
        }
        address->setText(controller.discreet(qt(around.adapters.front().address)));
        detail->setText(
            controller.discreet(facts + '\n' + describeOthers(around.adapters)).trimmed());
    });
    return line;
}

}  // namespace

QWidget* trackerSetup(Controller& controller) {
    auto* setup = new Column;
    setup->add(briefSettingRow(controller, key::kTrackerSource));
    QWidget* instructions = setup->add(trackerInstructions(controller));
    auto* addresses = setup->add(new Column);
    addresses->add(settingRow(controller, key::kTrackerPhone));
    addresses->add(ownAddressRow(controller));
    QLabel* webcam = setup->add(label(Ui::tr("No phone? A webcam is enough, with FoxyFace or a "
                                             "program that sends VMC. Choose it above."),
                                      "help"));
    const auto follow = [=, &controller] {
        const bool isConnected = controller.chain().phone == Chain::Phone::Streaming;
        const bool wantsPhone = !isProgram(controller.settings().tracker.source);
        const bool isOnPhone = trackingProgram(controller).isEmpty();
        instructions->setHidden(isConnected);
        addresses->setVisible(wantsPhone && (isOnPhone || !isConnected));
        webcam->setVisible(wantsPhone && !controller.status().tracker.lastFrameAt);
    };
    controller.onSettings(setup, follow);
    controller.onStatus(setup, follow);
    return setup;
}

QWidget* demoButton(Controller& controller) {
    const auto playing = [&controller] {
        return controller.status().input == BridgeStatus::Input::Playback;
    };
    QPushButton* demo = button(
        "demo", {}, [=, &controller] { controller.playDemo(!playing()); }, "quiet");
    controller.onStatus(demo, [=] {
        demo->setText(playing() ? Ui::tr("Stop the demo") : Ui::tr("Try the demo face"));
    });
    return demo;
}

}  // namespace facewire::ui
