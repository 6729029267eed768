file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
    layouts/*.json names/*.json packs/*.json recipes/*.json unity/*)

add_custom_command(OUTPUT embedded.cpp
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DFILES=${embedded}"
        -DOUTPUT=embedded.cpp -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${embedded} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    VERBATIM)

add_library(facewire_resources STATIC embedded.cpp)
target_include_directories(facewire_resources PUBLIC "${PROJECT_SOURCE_DIR}")
