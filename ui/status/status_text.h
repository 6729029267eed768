#pragma once

#include "ui/kit/glyphs.h"
#include "ui/model/controller.h"

// The chain's state in words.
namespace facewire::ui {

// One link of the chain, as it is just now.
struct LinkState {
    QString name;
    Glyph glyph;
    Notice state;
    bool passesOn = false;  // The face gets through to the next link.

    QString inOneLine() const { return name + ": " + state.heading; }
};

LinkState trackerLink(const Controller& controller);
LinkState facewireLink(const Controller& controller);
LinkState vrchatLink(const Controller& controller);
LinkState avatarLink(const Controller& controller);

inline constexpr std::array kLinks{trackerLink, facewireLink, vrchatLink, avatarLink};

// The name of the program on a PC that tracks the face. Empty while that is a phone's job.
QString trackingProgram(const Controller& controller);

// What to do in the chosen tracking app.
QStringList trackerSteps(const Settings& settings);

}  // namespace facewire::ui
