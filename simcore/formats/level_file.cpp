#include "simcore/formats/level_file.h"

#include <set>

#include "simcore/base/files.h"
#include "simcore/formats/extras.h"
#include "simcore/formats/midi_import.h"
#include "simcore/formats/native.h"
#include "simcore/formats/profile_toml.h"

namespace simcore {
namespace {

std::shared_ptr<const Profile> loadProfile(const std::filesystem::path& path, const Library& library) {
    return require(readProfile(require(readFile(path)), path.string(), library));
}

}  // namespace

Result<Format> formatOf(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    if (extension == ".bulkhead") return Format::Native;
    if (extension == ".dmm") return Format::Dmm;
    return tl::unexpected(
        Error{Message("A level's name must end in .bulkhead or .dmm."), {.file = path.string()}});
}

Result<LevelFile> loadLevel(const std::filesystem::path& path, const Library& library,
                            const std::string& profile) {
    return attempt(path.string(), [&] {
        std::shared_ptr<const Profile> chosen;
        if (!profile.empty()) {
            chosen = extensionOf(profile) == ".toml" ? loadProfile(profile, library)
                                                     : require(library.profile(profile));
        }
        if (isMidiFile(path)) {
            constexpr Extent stage{32, 32, 1};
            Level level = Level::blank(stage, library.catalogue);
            importSong(level, require(readMidi(require(readFile(path)), path.string())));
            return LevelFile{std::move(level)};
        }
        const Format format = require(formatOf(path));
        const auto read = format == Format::Dmm ? readDmm : readNative;
        Level level = require(read(require(readFile(path)), path.string(), library, chosen));
        std::error_code ignored;
        if (const auto beside = extrasPathOf(path);
            format != Format::Native && std::filesystem::exists(beside, ignored))
            restoreExtras(level, require(readFile(beside)), beside, library);
        return LevelFile{std::move(level), format};
    });
}

Result<Written> writeLevel(const Level& level, const std::filesystem::path& path, const Library& library) {
    return attempt(path.string(), [&] {
        if (require(formatOf(path)) == Format::Dmm) return require(writeDmm(level, library, folderOf(path)));
        return Written{writeNative(level, folderOf(path))};
    });
}

Result<> addProfiles(Library& library, const std::filesystem::path& folder) {
    return attempt(folder.string(), [&] {
        std::set<std::filesystem::path> files;
        std::error_code missing;
        for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
            if (extensionOf(entry.path()) == ".toml") files.insert(entry.path());
        }
        for (const auto& file : files) library.profiles.push_back(loadProfile(file, library));
    });
}

}  // namespace simcore
