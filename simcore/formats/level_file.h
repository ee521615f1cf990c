#pragma once

#include <filesystem>

#include "simcore/formats/dmm.h"
#include "simcore/level/coordinates.h"

namespace simcore {

/// By extension, in either case.
Result<Format> formatOf(const std::filesystem::path& path);

struct LevelFile {
    Level level;
    Format format = Format::Native;

    Coordinates coordinates() const { return {level, format}; }
};

/// `profile` is the name of a profile in `library`, the path of a profile file, or empty to let the
/// level decide. A MIDI file gives an empty level with its score.
Result<LevelFile> loadLevel(const std::filesystem::path& path, const Library& library,
                            const std::string& profile = {});

/// simcore writes no files: the caller stores the bytes.
Result<Written> writeLevel(const Level& level, const std::filesystem::path& path, const Library& library);

/// Adds each `.toml` in `folder`, in order of name. A folder that does not exist has none.
Result<> addProfiles(Library& library, const std::filesystem::path& folder);

}  // namespace simcore
