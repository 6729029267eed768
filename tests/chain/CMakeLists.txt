if(CMAKE_CROSSCOMPILING)
    return()
endif()

facewire_tests(chain_tests LINK facewire_audience facewire_net facewire_harness)
add_dependencies(chain_tests facewire-cli)
# The simulator has a "slots".
set_source_files_properties(stalls_test.cpp PROPERTIES COMPILE_DEFINITIONS QT_NO_KEYWORDS)
