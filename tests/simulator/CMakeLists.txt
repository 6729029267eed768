if(CMAKE_CROSSCOMPILING)
    return()
endif()

# It does not link the core: it must not share the exporter's mistakes.
facewire_library(facewire_simulator .)
target_link_libraries(facewire_simulator PRIVATE yaml::yaml LibArchive::LibArchive ZLIB::ZLIB)
