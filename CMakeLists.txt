cmake_minimum_required(VERSION 3.25)
project(Bulkhead VERSION 0.1.0 LANGUAGES CXX)

option(BULKHEAD_EDITOR "Build the editor and bulkhead-cli, which need Qt" ON)
option(BULKHEAD_TESTS "Build the tests, which need the editor" ON)
option(BULKHEAD_BENCHMARKS "Build the benchmarks, which need the tests" OFF)

include(cmake/Toolchain.cmake)

add_subdirectory(simcore)
if(BULKHEAD_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui Multimedia PrintSupport Svg Widgets)
    add_subdirectory(editor)
    add_subdirectory(app)
    if(BULKHEAD_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
