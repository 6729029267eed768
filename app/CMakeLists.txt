facewire_library(facewire_app common platform)
target_link_libraries(facewire_app PUBLIC facewire_net PRIVATE CLI11::CLI11 spdlog::spdlog)
if(WIN32)
    target_link_libraries(facewire_app PRIVATE winmm)
else()
    find_library(XCB_LIBRARY xcb REQUIRED)
    target_link_libraries(facewire_app PRIVATE "${XCB_LIBRARY}")
endif()

facewire_program(facewire-cli commands)
target_link_libraries(facewire-cli PRIVATE facewire_app facewire_images)

facewire_program(facewire window)
set_target_properties(facewire PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(facewire PRIVATE facewire_app facewire_ui)

facewire_use_precompiled(net_headers facewire_app facewire-cli)
facewire_optimise_lightly(facewire_app facewire-cli)
facewire_use_precompiled(ui_headers facewire)
