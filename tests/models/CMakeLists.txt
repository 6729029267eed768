facewire_tests(model_tests LINK Qt6::Core)

# Assimp is the independent reader that ours is compared with. It is not built for Windows.
if(CMAKE_CROSSCOMPILING)
    set_source_files_properties(assimp_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    find_library(ASSIMP_LIBRARY assimp REQUIRED)
    target_link_libraries(model_tests PRIVATE "${ASSIMP_LIBRARY}")
endif()
