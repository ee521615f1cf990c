#include "tests/support/levels.h"

#include <random>

#include "simcore/atmos/room.h"
#include "simcore/score/score_edits.h"
#include "simcore/world/standard_library.h"

namespace simcore {

const Library& library() {
    static const Library standard = standardLibrary();
    return standard;
}

std::filesystem::path corpus() {
    const char* folder = std::getenv("BULKHEAD_CORPUS");
    return folder ? folder : "";
}

std::filesystem::path metaStationPath() {
    return corpus() / "dmm/stations/tg2025_MetaStation.dmm";
}

std::filesystem::path sourcePath(const std::string& relative) {
    return std::filesystem::path(BULKHEAD_SOURCE) / relative;
}

Level drawnLevel(const std::vector<std::vector<std::string>>& decks) {
    const Extent size{static_cast<int>(decks[0][0].size()), static_cast<int>(decks[0].size()),
                      static_cast<int>(decks.size())};
    Level level = Level::blank(size, library().catalogue);
    const std::map<char, std::string> tiles{{'#', "wall"}, {'o', "open"}, {' ', ""}};
    const std::map<char, std::string> objects{{'D', "door"}, {'W', "window"}, {'V', "active_vent"}};
    for (std::size_t i = 0; i < size.count(); ++i) {
        const Cell cell = size.cellAt(i);
        const char mark = decks[cell.z][cell.y].at(cell.x);
        level.setTile(cell, {.top = {.type = tiles.contains(mark) ? tiles.at(mark) : "floor"}});
        if (mark == '_') level.gas.set(cell, GasSpec());
        if (objects.contains(mark)) put(level, cell, objects.at(mark));
    }
    return level;
}

Level boxLevel(Extent inside) {
    std::vector<std::vector<std::string>> decks;
    for (int z = 0; z < inside.decks; ++z) {
        auto& rows =
            decks.emplace_back(inside.height + 2, '#' + std::string(inside.width, z == 0 ? '.' : 'o') + '#');
        rows.front() = rows.back() = std::string(inside.width + 2, '#');
    }
    return drawnLevel(decks);
}

Level randomLevel(Extent inside, unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    Level level = boxLevel(inside);
    for (std::size_t i = 0; i < inside.count(); ++i) {
        const Cell cell = inside.cellAt(i) + Cell{1, 1, 0};
        if (random() % 2 == 0) level.setTile(cell, {.top = {.type = random() % 3 == 0 ? "wall" : "floor"}});
        if (random() % 12 == 0)
            put(level, cell, "thin_window",
                described<Placement>().statedValues({"", allFaces[random() % 4]}));
        GasSpec gas{.temperature = between(130, 900)};
        for (double& moles : gas.moles) moles = random() % 3 == 0 ? between(0, 100) : 0;
        level.gas.set(cell, gas);
    }
    return level;
}

Level largeLevel(Extent size, int objects) {
    constexpr int room = 12;
    constexpr int margin = 4 * room;
    Level level = Level::blank(size, library().catalogue);
    const int width = (size.width - 2 * margin) / room * room;
    const int height = (size.height - 2 * margin) / room * room;
    std::vector<Object> placed;
    const auto place = [&](Cell cell, const char* type) {
        placed.push_back({.id = static_cast<ObjectId>(placed.size() + 1),
                          .cell = cell + Cell{margin, margin, 0},
                          .layer = 2,
                          .thing = {.type = type}});
    };
    CellMap<Tile>& tiles = level.layers.front().tiles;
    const std::array kinds{tiles.intern({.top = {.type = "floor"}}), tiles.intern({.top = {.type = "wall"}})};
    const Extent built{width + 1, height + 1, size.decks};
    for (std::size_t i = 0; i < built.count(); ++i) {
        const Cell cell = built.cellAt(i);
        const bool isDoor = cell.x % room == 0 && cell.y % room == room / 2 && cell.x % width != 0;
        tiles.setIndex(cell + Cell{margin, margin, 0},
                       kinds[!isDoor && (cell.x % room == 0 || cell.y % room == 0)]);
        if (isDoor) place(cell, "door");
        if (cell.x % room == room / 2 && cell.y % room == room / 2) place(cell, "camera");
    }
    std::mt19937 random(1);
    constexpr std::array furniture{"crate", "chair", "table", "light", "locker", "item", "console", "plant"};
    while (std::ssize(placed) < objects) {
        const Cell cell = built.cellAt(random() % built.count());
        if (cell.x % room != 0 && cell.y % room != 0) place(cell, furniture[random() % furniture.size()]);
    }
    level.objects.add(std::move(placed));
    return level;
}

void editAtRandom(Level& level, std::mt19937& random) {
    const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
    Cell cell = level.size.cellAt(below(level.size.count()));
    // Chunk borders are where caches go wrong.
    if (below(3) == 0)
        cell.x = std::min(level.size.width - 1, cell.x / chunkSide * chunkSide + 15 * below(2));
    const std::array tiles{"wall", "wall", "floor", "plating", "open", "glass_floor", "space"};
    switch (below(9)) {
        case 0:
        case 1: level.setTile(cell, {.top = {.type = tiles[below(tiles.size())]}}); break;
        case 2:
            put(level, cell, "door", {{"open", below(2) == 0}, {"span_east", std::int64_t{1 + below(4)}}});
            break;
        case 3:
            put(level, cell, "camera",
                {{"range", std::int64_t{below(4) == 0 ? 17 + below(15) : 7}},
                 {"xray", below(9) == 0},
                 {"on", below(7) > 0}});
            break;
        case 4: put(level, cell, std::array{"altar", "tank", "pipe", "active_vent"}[below(4)]); break;
        case 5: put(level, cell, "locker", {{"items", Names{"bible"}}}); break;
        case 6:
            level.traits.set(cell, below(2) == 0 ? Names{"holy"} : Names{"off_station", "station"});
            break;
        default:
            if (const auto near = level.objects.inChunk(chunkOf(cell)); !near.empty()) {
                Object object = near[below(near.size())];
                level.objects.remove(object.id, object.cell);
                if (below(2) == 0) level.addObject(object.id, cell, std::move(object.thing));
            }
    }
}

GasSpec airAt(double kilopascals, double kelvin) {
    const double moles = kilopascals * cellLitres / (gasConstant * kelvin);
    return {.moles = {0.21 * moles, 0.79 * moles}, .temperature = kelvin};
}

ObjectId put(Level& level, Cell cell, const std::string& type, Fields fields) {
    const auto id =
        static_cast<ObjectId>(Hasher().add(cell).add(type).add(level.objects.at(cell).size()).value());
    level.addObject(id, cell, {.type = type, .fields = std::move(fields)});
    return id;
}

Action breachAt(Cell cell) {
    return {.name = "breach", .arguments = {{"at", cell}}};
}

void runFor(World& world, double seconds) {
    for (Step step = stepAt(seconds); step > 0; --step) world.step();
}

std::vector<double> drainTimes(World& world, Cell cell, const std::vector<double>& kilopascals) {
    const std::vector<Cell> room = roomAround(world.air(), cell);
    std::vector<double> times;
    for (const double threshold : kilopascals) {
        while (readCells(world.air(), room).pressure >= threshold && secondsAt(world.now()) < 5000)
            runFor(world, 0.5);
        times.push_back(secondsAt(world.now()));
    }
    return times;
}

void addTrack(Level& level, ObjectId target, const Cues& cues, const std::string& name) {
    Score& score = level.score.edit();
    score.tracks.emplace_back(Track{{.name = name, .target = target}});
    if (!cues.empty())
        ScoreDraft(score).replace(static_cast<int>(score.tracks.size()) - 1, 0, cues.back().tick + 1, cues);
}

Level scoredLevel(int tracks, int cues) {
    Level level = boxLevel({64, 64, 1});
    for (int track = 0; track < tracks; ++track) {
        Cues own;
        for (int i = 0; i * tracks + track < cues; ++i)
            own.push_back({i * ticksPerSlot,
                           (i + track) % 5 == 0 ? "ring" : "fan",
                           {{"count", std::int64_t{1 + i % 3}}}});
        addTrack(level, put(level, {1 + track % 64, 32, 0}, "emitter"), own, fmt::format("Track {}", track));
    }
    return level;
}

Level demoStation() {
    return require(loadLevel(sourcePath("resources/demo.bulkhead"), library())).level;
}

Level heapedLevel() {
    Level level = boxLevel({52, 22, 1});
    for (int i = 0; i < 250; ++i) {
        for (int part = 0; part < 5; ++part) {
            put(level, {2 + i % 25 * 2, 2 + i / 25 * 2, 0}, "block",
                {{"name", part == 0 ? "heap" : ""},
                 {"width", 0.4},
                 {"height", 0.4},
                 {"shift", Vec2{0.4 * (part - 2), 0}},
                 {"construction", fmt::to_string(i)}});
        }
    }
    return level;
}

}  // namespace simcore
