find_package(nlohmann_json REQUIRED)

add_executable(bulkhead editor_main.cpp)
target_link_libraries(bulkhead PRIVATE editor)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(bulkhead-cli ${cli_sources})
group_by_folder(bulkhead-cli ${cli_sources})
target_link_libraries(bulkhead-cli PRIVATE editor_core nlohmann_json::nlohmann_json)
target_precompile_headers(bulkhead-cli PRIVATE
    <QCommandLineParser> <fmt/format.h> <nlohmann/json.hpp> <expected> <any> <bitset>)
target_compile_options(bulkhead-cli PRIVATE $<$<CONFIG:Debug>:-O0>)
