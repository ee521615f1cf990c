#include "simcore/vision/sight.h"

namespace simcore {

namespace {

/// Moves bits towards the top by `places`, or down if that is negative.
std::uint64_t shifted(std::uint64_t bits, int places) {
    return places >= 0 ? bits << places : bits >> -places;
}

Camera cameraOf(const ObjectRole& placed) {
    const Fields fields = placed.fields();
    return {placed.object.id,
            placed.object.cell,
            {*fields.get<bool>("on"), static_cast<int>(*fields.get<std::int64_t>("range")),
             *fields.get<Names>("networks"), *fields.get<bool>("xray")}};
}

}  // namespace

Sight::Sight(const Level& level, Roles& roles) : size_(level.size) {
    const Extent chunks = chunksOf(level.size);
    for (std::size_t i = 0; i < chunks.count(); ++i) update(level, roles, chunks.cellAt(i));
}

void Sight::update(const Level& level, Roles& roles, Cell chunk) {
    Chunk fresh;
    const auto block = [&](int index) {
        fresh.rows[index / chunkSide] |= 1U << index % chunkSide;
        fresh.columns[index % chunkSide] |= 1U << index / chunkSide;
    };
    roles.forEachTileIn(level, chunk, [&](int index, const Tile&, const Role& role) {
        const bool isSolid = role.kind->medium == Medium::Solid;
        if (isSolid && !role.kind->seeThrough) block(index);
        if (!isSolid && (role.kind->seeThrough || !role.kind->sealedBelow))
            fresh.clearFloors[index / chunkSide] |= 1U << index % chunkSide;
    });
    roles.forEachObjectOver(level, chunk, [&](const ObjectRole& placed, Cell cell) {
        if (placed.role.type->isOpaque && !placed.field<bool>("open")) block(indexInChunk(cell));
        if (cell == placed.object.cell && placed.role.type->behaviour == "camera")
            fresh.cameras.push_back(cameraOf(placed));
    });
    for (const Camera& camera : fresh.cameras) reach_ = std::max(reach_, camera.lens.range);
    if (fresh != *chunks_.at(chunk)) chunks_.edit(chunk) = std::move(fresh);
}

Sight::Difference Sight::differenceFrom(const Sight& earlier) const {
    Difference difference;
    chunks_.forEachUnshared(earlier.chunks_, [&](Cell chunk) {
        const Chunk& now = *chunks_.at(chunk);
        const Chunk& then = *earlier.chunks_.at(chunk);
        if (now.rows != then.rows || now.clearFloors != then.clearFloors) difference.blocking.insert(chunk);
        if (now.cameras != then.cameras) difference.cameras.insert(chunk);
    });
    return difference;
}

void Sight::forEachCamera(const std::function<void(const Camera&)>& visit) const {
    chunks_.forEach([&](Cell chunk) { std::ranges::for_each(camerasIn(chunk), visit); });
}

void Sight::look(const Camera& camera, Square& seen) const {
    const int range = camera.lens.range;
    const int side = 2 * range + 1;
    if (camera.lens.xray) {
        std::fill_n(seen.begin(), side, (std::uint64_t{1} << side) - 1);
        return;
    }
    Square rows;
    Square columns;
    std::fill_n(rows.begin(), side, 0);
    std::fill_n(columns.begin(), side, 0);
    const Cell corner = camera.cell - Cell{range, range, 0};
    const Cell first = chunkOf(corner);
    const Cell last = chunkOf(camera.cell + Cell{range, range, 0});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Chunk& chunk = *chunks_.at({x, y, corner.z});
            const Cell at = cellInChunk({x, y, corner.z}, 0) - corner;
            for (int i = std::max(0, -at.y); i < std::min(chunkSide, side - at.y); ++i)
                rows[at.y + i] |= shifted(chunk.rows[i], at.x);
            for (int i = std::max(0, -at.x); i < std::min(chunkSide, side - at.x); ++i)
                columns[at.x + i] |= shifted(chunk.columns[i], at.y);
        }
    }
    castShadows(range, rows, columns, seen);
}

CellMask Sight::partOver(Cell chunk, const Camera& camera, const Square& seen) const {
    const int range = camera.lens.range;
    const Cell first = cellInChunk(chunk, 0);
    const Cell at = first - camera.cell + Cell{range, range, 0};
    const unsigned inLevel = (1U << std::min(chunkSide, size_.width - first.x)) - 1;
    RowBits rows{};
    for (int i = std::max(0, -at.y); i < std::min({chunkSide, 2 * range + 1 - at.y, size_.height - first.y});
         ++i)
        rows[i] = shifted(seen[at.y + i], -at.x) & inLevel;
    return maskOf(rows);
}

CellMask Sight::throughFloors(Cell chunk, CellMask cells, int z) const {
    for (; chunk.z != z && cells.any(); chunk.z += z > chunk.z ? 1 : -1)
        cells &= ~maskOf(chunks_.at(chunk)->rows) &
                 maskOf(chunks_.at(z > chunk.z ? neighbour(chunk, Face::Up) : chunk)->clearFloors);
    return cells;
}

void Sight::forEachSeen(const Camera& camera, const Visit& visit) const {
    Square seen;
    look(camera, seen);
    const Cell reach{camera.lens.range, camera.lens.range, 0};
    const Extent chunks = chunksOf(size_);
    const Cell first = chunkOf(camera.cell - reach);
    const Cell last = chunkOf(camera.cell + reach);
    for (int y = std::max(0, first.y); y <= std::min(last.y, chunks.height - 1); ++y) {
        for (int x = std::max(0, first.x); x <= std::min(last.x, chunks.width - 1); ++x) {
            const CellMask own = partOver({x, y, first.z}, camera, seen);
            for (int z = 0; z < size_.decks; ++z) {
                if (const CellMask cells = throughFloors({x, y, first.z}, own, z); cells.any())
                    visit({x, y, z}, cells);
            }
        }
    }
}

CellSet Sight::viewOf(const Camera& camera) const {
    CellSet view;
    forEachSeen(camera, [&](Cell chunk, const CellMask& cells) { view.insert(chunk, cells); });
    return view;
}

void Sight::forEachViewOf(Cell chunk, const Names& viewer,
                          const std::function<void(const CellMask&)>& visit) const {
    const int rings = (reach_ + chunkSide - 1) / chunkSide;
    const Cell first = cellInChunk(chunk, 0);
    Square seen;
    for (int z = 0; z < size_.decks; ++z) {
        const Cell over{chunk.x, chunk.y, z};
        const CellMask passing = throughFloors(over, CellMask().set(), chunk.z);
        const Extent box{2 * rings + 1, 2 * rings + 1, passing.any() ? 1 : 0};
        for (std::size_t i = 0; i < box.count(); ++i) {
            for (const Camera& camera : camerasIn(over + box.cellAt(i) - Cell{rings, rings, 0})) {
                const Cell from = camera.cell - first;
                if (std::max({-from.x, -from.y, from.x - chunkSide + 1, from.y - chunkSide + 1}) >
                        camera.lens.range ||
                    !camera.lens.serves(viewer))
                    continue;
                look(camera, seen);
                visit(partOver(over, camera, seen) & passing);
            }
        }
    }
}

CellMask Sight::seenIn(Cell chunk, const Names& viewer) const {
    CellMask seen;
    forEachViewOf(chunk, viewer, [&](const CellMask& cells) { seen |= cells; });
    return seen;
}

}  // namespace simcore
