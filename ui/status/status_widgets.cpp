#include "ui/status/status_widgets.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/kit/task_bar.h"
#include "ui/status/route_widgets.h"
#include "ui/status/status_text.h"

namespace facewire::ui {
namespace {

struct Advice {
    Message message;
    bool offersFirewallRule = false;
    bool operator==(const Advice&) const = default;
};

std::vector<Advice> adviceNow(const Controller& controller, HintsAbout about) {
    std::vector<Advice> advice;
    const auto add = [&](bool aboutVrchat, Message message, bool firewall) {
        if (about == HintsAbout::Both || aboutVrchat == (about == HintsAbout::Vrchat)) {
            message.body = controller.discreet(message.body);
            advice.push_back({std::move(message), firewall});
        }
    };
    const BridgeStatus& status = controller.status();
    for (const BridgeProblem& problem : status.problems) {
        Message message = describeProblem(problem);
        if (problem.kind == BridgeProblem::Kind::TrackerPort && !status.tracker.ports.empty()) {
            message.tone = Tone::Warning;  // The other apps' ports are open.
        }
        if (problem.kind != BridgeProblem::Kind::OscListenPort || !status.vrchat.search.knowsUs()) {
            add(problem.kind == BridgeProblem::Kind::OscAddress ||
                    problem.kind == BridgeProblem::Kind::Recipe ||
                    problem.kind == BridgeProblem::Kind::OscListenPort,
                message, false);
        }
    }
    if (const auto hint = phoneHint(status.tracker);
        hint && status.tracker.obstacle != Obstacle::Unreadable) {
        add(false, describeCheck(*hint), false);
    }
    if (const auto hint = routeHint(status)) {
        add(true, describeCheck(*hint), false);
    }
    for (const Hint hint : controller.chain().hints) {
        add(hint >= Hint::VrchatSilent, describeHint(hint, controller.settings()),
            hint == Hint::Firewall);
    }
    return advice;
}

void offerFirewallRule(Controller& controller, MessageBox* box, TaskBar* task) {
    const auto allow = [=, &controller, guard = QPointer(box)] {
        task->start(
            Ui::tr("Waiting for Windows…"),
            [addRule = controller.platform().allowThroughFirewall](const Progress&) {
                addRule();
                return [] {};
            },
            [guard, &controller](const std::exception& error) {
                const Message failure = controller.failure(
                    Ui::tr("The firewall rule could not be added"),
                    Ui::tr("Allow Facewire by hand, in Windows Security > Firewall."), error);
                if (guard) {
                    guard->setMessage(failure);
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

QWidget* hintList(Controller& controller, HintsAbout about) {
    auto* whole = new Column(6);
    auto* list = whole->add(new Column(6));
    auto* task = whole->add(new TaskBar);
    list->setObjectName("hints");
    const auto shown = std::make_shared<std::vector<Advice>>();
    controller.onStatus(whole, [=, &controller] {
        if (std::vector<Advice> advice = adviceNow(controller, about); advice != *shown) {
            *shown = std::move(advice);
            list->clear();
            for (const Advice& one : *shown) {
                auto* box = list->add(new MessageBox(one.message));
                if (one.offersFirewallRule) {
                    offerFirewallRule(controller, box, task);
                }
            }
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

QWidget* addressCard(Controller& controller) {
    Column* view = card(Ui::tr("This PC's address"));
    view->layout()->setSpacing(4);
    QLabel* address = label({}, "figure");
    address->setObjectName("address");
    QPushButton* copy = button("copy-address", Ui::tr("Copy"), [&controller] {
        if (const auto& adapters = controller.surroundings().adapters; !adapters.empty()) {
            QGuiApplication::clipboard()->setText(qt(adapters.front().address));
        }
    });
    view->add(row({address, copy}));
    QLabel* detail = view->add(label({}, "help"));
    QLabel* others = view->add(label({}, "help"));
    controller.onStatus(view, [=, &controller] {
        const std::vector<Adapter>& adapters = controller.surroundings().adapters;
        const std::vector<int>& ports = controller.status().tracker.ports;
        QStringList facts;
        if (ports.size() == 1) {  // Of several, each app knows its own.
            facts << Ui::tr("Port %1").arg(ports.front());
        }
        if (!adapters.empty()) {
            facts << qt(adapters.front().name);
        }
        address->setText(adapters.empty() ? Ui::tr("No network")
                                          : controller.discreet(qt(adapters.front().address)));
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
