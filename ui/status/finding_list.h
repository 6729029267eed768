#pragma once

#include "ui/kit/task_bar.h"
#include "ui/model/controller.h"

namespace facewire::ui {

// A box for each finding, with the button that mends it if there is one.
class FindingList : public Column {
public:
    explicit FindingList(Controller& controller, Action openAvatars = {});

    // It hides while there are none, so it must have a parent by then.
    void showFindings(const std::vector<Finding>& findings,
                      Controller::Advice advice = Controller::Advice::Whole);

private:
    struct Entry {
        Symptom symptom;
        NoticeBox* box;
    };

    void offerRemedy(const Entry& entry);
    void addFirewallRule();

    Controller& controller_;
    Action openAvatars_;
    Column* boxes_ = new Column(6);
    TaskBar* task_ = new TaskBar;
    NoticeBox* failure_ = new NoticeBox;
    std::vector<Entry> entries_;
};

// What is worth showing of these links without being asked.
std::vector<Finding> pressingFindings(const Controller& controller,
                                      std::initializer_list<Link> links);

}  // namespace facewire::ui
