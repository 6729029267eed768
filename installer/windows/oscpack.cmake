# Stands in for oscpack's own build file, which installs nothing. Qt owns the sockets, so only the
# encoder and decoder are built.
cmake_minimum_required(VERSION 3.25)
project(oscpack CXX)

file(GLOB sources osc/*.cpp)
add_library(oscpack STATIC ${sources})
install(TARGETS oscpack)
install(DIRECTORY osc ip DESTINATION include/oscpack FILES_MATCHING PATTERN *.h)
