find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The tests themselves are not optimised: that triples their build time, and the work is done in the
# libraries.
facewire_precompile(test_headers HEADERS <gmock/gmock.h> <rapidcheck.h> ${FACEWIRE_NETWORK_HEADERS}
    LINK GTest::gmock rapidcheck Qt6::Network OPTIONS -O0)

facewire_library(facewire_test_support support)
target_link_libraries(facewire_test_support PUBLIC facewire_core GTest::gmock rapidcheck
    PRIVATE ZLIB::ZLIB)
facewire_use_precompiled(core_headers facewire_test_support)
facewire_optimise_lightly(facewire_test_support)
set_source_files_properties(support/paths.cpp PROPERTIES
    COMPILE_DEFINITIONS FACEWIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A GoogleTest program from the calling folder.
function(facewire_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN" "" "LINK")
    facewire_program(${name} .)
    facewire_use_precompiled(test_headers ${name})
    target_link_libraries(${name} PRIVATE facewire_test_support ${arg_LINK})
    if(NOT arg_OWN_MAIN)
        target_link_libraries(${name} PRIVATE GTest::gmock_main)
    endif()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
