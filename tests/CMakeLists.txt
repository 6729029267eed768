find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

facewire_library(facewire_test_support support)
target_link_libraries(facewire_test_support PUBLIC facewire_core GTest::gmock rapidcheck PRIVATE ZLIB::ZLIB)
set_source_files_properties(support/paths.cpp PROPERTIES
    COMPILE_DEFINITIONS FACEWIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A GoogleTest program from the calling folder. The tests themselves are not optimised: that
# triples their build time, and the work is done in the libraries.
function(facewire_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN" "" "LINK")
    facewire_sources(sources .)
    add_executable(${name} ${sources})
    target_compile_options(${name} PRIVATE -O0)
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
