if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_library(facewire_fuzz_targets STATIC avatar_targets.cpp file_targets.cpp network_targets.cpp)
facewire_compile_by_folder(facewire_fuzz_targets)
target_link_libraries(facewire_fuzz_targets PUBLIC facewire_images facewire_net facewire_harness)

# Every build compiles the entry points, so that they cannot rot. Only the fuzz preset links them.
add_library(facewire_fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(facewire_fuzzer_entry PUBLIC facewire_fuzz_targets)
if(FACEWIRE_FUZZER)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE facewire_fuzzer_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    facewire_use_precompiled(test_headers facewire_fuzz_targets facewire_fuzzer_entry)
endif()

add_executable(fuzz_tests targets_test.cpp)
facewire_use_precompiled(test_headers fuzz_tests)
target_link_libraries(fuzz_tests PRIVATE facewire_fuzz_targets GTest::gmock_main)
gtest_discover_tests(fuzz_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
