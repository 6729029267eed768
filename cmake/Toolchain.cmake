if(MSVC)
    # The sources are UTF-8, and windows.h must leave min and max alone.
    set(options /W3 /utf-8 /permissive- /bigobj /Zc:__cplusplus /wd4244 /wd4267 /wd4305)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${options}>")
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
    # Fused multiply-adds differ between processors, and a take with a seed must render the same on
    # all.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
endif()

# .ci/run sets this. A newer compiler's new warning must not stop anyone else's build.
set(CMAKE_COMPILE_WARNING_AS_ERROR "$ENV{FACEWIRE_STRICT}")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these falsely inside std::string and std::optional.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    # Else its garbage collector walks the precompiled headers several times for each folder.
    add_compile_options(--param=ggc-min-heapsize=1000000)
endif()

# Qt's macros would take the words "slots" and "signals" from every file that is compiled with them.
add_compile_definitions(QT_NO_KEYWORDS)

# No source is a module, and looking for them would read each one twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Relative paths let every checkout share one cache. Without that sloppiness, ccache leaves out
# whatever uses a precompiled header.
find_program(FACEWIRE_CCACHE ccache)
if(FACEWIRE_CCACHE AND CMAKE_HOST_UNIX)
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros "${FACEWIRE_CCACHE}")
    add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/="
        "$<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>"
        "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

find_program(FACEWIRE_MOLD mold)
if(FACEWIRE_MOLD AND NOT CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold -Wl,--as-needed)
endif()
