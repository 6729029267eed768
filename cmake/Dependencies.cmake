find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Core Network Widgets)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# Where lrelease and lupdate are: beside the Qt that was found, else where Debian keeps them.
set(FACEWIRE_QT_TOOLS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" /usr/lib/qt6/bin)

# oscpack ships no CMake package.
find_path(OSCPACK_INCLUDE_DIR osc/OscOutboundPacketStream.h PATH_SUFFIXES oscpack REQUIRED)
find_library(OSCPACK_LIBRARY oscpack REQUIRED)
add_library(oscpack::oscpack UNKNOWN IMPORTED)
set_target_properties(oscpack::oscpack PROPERTIES
    IMPORTED_LOCATION "${OSCPACK_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${OSCPACK_INCLUDE_DIR}")
