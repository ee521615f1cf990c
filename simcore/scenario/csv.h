#pragma once

#include "simcore/scenario/run.h"

namespace simcore {

/// Quoted where needed, and never something that a spreadsheet would run as a formula.
std::string csvText(std::string_view text);

std::string csvHeader(const Scenario& scenario);
/// At full precision, and the same in every locale.
std::string csvRow(double time, std::span<const Reading> readings);

}  // namespace simcore
