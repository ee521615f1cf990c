#pragma once

#include <string_view>

namespace simcore {

/// Reads bytes as one of `dmm`, `midi`, `level`, `tiled` or `scenario`, and returns whether they were
/// accepted. What is accepted is used and written again. It throws if that cannot be read back.
bool tryInput(std::string_view kind, std::string_view bytes);

}  // namespace simcore
