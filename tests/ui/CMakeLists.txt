if(CMAKE_CROSSCOMPILING)
    return()
endif()

find_program(FACEWIRE_LUPDATE NAMES lupdate lupdate-qt6 HINTS ${FACEWIRE_QT_TOOLS} REQUIRED)

facewire_tests(ui_tests OWN_MAIN LINK facewire_ui facewire_harness facewire_simulator)
target_compile_definitions(ui_tests PRIVATE FACEWIRE_LUPDATE="${FACEWIRE_LUPDATE}")
add_dependencies(ui_tests facewire)
