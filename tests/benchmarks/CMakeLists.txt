if(CMAKE_CROSSCOMPILING)
    return()
endif()

find_package(benchmark REQUIRED)

# Each file here is one program, bench_<name>, which scripts/bench builds and runs. The lint reads
# them all, so they cannot rot.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL "${program}")
    target_link_libraries(bench_${name} PRIVATE facewire_test_support benchmark::benchmark)
    facewire_use_precompiled(net_headers bench_${name})
endforeach()
target_link_libraries(bench_audience PRIVATE facewire_audience)
target_link_libraries(bench_talk PRIVATE facewire_audience)
target_link_libraries(bench_decoder_cost PRIVATE facewire_simulator)

foreach(name bridge frame healing long_takes opening recipes)
    target_link_libraries(bench_${name} PRIVATE facewire_net facewire_harness)
    add_dependencies(bench_${name} facewire-cli)
endforeach()
target_link_libraries(bench_window PRIVATE facewire_harness)
add_dependencies(bench_window facewire facewire-cli)
