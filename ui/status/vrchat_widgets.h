#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// The avatar that is worn, with the route and the profile that it gets.
QWidget* wornAvatar(Controller& controller);

// Which VRChat gets the face. It shows only while several are running.
QWidget* clientChoice(Controller& controller);

// The button that checks each link, what it found, and the self-check.
QWidget* doctorCard(Controller& controller);

// A profile's name for a list, with the avatars that use it.
QString profileTitle(const Controller& controller, const std::string& profile);

}  // namespace facewire::ui
