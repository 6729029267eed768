#pragma once

#include <cstdint>

namespace facewire::test {

// How often this thread has called operator new.
std::uint64_t allocationCount();

}  // namespace facewire::test
