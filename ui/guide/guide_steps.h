#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

struct GuideStep {
    QString title;
    void (*fill)(Column& step, Controller& controller);
};

std::vector<GuideStep> guideSteps();

}  // namespace facewire::ui
