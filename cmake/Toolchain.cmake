# Fused multiply-adds differ between processors, and a take with a seed must render the same on all.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror -ffp-contract=off)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these falsely inside std::string and std::optional.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Relative paths let every checkout share one cache.
find_program(FACEWIRE_CCACHE ccache)
if(FACEWIRE_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${FACEWIRE_CCACHE}")
endif()

find_program(FACEWIRE_MOLD mold)
if(FACEWIRE_MOLD AND NOT CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold -Wl,--as-needed)
endif()
