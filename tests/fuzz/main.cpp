#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const kind = std::getenv("BULKHEAD_FUZZ");  // NOLINT(concurrency-mt-unsafe)
    simcore::tryInput(kind ? kind : "level", {reinterpret_cast<const char*>(data), size});
    return 0;
}
