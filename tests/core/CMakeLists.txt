facewire_tests(core_tests)
