#pragma once

#include "core/rigging/avatar_plan.h"
#include "ui/kit/task_bar.h"
#include "ui/model/controller.h"

// The parts of the Avatar page.
namespace facewire::ui {

// One button, and afterwards the file and the next steps.
class ExportCard : public Column {
public:
    explicit ExportCard(Controller& controller);

    // To the usual place.
    void exportAsUsual();

private:
    Path usualFile() const;
    void exportTo(const Path& file, bool createFolder);
    void showResult(const Path& file, const Message& outcome);
    void clearOscCache(MessageBox& outcome);

    Controller& controller_;
    TaskBar* task_;
    Column* result_;
};

// What will move and what will not.
Message describePlan(const AvatarPlan& plan);

// Takes a model file, and shows what will move, and the matched names for correcting. `onBits` is
// told how many synced bits an export would take, whenever that may have changed.
QWidget* modelCard(Controller& controller, std::function<void(int)> onBits);

// The same with only the file and what will move, for a new user.
QWidget* briefModelCard(Controller& controller);

// The live strengths. It is hidden unless a recipe is sent.
QWidget* recipeCard(Controller& controller);

// The guided minute that fits a layout to the user's face.
QWidget* fitCard(Controller& controller, Action exportNow);

}  // namespace facewire::ui
