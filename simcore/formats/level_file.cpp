#include "simcore/formats/level_file.h"

#include <set>

#include "simcore/base/files.h"
#include "simcore/formats/extras.h"
#include "simcore/formats/midi_import.h"
#include "simcore/formats/native.h"
#include "simcore/formats/profile_toml.h"
#include "simcore/formats/tiled.h"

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
    if (extension == ".tmx") return Format::Tmx;
    if (extension == ".tmj" || extension == ".json") return Format::Tmj;
    return std::unexpected(Error{Message("A level's name must end in .bulkhead, .dmm, .tmx, .tmj or .json."),
                                 {.file = path.string()}});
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
        std::string text = require(readFile(path));
        if (format == Format::Native)
            return LevelFile{require(readNative(text, path.string(), library, chosen)), format};
        std::error_code ignored;
        const auto beside = extrasPathOf(path);
        const auto extras = std::filesystem::exists(beside, ignored)
                                ? std::optional(require(readFile(beside)))
                                : std::nullopt;
        if (format != Format::Dmm) {
            const auto kept =
                extras ? std::optional(require(readNative(*extras, beside.string(), library, chosen)))
                       : std::nullopt;
            return LevelFile{require(readTiled(std::move(text), path, library, kept ? &*kept : nullptr)),
                             format};
        }
        Level level = require(readDmm(text, path.string(), library, chosen));
        if (extras) restoreExtras(level, *extras, beside, library);
        return LevelFile{std::move(level), format};
    });
}

Result<Written> writeLevel(const Level& level, const std::filesystem::path& path, const Library& library) {
    return attempt(path.string(), [&] {
        const Format format = require(formatOf(path));
        if (format == Format::Native) return Written{writeNative(level, folderOf(path))};
        return require(format == Format::Dmm ? writeDmm(level, library, folderOf(path))
                                             : writeTiled(level, path));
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
