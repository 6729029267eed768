# A program of its own, since it replaces operator new.
facewire_tests(reliability_tests LINK facewire_net facewire_harness)
add_dependencies(reliability_tests facewire-cli)
