#pragma once

#include "ui/kit/task_bar.h"
#include "ui/model/controller.h"

// The parts of the Avatar page.
namespace facewire::ui {

// One button, and afterwards the file and the next steps.
class ExportCard : public Column {
public:
    // A new user is not offered a package that guesses at the avatar's shapes.
    enum class Model { Optional, Needed };

    explicit ExportCard(Controller& controller, Model model = Model::Optional);

    // To the usual place.
    void exportAsUsual();

private:
    // All that a result is true of.
    using Subject = std::vector<std::string>;

    Subject subject() const;
    void followAvatar(Model model);
    Path usualFile() const;
    void exportTo(const Path& file, bool createFolder);
    void showResult(const Path& file, const ExportOptions& options);
    void clearOscCache(NoticeBox& outcome);

    Controller& controller_;
    NoticeBox* warning_ = new NoticeBox;
    QPushButton* export_ = nullptr;
    QPushButton* exportAs_ = nullptr;
    QLabel* help_ = label({}, "help");
    TaskBar* task_ = new TaskBar;
    Column* result_ = new Column;
    Subject exported_;
};

// What will move and what will not.
Notice describePlan(const AvatarPlan& plan);

// What the window calls a slot.
QString slotTitle(std::size_t slot);

// Takes a prefab or a model file, and says what was found. The brief one is for a new user.
enum class Detail { Brief, Full };
QWidget* modelCard(Controller& controller, Detail detail);

// A fold that matches each of ARKit's shapes by hand.
QWidget* matchEditor(Controller& controller);

// What the face can do, each with its shapes and its strength. It is hidden without a model.
QWidget* movesCard(Controller& controller);

// The live strengths of whole groups. It is hidden unless a recipe is sent.
QWidget* recipeCard(Controller& controller);

// The guided minute that fits a layout to the user's face.
QWidget* fitCard(Controller& controller, Action exportNow);

// The guide's last step, which starts from the avatar that is worn.
void addAvatarStep(Column& step, Controller& controller);

}  // namespace facewire::ui
