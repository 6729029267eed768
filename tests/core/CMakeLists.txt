facewire_tests(core_tests LINK Qt6::Core)

# Assimp and the simulator are the independent readers that ours are compared with. Neither is
# built for Windows.
if(CMAKE_CROSSCOMPILING)
    file(GLOB need_readers avatar/read/assimp_test.cpp avatar/write/*.cpp
        workflows/avatar_list_test.cpp workflows/new_pc_test.cpp
        workflows/backup_test.cpp workflows/quest_version_test.cpp)
    set_source_files_properties(${need_readers} PROPERTIES HEADER_FILE_ONLY ON)
else()
    find_library(ASSIMP_LIBRARY assimp REQUIRED)
    target_link_libraries(core_tests PRIVATE facewire_audience "${ASSIMP_LIBRARY}")
endif()
