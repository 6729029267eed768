facewire_tests(app_tests LINK facewire_app facewire_harness Qt6::Gui)
add_dependencies(app_tests facewire-cli)
