#pragma once

#include <filesystem>

#include "simcore/level/catalogue.h"

namespace simcore {

namespace json {
class Node;
}

// Files name clips and shared catalogues by their path from the file's own `folder`. In memory, paths are
// whole.

/// Adds the entries of a catalogue file. `catalogue` must have its base and behaviours already.
Result<> readCatalogue(std::string_view text, std::string_view file, Catalogue& catalogue);
/// The same for a catalogue inside a level file, which may name a shared one. Throws `Failure`.
void readCatalogue(const json::Node& node, const std::filesystem::path& folder, Catalogue& catalogue);

Result<std::shared_ptr<const Catalogue>> loadSharedCatalogue(const std::filesystem::path& path,
                                                             std::shared_ptr<const Catalogue> builtIn);

/// The catalogue's own entries, one to a line. With no `folder`, paths stay whole.
std::string catalogueJson(const Catalogue& whole, int depth, const std::filesystem::path& folder);
/// The bytes of a shared catalogue's file.
std::string writeSharedCatalogue(const Catalogue& shared);

}  // namespace simcore
