#include "simcore/checks/rules.h"

namespace simcore {

namespace {

// A smaller room is a cupboard, or the chamber of an airlock.
constexpr std::size_t smallestWatchedRoom = 12;

class BlindSpots {
public:
    BlindSpots(const Site& site, Findings& findings)
        : site_(site),
          terrain_(site.terrain),
          findings_(findings),
          rooms_(chunksOf(site.level.size).count()) {}

    void check() {
        const Extent chunks = chunksOf(site_.level.size);
        for (std::size_t i = 0; i < chunks.count(); ++i) {
            rooms_[i].terrain = &terrain_.chunk(chunks.cellAt(i));
            rooms_[i].cameras = &site_.coverage.inChunk(chunks.cellAt(i));
        }

        for (std::size_t i = 0; i < chunks.count(); ++i) checkRooms(chunks.cellAt(i));
        for (const Door& door : doors_) checkDoor(door);
    }

private:
    struct Door {
        ObjectId id;
        Cell cell;
    };

    /// Which cells have been given to a room, and which of those are in one that cameras watch.
    struct Marks {
        const Terrain::Chunk* terrain = nullptr;
        const Coverage::Counts* cameras = nullptr;
        CellMask visited;
        CellMask watched;
    };

    Marks& marksOf(Cell chunk) { return rooms_[chunksOf(site_.level.size).indexOf(chunk)]; }
    FaceSet barredAt(Cell cell) { return marksOf(chunkOf(cell)).terrain->barred[indexInChunk(cell)]; }

    void checkRooms(Cell chunk) {
        const Terrain::Chunk& own = terrain_.chunk(chunk);
        const Coverage::Counts& counts = site_.coverage.inChunk(chunk);
        // A room that is seen all over needs no second look.
        const CellMask blind = maskWhere([&](int i) {
            return counts[i] == 0 && own.passages[i].medium == Medium::Air && own.barred[i] != everyFace;
        });
        forEachIn(blind, [&](int i) {
            if (!marksOf(chunk).visited[i]) checkRoom(cellInChunk(chunk, i));
        });

        for (const Object& object : site_.level.objects.inChunk(chunk)) {
            const int i = indexInChunk(object.cell);
            if (counts[i] == 0 && own.barred[i] == everyFace &&
                site_.roles.ofObject(object.thing).type->behaviour == "door" &&
                (doors_.empty() || doors_.back().cell != object.cell))
                doors_.push_back({object.id, object.cell});
        }
    }

    /// Gathers the room's cells, but stops as soon as it finds that a camera sees into it.
    bool isSeenRoom(Cell start, std::vector<Cell>& cells) {
        cells = {start};
        marksOf(chunkOf(start)).visited[indexInChunk(start)] = true;
        for (std::size_t next = 0; next < cells.size(); ++next) {
            const FaceSet barred = barredAt(cells[next]);
            for (const Face face : sideFaces) {
                const Cell cell = neighbour(cells[next], face);
                if ((barred & bit(face)) || !site_.level.size.contains(cell)) continue;
                Marks& marks = marksOf(chunkOf(cell));
                const int i = indexInChunk(cell);
                if (marks.terrain->passages[i].medium != Medium::Air ||
                    (marks.terrain->barred[i] & bit(opposite(face))))
                    continue;
                if (marks.watched[i] || (*marks.cameras)[i] > 0) return true;
                if (marks.visited[i]) continue;
                marks.visited[i] = true;
                cells.push_back(cell);
            }
        }
        return false;
    }

    bool isLivedIn(Cell cell) const {
        const Mixture gas = terrain_.gas(terrain_.gasAt(cell)).mixture();
        return !terrain_.isUnwatched(cell) && gas.pressure() > 20 && gas.pressure() < 500;
    }

    void checkRoom(Cell start) {
        std::vector<Cell>& cells = cells_;
        if (isSeenRoom(start, cells)) {
            for (const Cell cell : cells) marksOf(chunkOf(cell)).watched[indexInChunk(cell)] = true;
            return;
        }
        if (cells.size() < smallestWatchedRoom ||
            std::ranges::count_if(cells, [&](Cell cell) { return isLivedIn(cell); }) * 2 <= std::ssize(cells))
            return;
        CellSet room;
        for (const Cell cell : cells) room.insert(cell);
        const Cell at = cells[cells.size() / 2];
        const std::string area = areaName(site_.level.areas.at(at));
        const auto addCameras = [room, sight = site_.sight](Level& level) {
            for (Object& camera : suggestCameras(level, sight, room))
                level.addObject(camera.id, camera.cell, std::move(camera.thing));
        };
        findings_.push_back(
            {.code = "unseen_room",
             .severity = Severity::Note,
             .at = at,
             .message = area.empty() ? Message("No camera sees into this room of {0} tiles.", cells.size())
                                     : Message("No camera sees into this room of {0} tiles, in {1}.",
                                               cells.size(), area),
             .fix = Finding::Fix{Message("Add cameras"), addCameras}});
    }

    /// Only a door between rooms that cameras watch: a blind room has a finding of its own.
    void checkDoor(const Door& door) {
        std::vector<Cell> sides;
        for (const Face face : sideFaces) {
            const Cell cell = neighbour(door.cell, face);
            if (!site_.level.size.contains(cell) || barredAt(cell) == everyFace) continue;
            const bool isWatched =
                site_.coverage.at(cell) > 0 || marksOf(chunkOf(cell)).watched[indexInChunk(cell)];
            if (terrain_.passageAt(cell).medium != Medium::Air || !isLivedIn(cell) || !isWatched) return;
            sides.push_back(cell);
        }
        if (sides.size() < 2 || terrain_.isUnwatched(door.cell)) return;
        const auto addCamera = [cell = sides.front()](Level& level) {
            level.addObject(newObjectId(), cell, {.type = "camera"});
        };
        findings_.push_back({.code = "unseen_door",
                             .severity = Severity::Note,
                             .at = door.cell,
                             .message = Message("No camera sees this door from either side."),
                             .object = door.id,
                             .fix = Finding::Fix{Message("Add a camera"), addCamera}});
    }

    const Site& site_;
    const Terrain& terrain_;
    Findings& findings_;
    std::vector<Marks> rooms_;
    std::vector<Door> doors_;
    /// Scratch space.
    std::vector<Cell> cells_;
};

}  // namespace

void checkCameras(const Site& site, const LevelNotes& /*notes*/, Findings& findings) {
    // A level with no camera is not meant to be watched.
    bool hasCamera = false;
    site.sight.forEachCamera([&](const Camera&) { hasCamera = true; });
    if (hasCamera) BlindSpots(site, findings).check();
}

}  // namespace simcore
