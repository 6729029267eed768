#pragma once

#include "ui/kit/task_bar.h"
#include "ui/model/controller.h"

// The parts of the Avatars page. All but the list are about the selected avatar.
namespace facewire::ui {

// What will move and what will not.
Notice describePlan(const AvatarPlan& plan);

// What the window calls a slot.
QString slotTitle(std::size_t slot);

QString dateText(Date date);

// The user's avatars by name and picture, and the way to add one.
QWidget* listCard(Controller& controller);
QWidget* addingArea(Controller& controller);

// Asks the user for one. Empty if they cancel.
Path pickAvatarFile(const Controller& controller, const QString& title);

// Its name and file, and whether it is worn.
QWidget* selectedCard(Controller& controller);

// The progress of reading its model, or why that cannot be used.
QWidget* readingArea(Controller& controller);

// The doubtful moves, each with pictures to choose from.
QWidget* questionsArea(Controller& controller);

QWidget* optionsCard(Controller& controller);

// A newcomer is not offered a package that guesses at the avatar's shapes, nor its finer points.
enum class ExportFor { Anyone, Newcomer };

// One button, and afterwards the result.
QWidget* exportCard(Controller& controller, ExportFor user);
void exportToUsualPlace(Controller& controller);

// The file, and the next steps.
QWidget* exportResult(Controller& controller, const ExportedPackage& package);

// What Facewire found out about the avatar, and what it could not use.
QWidget* findingsFold(Controller& controller);

QWidget* exportsFold(Controller& controller);

// A fold that matches each of ARKit's shapes by hand.
QWidget* matchEditor(Controller& controller);

// What the face can do, each with its shapes and its strength. It is hidden without a model.
QWidget* movesCard(Controller& controller);

// The guided minute that fits a layout to the user's face.
QWidget* fitArea(Controller& controller);

// The guide's last step, which starts from the avatar that is worn.
void addAvatarStep(Column& step, Controller& controller);

}  // namespace facewire::ui
