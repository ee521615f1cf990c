#pragma once

#include <cstdint>

namespace bulkhead {

enum class Theme : std::uint8_t { Dark, Light };

/// Sets the whole application's style, palette and font.
void applyTheme(Theme theme);

}  // namespace bulkhead
