facewire_library(facewire_core .)
target_link_libraries(facewire_core
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json
    PRIVATE facewire_resources Qt6::Core LibArchive::LibArchive ZLIB::ZLIB Threads::Threads
        xxhash::xxhash yaml::yaml)
set_source_files_properties(base/version.cpp PROPERTIES
    COMPILE_DEFINITIONS FACEWIRE_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    # Less optimised, or instrumented, this arithmetic takes most of a test's or a fuzzer's time.
    set_source_files_properties(face/layouts/pose_search.cpp avatar/fitting/table_fit.cpp PROPERTIES
        COMPILE_OPTIONS "-O2;-fno-sanitize=all")
    # These run for every pixel of the live faces, and gain by working on several at once.
    set_source_files_properties(avatar/picture/painter.cpp avatar/picture/raster.cpp avatar/picture/shading.cpp
        PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
endif()
