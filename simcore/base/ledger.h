#pragma once

#include "simcore/base/gas.h"

namespace simcore {

/// Where gas and energy have come from. With what air and pipes hold, and what has gone to the outside:
/// held + outside = added + burnt + heated.
struct Ledger {
    /// By the level at the start, and by edits and actions since.
    Mixture added;
    /// Products and heat, less the fuel and oxygen used.
    Mixture burnt;
    /// By heaters, less coolers. It has only energy.
    Mixture heated;
};

/// `Imbalance` is the left side of that equation less the right.
enum class Account : std::uint8_t { Held, Outside, Added, Burnt, Heated, Imbalance };

inline constexpr std::array<std::string_view, 6> accountNames{"held",  "outside", "added",
                                                              "burnt", "heated",  "imbalance"};

}  // namespace simcore
