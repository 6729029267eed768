cmake_minimum_required(VERSION 3.25)
project(Facewire VERSION 0.3.0 DESCRIPTION "Face-tracking bridge for VRChat" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

option(FACEWIRE_TESTS "Build the tests and benchmarks" ON)
option(FACEWIRE_BY_FOLDER "Compile each folder as one unit" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(net)
add_subdirectory(ui)
add_subdirectory(app)

include(cmake/Install.cmake)

if(FACEWIRE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
