#include "simcore/level/follower.h"

namespace simcore {

Follower::Step Follower::follow(const Level& level) {
    const Changes changes = roles_ ? changesBetween(level_, level) : Changes{.structure = true, .cells = {}};
    Step step{.startsAnew = changes.structure || level.settings.outside != level_.settings.outside ||
                            level.settings.ambienceRadius != level_.settings.ambienceRadius,
              .chunks = {}};
    level_ = level;
    const Extent chunks = chunksOf(level.size);
    if (step.startsAnew) {
        roles_.emplace(level);
        for (std::size_t i = 0; i < chunks.count(); ++i)
            step.chunks.insert(step.chunks.end(), chunks.cellAt(i));
    }
    for (const auto& entry : changes.cells.chunks()) {
        // A wide barrier reaches east and north.
        constexpr int reach = Span::longest - 1;
        Cell far = entry.first;
        forEachIn(entry.second, [&](int i) {
            const Cell reached = chunkOf(cellInChunk(entry.first, i) + Cell{reach, -reach, 0});
            far = {std::max(far.x, reached.x), std::min(far.y, reached.y), far.z};
        });
        for (const Cell chunk :
             {entry.first, far, Cell{far.x, entry.first.y, far.z}, Cell{entry.first.x, far.y, far.z}}) {
            if (chunks.contains(chunk)) step.chunks.insert(chunk);
        }
    }
    return step;
}

std::set<Cell> chunksAround(const std::set<Cell>& chunks, int reach, Extent level, bool onAllDecks) {
    const Extent all = chunksOf(level);
    if (chunks.size() == all.count() && all.contains(*chunks.begin())) return chunks;
    const int rings = (reach + chunkSide - 1) / chunkSide;
    const Extent box{2 * rings + 1, 2 * rings + 1, onAllDecks ? level.decks : 1};
    std::set<Cell> around;
    for (const Cell chunk : chunks) {
        for (std::size_t i = 0; i < box.count(); ++i) {
            const Cell other =
                Cell{chunk.x - rings, chunk.y - rings, onAllDecks ? 0 : chunk.z} + box.cellAt(i);
            if (all.contains(other)) around.insert(other);
        }
    }
    return around;
}

}  // namespace simcore
