#pragma once

#include "ui/kit/task_bar.h"
#include "ui/model/controller.h"

// The parts of the Avatar page.
namespace facewire::ui {

// One button, and afterwards the file and the next steps.
class ExportCard : public Column {
public:
    explicit ExportCard(Controller& controller);

    // To the usual place.
    void exportPackage();

private:
    Path usualFile() const;
    void exportTo(const Path& file, bool createFolder);
    void showResult(const Path& file, const std::vector<std::string>& missing);
    void clearOscCache(MessageBox& outcome);

    Controller& controller_;
    TaskBar* task_;
    Column* result_;
};

// The first few of a list of shapes.
QString inBrief(std::vector<std::string> shapes);

// Takes a model file, and shows the matched names for correcting.
QWidget* modelCard(Controller& controller);

// The guided minute that fits a layout to the user's face.
QWidget* fitCard(Controller& controller, Action exportNow);

}  // namespace facewire::ui
