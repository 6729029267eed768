facewire_library(facewire_net .)
target_link_libraries(facewire_net PUBLIC facewire_core Qt6::Network PRIVATE oscpack::oscpack)
