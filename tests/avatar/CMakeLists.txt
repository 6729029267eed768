if(CMAKE_CROSSCOMPILING)
    return()
endif()

facewire_tests(avatar_tests LINK facewire_simulator)
