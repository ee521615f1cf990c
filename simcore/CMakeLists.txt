include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)

# In the order in which they are read: a profile comes after the one that it extends.
set(built_in
    catalogue.json
    profiles/ss13.toml profiles/tgstation.toml profiles/simulated.toml
    profiles/vgstation.toml profiles/paradise.toml profiles/baystation.toml profiles/cm.toml
    profiles/goonstation.toml)
list(JOIN built_in "," built_in_argument)
list(TRANSFORM built_in PREPEND ${PROJECT_SOURCE_DIR}/resources/)
add_custom_command(OUTPUT built_in_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/resources -DFILES=${built_in_argument}
            -DOUTPUT=built_in_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake
    DEPENDS ${built_in} ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(simcore STATIC ${sources} built_in_files.cpp)
add_library(simcore::simcore ALIAS simcore)
group_by_folder(simcore ${sources})
# Highway includes this file again for each kind of processor.
set_source_files_properties(atmos/mixing.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(BULKHEAD_FUZZER)
    # No reader runs it, and Clang takes many minutes to instrument it.
    set_source_files_properties(atmos/mixing.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all SKIP_PRECOMPILE_HEADERS ON)
endif()
target_include_directories(simcore PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(simcore PUBLIC cxx_std_23)
target_compile_options(simcore INTERFACE -ffp-contract=off)
target_link_libraries(simcore
    PUBLIC fmt::fmt PkgConfig::bullet PkgConfig::xxhash Threads::Threads
    PRIVATE hwy::hwy nlohmann_json::nlohmann_json PkgConfig::packing PkgConfig::sound pugixml::pugixml
            simdjson::simdjson tomlplusplus::tomlplusplus)
target_precompile_headers(simcore PRIVATE
    <algorithm> <bitset> <filesystem> <functional> <map> <memory> <optional> <span> <string>
    <unordered_map> <variant> <vector> <fmt/format.h> <expected> base/hash.h)
