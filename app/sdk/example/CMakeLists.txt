cmake_minimum_required(VERSION 3.22)
project(Break LANGUAGES CXX)

find_package(Baize REQUIRED)
add_executable(break break.cpp)
target_link_libraries(break PRIVATE Baize::sdk)
