foreach(part base face settings live avatar workflows)
    facewire_library(facewire_${part} ${part})
endforeach()

# The two wings, live and avatar, share what lies beneath them and know nothing of each other.
target_link_libraries(facewire_base PUBLIC fmt::fmt nlohmann_json::nlohmann_json
    PRIVATE facewire_resources)
target_link_libraries(facewire_face PUBLIC facewire_base)
target_link_libraries(facewire_settings PUBLIC facewire_face)
target_link_libraries(facewire_live PUBLIC facewire_settings PRIVATE ZLIB::ZLIB)
target_link_libraries(facewire_avatar PUBLIC facewire_settings
    PRIVATE LibArchive::LibArchive ZLIB::ZLIB xxhash::xxhash yaml::yaml)
target_link_libraries(facewire_workflows PUBLIC facewire_live facewire_avatar)
add_library(facewire_core ALIAS facewire_workflows)

facewire_precompile(core_headers LINK Qt6::Core Threads::Threads)
facewire_use_precompiled(core_headers facewire_base facewire_face facewire_settings facewire_live
    facewire_avatar facewire_workflows)
facewire_optimise_lightly(facewire_settings facewire_avatar facewire_workflows)

set_source_files_properties(base/version.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS FACEWIRE_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    # Less optimised, or instrumented, this arithmetic takes most of a test's or a fuzzer's time.
    set_source_files_properties(face/layouts/pose_search.cpp avatar/fitting/table_fit.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O2;-funroll-loops;-fno-sanitize=all")
    # These run for every pixel of the live faces, and gain by working on several at once.
    set_source_files_properties(
        avatar/picture/painter.cpp avatar/picture/raster.cpp avatar/picture/shading.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
endif()
