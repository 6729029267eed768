#pragma once

#include "ui/face/face_view.h"
#include "ui/model/controller.h"

namespace facewire::ui {

enum class Onlooker { Wearer, Others, Stream };

// From now on the view shows the face as that onlooker sees it.
void followFace(Controller& controller, FaceView& view, Onlooker onlooker);

// Whether VRChat's own face tracking carries the face that is shown. Nobody knows what that makes
// of it, so the others' view then has the face as it is sent.
bool travelsNatively(Controller& controller);

// Why the wearer's and the others' faces are not simply what is sent now. Empty if they are.
QString limitsOfTheFaces(Controller& controller);

}  // namespace facewire::ui
