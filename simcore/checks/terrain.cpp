#include "simcore/checks/terrain.h"

#include "simcore/ambience/ambience.h"

namespace simcore {

Terrain::Terrain(const Level& level) : size_(level.size) {
    numberOf(level.outsideGas());
}

std::uint32_t Terrain::numberOf(const GasSpec& gas) {
    const auto [entry, isNew] = numbers_.try_emplace(contentHash(std::optional(gas)), gases_.size());
    if (isNew) gases_.push_back(gas);
    return entry->second;
}

void Terrain::update(const Level& level, Roles& roles, Cell chunk) {
    Chunk fresh;
    fresh.passages = roles.survey(level, chunk);
    const auto isOutside = [](Passage passage) { return passage == Passage(); };
    if (!chunks_.at(chunk) && level.objects.inChunk(chunk).empty() &&
        std::ranges::all_of(fresh.passages, isOutside))
        return;
    fresh.unwatched =
        roles.cellsMarked(level, chunk, offStationTrait) | roles.cellsMarked(level, chunk, "private");
    const auto& painted = level.gas.chunk(chunk);
    const Tile* last = nullptr;
    roles.forEachTileIn(level, chunk, [&](int i, const Tile& tile, const Role& role) {
        const bool repeats = std::exchange(last, &tile) == &tile && painted[i] == painted[i - 1];
        if (role.kind->medium == Medium::Air)
            fresh.gases[i] =
                repeats ? fresh.gases[i - 1] : numberOf(roles.startingGas(level, cellInChunk(chunk, i)));
        if (role.kind->isUnderfloor) fresh.unwatched[i] = true;
        fresh.barred[i] = fresh.passages[i].closed;
    });
    roles.forEachObjectOver(level, chunk, [&](const ObjectRole& placed, Cell cell) {
        // A firelock does not make one hall into two rooms.
        if (placed.role.type->behaviour != "firelock")
            fresh.barred[indexInChunk(cell)] |= placed.barredFaces();
        if (cell != placed.object.cell) return;
        if (placed.role.type->takesPipes)
            fresh.ports.push_back({placed.object.id, cell, placed.role.type, {.faces = everyFace}});
        for (Port& port : placed.ports())
            fresh.ports.push_back({placed.object.id, cell, placed.role.type, std::move(port)});
    });
    chunks_.edit(chunk) = std::move(fresh);
}

Passage Terrain::passageAt(Cell cell) const {
    return size_.contains(cell) ? chunk(chunkOf(cell)).passages[indexInChunk(cell)]
                                : passageBeyond(size_, cell);
}

}  // namespace simcore
