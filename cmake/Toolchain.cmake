include(CheckLinkerFlag)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Bulkhead needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

# A fused multiply-add rounds differently, so results would depend on the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra)

find_program(CCACHE ccache)
if(CCACHE)
    # These settings let ccache work with precompiled headers, and across clones.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} ${CCACHE})
endif()

check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
    set(CMAKE_LINKER_TYPE MOLD)
endif()
add_link_options(-Wl,--as-needed)

# A compiler that is newer than the system's has its own C++ runtime, which the programs must find.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
file(REAL_PATH ${runtime} runtime)
if(EXISTS ${runtime} AND NOT runtime MATCHES "^(/usr)?/lib")
    set(BULKHEAD_OWN_RUNTIME ${runtime})
    cmake_path(GET runtime PARENT_PATH CMAKE_BUILD_RPATH)
endif()

# Where CMAKE_UNITY_BUILD is set, each folder is compiled as one unit, which takes a third of the time.
function(group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
