#include "ui/status/tracker_setup.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/kit/task_bar.h"
#include "ui/settings/setting_controls.h"
#include "ui/status/status_text.h"

namespace facewire::ui {
namespace {

std::vector<Finding> pressingFindings(const Controller& controller, HintsAbout about) {
    std::vector<Finding> findings = controller.service().diagnosis().findings;
    std::erase_if(findings, [&](const Finding& finding) {
        const Link link = linkOf(finding.symptom);
        return !finding.isPressing || link == Link::Facewire ||
               (about != HintsAbout::Both &&
                (link == Link::Vrchat) != (about == HintsAbout::Vrchat));
    });
    return findings;
}

void offerFirewallRule(Controller& controller, NoticeBox* box, TaskBar* task) {
    const auto allow = [=, &controller, guard = QPointer(box)] {
        task->start(
            Ui::tr("Waiting for Windows…"),
            [addRule = controller.platform().allowThroughFirewall](const Progress&) {
                addRule();
                return [] {};
            },
            [guard, &controller](const std::exception& error) {
                const Notice failure =
                    controller.failure(Ui::tr("The firewall rule could not be added"), error);
                if (guard) {
                    guard->setNotice(failure);
                }
            });
    };
    box->add(
        row({button("allow-firewall", Ui::tr("Let the phone in"), allow, "primary"), nullptr}));
}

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

}  // namespace

QWidget* hintList(Controller& controller, HintsAbout about, const Action& setUpAvatar) {
    auto* whole = new Column(6);
    auto* list = whole->add(new Column(6));
    auto* task = whole->add(new TaskBar);
    list->setObjectName("hints");
    struct Hint {
        Symptom symptom;
        Notice message;
        NoticeBox* box;
    };
    controller.onStatus(whole, [=, &controller, shown = std::vector<Hint>()]() mutable {
        const std::vector<Finding> findings = pressingFindings(controller, about);
        // Boxes stay while only their figures change, so that nothing flickers.
        if (!std::ranges::equal(findings, shown, {}, &Finding::symptom, &Hint::symptom)) {
            list->clear();
            shown.clear();
            for (const Finding& finding : findings) {
                shown.push_back({finding.symptom, {}, list->add(new NoticeBox)});
                if (finding.symptom == Symptom::Firewall) {
                    offerFirewallRule(controller, shown.back().box, task);
                } else if (finding.symptom == Symptom::NoFaceTracking ||
                           finding.symptom == Symptom::NoDecoderYet) {
                    shown.back().box->add(
                        row({button("set-up-avatar", Ui::tr("Set up this avatar"), setUpAvatar),
                             nullptr}));
                }
            }
        }
        for (std::size_t index = 0; index < shown.size(); ++index) {
            Hint& hint = shown[index];
            if (const Notice now = controller.messageOf(findings[index]); now != hint.message) {
                hint.message = now;
                hint.box->setNotice(now);
            }
        }
    });
    return whole;
}

QWidget* linkQuality(Controller& controller) {
    auto* whole = new Column(0);
    auto* box = whole->add(new NoticeBox);
    box->setObjectName("link-quality");
    controller.onStatus(whole, [box, &controller, shown = Notice()]() mutable {
        Notice now;
        for (const Finding& finding : controller.service().diagnosis().findings) {
            if (finding.symptom == Symptom::LinkSteady || finding.symptom == Symptom::LinkStalls) {
                now = controller.messageOf(finding);
            }
        }
        if (now != shown) {
            shown = now;
            box->setNotice(now);
        }
    });
    return whole;
}

QWidget* phoneInstructions(Controller& controller) {
    auto* steps = new Column(6);
    const auto shown = std::make_shared<QStringList>();
    controller.onSettings(steps, [=, &controller] {
        if (const QStringList now = phoneSteps(controller.settings()); now != *shown) {
            *shown = now;
            steps->clear();
            steps->addSteps(now);
        }
    });
    return steps;
}

QWidget* phoneAddressRow(Controller& controller) {
    auto* place = new Column(0);
    QWidget* address = place->add(settingRow(controller, key::kTrackerPhone));
    controller.onSettings(place, [address, &controller] {
        address->setHidden(controller.settings().tracker.source >= Source::Vmc);
    });
    return place;
}

QWidget* addressCard(Controller& controller) {
    Column* view = card(Ui::tr("This PC's address"));
    view->layout()->setSpacing(4);
    QLabel* address = label({}, "figure");
    address->setObjectName("address");
    QPushButton* copy = button("copy-address", Ui::tr("Copy"), [&controller] {
        if (const auto& adapters = controller.service().surroundings().adapters;
            !adapters.empty()) {
            QGuiApplication::clipboard()->setText(qt(adapters.front().address));
        }
    });
    view->add(row({address, copy}));
    QLabel* detail = view->add(label({}, "help"));
    QLabel* others = view->add(label({}, "help"));
    controller.onStatus(view, [=, &controller] {
        const std::vector<Adapter>& adapters = controller.service().surroundings().adapters;
        const std::vector<int>& ports = controller.status().tracker.ports;
        QStringList facts;
        if (ports.size() == 1) {  // Of several, each app knows its own.
            facts << Ui::tr("Port %1").arg(ports.front());
        }
        if (!adapters.empty()) {
            facts << qt(adapters.front().name);
        }
        const bool isKnown = controller.service().surroundings().isKnown;
        address->setText(!adapters.empty() ? controller.discreet(qt(adapters.front().address))
                         : isKnown         ? Ui::tr("No network")
                                           : "…");
        detail->setText(facts.join("  ·  "));
        others->setText(controller.discreet(describeOthers(adapters)));
        others->setHidden(others->text().isEmpty());
    });
    return view;
}

QWidget* demoButton(Controller& controller) {
    const auto playing = [&controller] {
        return controller.status().input == BridgeStatus::Input::Playback;
    };
    QPushButton* demo = button("demo", {}, [=, &controller] { controller.playDemo(!playing()); });
    controller.onStatus(demo, [=] {
        demo->setText(playing() ? Ui::tr("Stop the demo") : Ui::tr("Try the demo face"));
    });
    return demo;
}

}  // namespace facewire::ui
