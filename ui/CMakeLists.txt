# The commands draw pictures too, with no widgets.
facewire_library(facewire_images images)
target_link_libraries(facewire_images PUBLIC facewire_core Qt6::Gui PRIVATE stb::stb)
if(NOT MSVC)
    # stb takes a white ground out of every PSD with a fourth channel. Where there was none, a
    # colour falls below 0 and comes out wrong. This report would hide any worse one behind it.
    set_source_files_properties(images/tga_and_psd.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS -fno-sanitize=float-cast-overflow)
endif()

facewire_library(facewire_ui .)
get_target_property(widgets facewire_ui SOURCES)
list(FILTER widgets EXCLUDE REGEX "/ui/(\\./)?images/[^/]*$")
set_target_properties(facewire_ui PROPERTIES SOURCES "${widgets}")
qt_wrap_cpp(signals model/avatar_shelf.h model/controller.h model/export_job.h model/fit_job.h
    model/own_avatar.h model/preview.h TARGET facewire_ui)
target_sources(facewire_ui PRIVATE ${signals})
target_link_libraries(facewire_ui PUBLIC facewire_images facewire_net Qt6::Widgets)
facewire_precompile(ui_headers HEADERS ${FACEWIRE_WIDGET_HEADERS} LINK Qt6::Network Qt6::Widgets
    OPTIONS ${FACEWIRE_LIGHT_OPTIMISATION})
facewire_use_precompiled(ui_headers facewire_ui)
facewire_use_precompiled(net_headers facewire_images)

# A program of the build machine, also when building for Windows.
find_program(FACEWIRE_LRELEASE NAMES lrelease lrelease-qt6 HINTS ${FACEWIRE_QT_TOOLS}
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(resources "${PROJECT_SOURCE_DIR}/resources")
set(sources "${resources}/translations/window_ja.ts")
set(japanese "${CMAKE_CURRENT_BINARY_DIR}/ja.qm")
add_custom_command(OUTPUT "${japanese}"
    COMMAND "${FACEWIRE_LRELEASE}" -silent ${sources} -qm "${japanese}"
    DEPENDS ${sources}
    VERBATIM)

qt_add_resources(facewire_ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES "${japanese}" OPTIONS --no-compress)
qt_add_resources(facewire_ui icons BASE "${resources}" PREFIX /
    FILES "${resources}/icons/facewire.png" OPTIONS --no-compress)
