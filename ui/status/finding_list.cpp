#include "ui/status/finding_list.h"

namespace facewire::ui {

FindingList::FindingList(Controller& controller, Action openAvatars)
    : Column(6), controller_(controller), openAvatars_(std::move(openAvatars)) {
    add(boxes_);
    add(task_);
    add(failure_);
    hide();
}

void FindingList::showFindings(const std::vector<Finding>& findings, Controller::Advice advice) {
    // Boxes stay while only their figures change, so that nothing flickers.
    if (!std::ranges::equal(findings, entries_, {}, &Finding::symptom, &Entry::symptom)) {
        boxes_->clear();
        entries_.clear();
        for (const Finding& finding : findings) {
            entries_.push_back({finding.symptom, boxes_->add(new NoticeBox)});
            offerRemedy(entries_.back());
        }
    }
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        entries_[index].box->setNotice(controller_.messageOf(findings[index], advice));
    }
    setHidden(findings.empty());
}

void FindingList::offerRemedy(const Entry& entry) {
    const auto offer = [&](const QString& name, const QString& text, const Action& action) {
        entry.box->add(row({button(name, text, action), nullptr}));
    };
    switch (entry.symptom) {
        case Symptom::Firewall:
            return offer("allow-firewall", Ui::tr("Let the phone in"),
                         [this] { addFirewallRule(); });
        case Symptom::MissingLayout:
        case Symptom::NoFaceTracking:
        case Symptom::NoDecoderYet:
            return offer("set-up-avatar", Ui::tr("Set up this avatar"), openAvatars_);
        default:
            return;
    }
}

void FindingList::addFirewallRule() {
    failure_->setNotice({});
    task_->start(
        Ui::tr("Waiting for Windows…"),
        [addRule = controller_.platform().allowThroughFirewall](const Progress&) {
            addRule();
            return [] {};
        },
        [this](const std::exception& error) {
            failure_->report(
                controller_.failure(Ui::tr("The firewall rule could not be added"), error));
        });
}

std::vector<Finding> pressingFindings(const Controller& controller,
                                      std::initializer_list<Link> links) {
    std::vector<Finding> findings = controller.service().diagnosis().findings;
    std::erase_if(findings, [&](const Finding& finding) {
        return !finding.isPressing || std::ranges::count(links, linkOf(finding.symptom)) == 0;
    });
    return findings;
}

}  // namespace facewire::ui
