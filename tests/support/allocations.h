#pragma once

#include <cstddef>

/// How often this thread has called `new`.
std::size_t allocations();
