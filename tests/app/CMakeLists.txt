facewire_tests(app_tests LINK facewire_app facewire_harness)
add_dependencies(app_tests facewire-cli)
