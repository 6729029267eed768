add_executable(fit_stock main.cpp)
target_link_libraries(fit_stock PRIVATE facewire_test_support)
