#include "ui/window/notice_list.h"

namespace facewire::ui {

QWidget* noticeList(Controller& controller) {
    auto* list = new Column(6);
    controller.onStatus(list, [list, &controller,
                               shown = std::map<Controller::Subject, Notice>()]() mutable {
        if (shown == controller.notices()) {
            return;
        }
        shown = controller.notices();
        list->clear();
        list->layout()->setContentsMargins(20, shown.empty() ? 0 : 12, 12, 0);
        for (const auto& notice : shown) {
            const auto& [tone, heading, body] = notice.second;
            auto* box = list->add(new NoticeBox({tone, heading, controller.discreet(body)}));
            const std::string* doing = std::get_if<std::string>(&notice.first);
            box->setObjectName("notice/" + qt(doing != nullptr ? *doing : "fault"));
            box->addBesideHeading(button(
                "dismiss", Ui::tr("Dismiss"),
                [&controller, subject = notice.first] { controller.dismiss(subject); }, "quiet"));
            if (notice.first == Controller::Subject(Symptom::SettingsUnusable)) {
                box->add(
                    row({button("restore-settings", Ui::tr("Go back to the last good settings"),
                                [&controller] { controller.restoreSettings(); }),
                         nullptr}));
            }
        }
    });
    return list;
}

}  // namespace facewire::ui
