#pragma once

#include <filesystem>

#include "simcore/formats/written.h"
#include "simcore/level/level.h"
#include "simcore/level/library.h"

namespace simcore {

/// Reads an SS13 map in either layout. A null `profile` is picked from the map's paths.
Result<Level> readDmm(std::string_view text, std::string_view file, const Library& library,
                      std::shared_ptr<const Profile> profile = nullptr);

/// An untouched map comes back byte for byte; a changed tile changes only its own key and entry.
/// Paths in the extras are written as seen from `folder`.
Result<Written> writeDmm(const Level& level, const Library& library,
                         const std::filesystem::path& folder = {});

/// The mixture that most of a map's outdoor turfs have, as a .dmm has no setting for it.
std::string impliedOutside(const Level& level);

/// Text as the value of a variable: in quotes, with nothing that the game would evaluate.
std::string asDmText(std::string_view text);
/// Why a map with this as a variable's value could not be read back as it is, if it could not.
std::optional<Message> valueProblem(std::string_view bytes);
bool isVariableName(std::string_view text);
bool isTypePath(std::string_view text);

}  // namespace simcore
