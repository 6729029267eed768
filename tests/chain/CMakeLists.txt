if(CMAKE_CROSSCOMPILING)
    return()
endif()

facewire_tests(chain_tests LINK facewire_audience facewire_net facewire_harness)
add_dependencies(chain_tests facewire-cli)
