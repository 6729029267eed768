#pragma once

#include "ui/face/face_view.h"
#include "ui/model/controller.h"

namespace facewire::ui {

enum class Onlooker { Wearer, Others, Stream };

// From now on the view shows the face as that onlooker sees it.
void followFace(Controller& controller, FaceView& view, Onlooker onlooker);

// Why the wearer's and the others' faces are not simply what is sent now. Empty if they are.
QString limitsOfTheFaces(Controller& controller);

}  // namespace facewire::ui
