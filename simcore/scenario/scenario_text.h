#pragma once

#include "simcore/scenario/scenario.h"

namespace simcore {

// Writes pieces of a scenario, to be added to what a user has typed, so that comments and layout stay.

/// `[[name]]`, and a line for each value. Tiles are written in the level's own coordinates.
std::string tomlTable(std::string_view name, std::span<const Fields::Entry> values,
                      const Coordinates& coordinates);
std::string tomlValue(const Value& value, const Coordinates& coordinates);
std::string probeToml(const Probe& probe, const Coordinates& coordinates);
/// An object is named by its name where that is its own, and otherwise by its id.
std::string eventToml(const TimedAction& event, const LevelFile& level);
/// With that key of its head given a new value, or added. Fails if `text` is not TOML.
Result<std::string> withHeadValue(std::string_view text, std::string_view key, std::string_view value);

}  // namespace simcore
