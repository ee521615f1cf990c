#include "tests/fuzz/targets.h"

#include "simcore/formats/midi_import.h"
#include "simcore/formats/native.h"
#include "simcore/formats/tiled.h"
#include "simcore/level/roles.h"
#include "simcore/scenario/scenario.h"
#include "simcore/score/schedule.h"
#include "simcore/world/standard_library.h"

namespace simcore {

namespace {

const Library& builtIn() {
    static const Library library = standardLibrary();
    return library;
}

/// A larger level would only slow the search.
bool isSmall(const Level& level) {
    return level.size.count() * level.layers.size() < 20'000;
}

void useLevel(const Level& level) {
    Roles roles(level);
    level.objects.forEach([&](const Object& object) { roles.of(object).ports(); });
    roles.survey(level, {});
    const Schedule schedule(level.score);
    const std::string text = writeNative(level);
    if (require(readNative(text, "again.bulkhead", builtIn())).objects.size() != level.objects.size())
        throw std::logic_error("Objects were lost.");
}

bool tryDmm(std::string_view bytes) {
    const Result<Level> level = readDmm(bytes, "a.dmm", builtIn());
    if (!level || !isSmall(*level)) return level.has_value();
    useLevel(*level);
    if (require(writeDmm(*level, builtIn())).bytes != bytes)
        throw std::logic_error("The map did not come back.");
    return true;
}

bool tryMidi(std::string_view bytes) {
    const Result<Song> song = readMidi(bytes, "a.mid");
    if (!song) return false;
    Level level = Level::blank({1, 1, 1}, builtIn().catalogue);
    importSong(level, *song);
    useLevel(level);
    return true;
}

bool tryLevel(std::string_view bytes) {
    const Result<Level> level = readNative(bytes, "/nowhere/a.bulkhead", builtIn());
    if (!level || !isSmall(*level)) return level.has_value();
    useLevel(*level);
    std::ignore = writeDmm(*level, builtIn());
    std::ignore = writeTiled(*level, "/nowhere/a.tmx");
    return true;
}

bool tryTiled(std::string_view bytes) {
    const Result<Level> level = readTiled(
        std::string(bytes), bytes.starts_with('{') ? "/nowhere/a.tmj" : "/nowhere/a.tmx", builtIn());
    if (!level || !isSmall(*level)) return level.has_value();
    useLevel(*level);
    const char* path = bytes.starts_with('{') ? "/nowhere/else/b.tmj" : "/nowhere/else/b.tmx";
    const Result<Written> written = writeTiled(*level, path);
    if (written &&
        require(readTiled(written->bytes, path, builtIn())).objects.size() != level->objects.size())
        throw std::logic_error("Objects were lost.");
    std::ignore = writeTiled(*level, bytes.starts_with('{') ? "/nowhere/c.tmx" : "/nowhere/c.tmj");
    return true;
}

bool tryScenario(std::string_view bytes) {
    static const LevelFile room = [] {
        Level level = Level::blank({8, 6, 2}, builtIn().catalogue);
        level.layers[0].tiles.fill(CellSet::rectangle({0, 0, 0}, {7, 5, 0}), {{.type = "wall"}});
        level.layers[0].tiles.fill(CellSet::rectangle({1, 1, 0}, {6, 4, 0}), {{.type = "floor"}});
        level.addObject(ObjectId{1}, {3, 3, 0}, {.type = "door", .fields = {{"name", std::string("gate")}}});
        return LevelFile{level};
    }();
    return readScenario(bytes, "/nowhere/a.toml", builtIn(), room).has_value();
}

}  // namespace

bool tryInput(std::string_view kind, std::string_view bytes) {
    static const std::map<std::string_view, bool (*)(std::string_view)> targets{{"dmm", tryDmm},
                                                                                {"midi", tryMidi},
                                                                                {"level", tryLevel},
                                                                                {"tiled", tryTiled},
                                                                                {"scenario", tryScenario}};
    try {
        return targets.at(kind)(bytes);
    } catch (const Failure& failure) {
        throw std::logic_error(failure.error.text());
    }
}

}  // namespace simcore
