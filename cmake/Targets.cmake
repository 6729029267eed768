# Sets `result` to the C++ sources in the given folders, relative to the calling one.
function(facewire_sources result)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    # A file that ends in a system's name is for that system alone.
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_linux\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Compiles each of a target's folders as one unit. A small file takes far less time than the
# templates that it uses, which its neighbours use too. So private names must differ within a folder.
function(facewire_compile_by_folder target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${FACEWIRE_BY_FOLDER} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    # The macros of a system's own headers must not reach other files.
    list(FILTER sources EXCLUDE REGEX "_(linux|windows)\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# A static library of all the sources in the given folders.
function(facewire_library name)
    facewire_sources(sources ${ARGN})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    facewire_compile_by_folder(${name})
endfunction()

# A program of all the sources in the given folders.
function(facewire_program name)
    facewire_sources(sources ${ARGN})
    add_executable(${name} ${sources})
    facewire_compile_by_folder(${name})
endfunction()

# For targets that no frame passes through, where more optimisation mostly lengthens the build.
# Only GCC takes precompiled headers that were made at another level.
set(FACEWIRE_LIGHT_OPTIMISATION $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
function(facewire_optimise_lightly)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE ${FACEWIRE_LIGHT_OPTIMISATION})
    endforeach()
endfunction()

# The libraries' headers that most sources need. Each source still includes what it uses.
set(FACEWIRE_COMMON_HEADERS
    <algorithm> <array> <bitset> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory>
    <numeric> <optional> <set> <span> <string> <variant> <vector>
    <fmt/format.h> <nlohmann/json.hpp>)
set(FACEWIRE_NETWORK_HEADERS
    <QCoreApplication> <QDeadlineTimer> <QElapsedTimer> <QNetworkInterface> <QTcpServer>
    <QTcpSocket> <QThread> <QTimer> <QUdpSocket>)
set(FACEWIRE_WIDGET_HEADERS
    <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QLabel> <QLineEdit> <QPainter>
    <QPainterPath> <QPushButton> <QScrollArea> <QSlider> <QTimer> <QWidget>)

# facewire_precompile(NAME HEADERS ... LINK ... [OPTIONS ...]) parses headers once, for the targets
# that name it in facewire_use_precompiled(). They get its libraries and options, since a compiler
# takes such headers only with the flags that they were made with.
function(facewire_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINK;OPTIONS")
    file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "")
    add_library(${name} STATIC "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PUBLIC fmt::fmt nlohmann_json::nlohmann_json ${arg_LINK})
    target_compile_options(${name} PRIVATE ${arg_OPTIONS})
    target_precompile_headers(${name} PRIVATE ${FACEWIRE_COMMON_HEADERS} ${arg_HEADERS})
    set_target_properties(${name} PROPERTIES FACEWIRE_OPTIONS "${arg_OPTIONS}")
    add_dependencies(precompiled_headers ${name})
endfunction()
add_custom_target(precompiled_headers)

function(facewire_use_precompiled headers)
    get_target_property(options ${headers} FACEWIRE_OPTIONS)
    foreach(target IN LISTS ARGN)
        target_link_libraries(${target} PRIVATE ${headers})
        target_compile_options(${target} PRIVATE ${options})
        target_precompile_headers(${target} REUSE_FROM ${headers})
    endforeach()
endfunction()
