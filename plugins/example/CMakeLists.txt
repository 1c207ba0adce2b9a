cmake_minimum_required(VERSION 3.22)
project(EqualDiscs LANGUAGES CXX)

find_package(Baize REQUIRED)
baize_add_model(equal_discs METADATA equal_discs.json SOURCES equal_discs.cpp)
