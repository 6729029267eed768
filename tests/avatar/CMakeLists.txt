if(CMAKE_CROSSCOMPILING)
    return()
endif()

facewire_tests(avatar_tests LINK facewire_simulator facewire_net facewire_harness)
add_dependencies(avatar_tests facewire-cli)
