cmake_minimum_required(VERSION 4.4)
project(Game LANGUAGES CXX)

if(NOT TARGET simcore::simcore)
    find_package(simcore 0.1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE simcore::simcore)
