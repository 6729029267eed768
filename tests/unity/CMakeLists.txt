if(CMAKE_CROSSCOMPILING)
    return()
endif()

facewire_tests(unity_tests LINK facewire_audience facewire_net facewire_harness)
