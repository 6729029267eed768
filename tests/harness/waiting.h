#pragma once

#include <functional>

namespace facewire::test {

// Makes the QCoreApplication that sockets and processes need, unless there is one.
void needQt();

// Runs Qt's events and tries `done` about 60 times a second. The limit is generous: it is there to
// end a broken test, not to measure speed.
bool eventually(const std::function<bool()>& done, double seconds = 20);

// A UDP port on loopback that is free now.
int freePort();

}  // namespace facewire::test
