if(CMAKE_CROSSCOMPILING)
    return()
endif()

# What other players see of a take, for the tests and the benchmark alike.
facewire_library(facewire_audience .)
target_link_libraries(facewire_audience PUBLIC facewire_test_support facewire_simulator)
facewire_use_precompiled(core_headers facewire_audience)
