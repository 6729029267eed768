# Stand-ins for the phone and for VRChat, on loopback, and a way to start the real programs.
facewire_library(facewire_harness .)
target_link_libraries(facewire_harness PUBLIC facewire_test_support Qt6::Network)
facewire_use_precompiled(test_headers facewire_harness)
