#include "ui/status/live_notice.h"

namespace facewire::ui {

NoticeBox* liveNotice(Controller& controller, std::function<Notice()> describe) {
    const Notice first = describe();
    auto* box = new NoticeBox(first);
    auto follow = [box, describe = std::move(describe), shown = first]() mutable {
        const Notice now = describe();
        if (now == shown) {
            return;
        }
        const QWidget* parent = box->parentWidget();
        if (shown.heading.isEmpty() && parent != nullptr &&
            parent->isAncestorOf(box->window()->focusWidget())) {
            bringIntoView(box);
        }
        shown = now;
        box->setNotice(now);
    };
    // A hidden widget is not told of the status, so another object listens for it.
    controller.onStatus(new QObject(box), std::move(follow));
    return box;
}

NoticeBox* findingNotice(Controller& controller, std::function<bool(const Finding&)> isMeant) {
    return liveNotice(controller, [&controller, isMeant = std::move(isMeant)] {
        const std::vector<Finding>& findings = controller.service().diagnosis().findings;
        const auto found = std::ranges::find_if(findings, isMeant);
        return found == findings.end() ? Notice() : controller.messageOf(*found);
    });
}

}  // namespace facewire::ui
