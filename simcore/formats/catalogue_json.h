#pragma once

#include "simcore/level/catalogue.h"

namespace simcore {

namespace json {
class Node;
}

/// Adds the entries of a catalogue file. `catalogue` must have its base and behaviours already.
Result<> readCatalogue(std::string_view text, std::string_view file, Catalogue& catalogue);

/// The same for a catalogue inside a level file. Throws `Failure`.
void readCatalogue(const json::Node& node, Catalogue& catalogue);
/// The catalogue's own entries, one to a line.
std::string catalogueJson(const Catalogue& catalogue, int depth);

}  // namespace simcore
