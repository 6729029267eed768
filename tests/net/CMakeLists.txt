facewire_tests(net_tests LINK facewire_net facewire_harness ZLIB::ZLIB)
