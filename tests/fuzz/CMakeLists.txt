add_library(fuzz_targets STATIC targets.cpp)
target_link_libraries(fuzz_targets PUBLIC simcore)

if(BULKHEAD_FUZZER)
    add_executable(bulkhead-fuzz main.cpp)
    target_link_options(bulkhead-fuzz PRIVATE -fsanitize=fuzzer)
else()
    # Only Clang can link it. This keeps it compiled and linted.
    add_library(bulkhead-fuzz OBJECT main.cpp)
endif()
target_link_libraries(bulkhead-fuzz PRIVATE fuzz_targets)
