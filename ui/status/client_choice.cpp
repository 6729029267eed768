#include "ui/status/client_choice.h"

#include <QAbstractItemView>

#include "ui/settings/setting_controls.h"

namespace facewire::ui {

QWidget* clientChoice(Controller& controller) {
    auto* box = new Dropdown;
    box->setObjectName("vrchat-client");
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, &controller] {
        const std::string& address = controller.status().vrchat.address;
        controller.set(key::kOutputAddress, address.substr(0, address.rfind(':') + 1) +
                                                box->currentData().toString().toStdString());
    });
    auto* place = new Column(0);
    Column* line = place->add(card());
    line->add(labelledRow(Ui::tr("Which VRChat"), box,
                          Ui::tr("Several are running, and one gets your face.")));
    controller.onStatus(place, [box, line, &controller,
                                shown = std::vector<VrchatClient>()]() mutable {
        const SearchStatus& search = controller.status().vrchat.search;
        const QSignalBlocker quiet(box);
        if (search.clients != shown) {
            shown = search.clients;
            box->clear();
            for (const VrchatClient& client : shown) {
                box->addItem(Ui::tr("Port %1").arg(client.oscPort) + "  " + qt(client.avatarName),
                             client.oscPort);
            }
        }
        if (const int inUse = box->findData(search.oscPort); !box->view()->isVisible()) {
            box->setCurrentIndex(inUse);
        }
        line->setHidden(shown.size() < (search.oscPort == 0 ? 1 : 2));
    });
    return place;
}

}  // namespace facewire::ui
