#pragma once

#include "ui/model/controller.h"

// Shared by the Status page and the guide.
namespace facewire::ui {

// Phone, Facewire and VRChat side by side, joined where the face gets through.
QWidget* chainView(Controller& controller);

enum class HintsAbout { Phone, Vrchat, Both };

// The problems and hints that apply just now.
QWidget* hintList(Controller& controller, HintsAbout about, const Action& setUpAvatar = {});

// How evenly frames arrive, and the delay that is added for it. It is hidden without a phone.
QWidget* linkQuality(Controller& controller);

// What to do on the phone.
QWidget* phoneInstructions(Controller& controller);

// It hides while the tracker is a program on a PC.
QWidget* phoneAddressRow(Controller& controller);

// The address to type into the phone.
QWidget* addressCard(Controller& controller);

// Starts and stops the demo face.
QWidget* demoButton(Controller& controller);

}  // namespace facewire::ui
