find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(hwy REQUIRED)

set(CMAKE_AUTOMOC ON)

add_library(test_support STATIC support/levels.cpp support/plain_air.cpp)
target_link_libraries(test_support PUBLIC simcore)
target_compile_definitions(test_support PUBLIC BULKHEAD_SOURCE="${PROJECT_SOURCE_DIR}")

# One program holds many suites, as linking takes longer than running. CTest runs each file by itself.
function(add_suites program)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${program} support/main.cpp support/processes.cpp ${sources})
    group_by_folder(${program} ${sources})
    target_link_libraries(${program} PRIVATE test_support Qt6::Test)
    # Tests spend their time in the code under test, so they are built for a quick compile.
    target_compile_options(${program} PRIVATE -O0)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${program} ${suite})
    endforeach()
endfunction()

add_suites(simcore-tests simcore)
target_sources(simcore-tests PRIVATE support/allocations.cpp)
target_link_libraries(simcore-tests PRIVATE fuzz_targets hwy::hwy)
target_precompile_headers(simcore-tests PRIVATE support/suite.h)

add_suites(editor-tests editor app)
target_link_libraries(editor-tests PRIVATE editor)
target_precompile_headers(editor-tests PRIVATE <QtWidgets> support/suite.h)
target_compile_definitions(editor-tests PRIVATE BULKHEAD_CLI="$<TARGET_FILE:bulkhead-cli>" BULKHEAD_EDITOR="$<TARGET_FILE:bulkhead>")
add_dependencies(editor-tests bulkhead bulkhead-cli)

add_test(NAME translations COMMAND python3 -B ${PROJECT_SOURCE_DIR}/scripts/texts.py --check)
add_test(NAME installed_example COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}
    -DFLAGS=${CMAKE_CXX_FLAGS} -DCOMPILER=${CMAKE_CXX_COMPILER} -DRPATH=${CMAKE_BUILD_RPATH}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/InstalledExample.cmake)

add_executable(bulkhead-docs docs/main.cpp)
target_link_libraries(bulkhead-docs PRIVATE test_support editor Qt6::Test)
target_compile_options(bulkhead-docs PRIVATE -O0)

if(BULKHEAD_BENCHMARKS)
    find_package(benchmark REQUIRED)
    find_package(nanoflann REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)
    file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(bulkhead-bench ${sources})
    group_by_folder(bulkhead-bench ${sources})
    set_target_properties(bulkhead-bench PROPERTIES AUTOMOC OFF EXCLUDE_FROM_ALL ON)
    target_link_libraries(bulkhead-bench PRIVATE test_support editor benchmark::benchmark nanoflann::nanoflann PkgConfig::sound PkgConfig::tcod)
    target_compile_definitions(bulkhead-bench PRIVATE BULKHEAD_CLI="$<TARGET_FILE:bulkhead-cli>")
    add_dependencies(bulkhead-bench bulkhead-cli)
endif()
