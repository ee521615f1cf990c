#include "simcore/world/world.h"

#include <set>

namespace simcore {

World::World(const Level& level, WorldOptions options) : roles_(level), solver_(options.threads) {
    state_.seed = options.seed;
    build(level);
}

void World::build(const Level& level) {
    roles_ = Roles(level);
    state_.level = level;
    state_.air = Air(level.size, level.settings.mixing, level.outsideGas().mixture());
    state_.added = {};
    Air& air = state_.air;
    const Extent chunks = chunksOf(level.size);
    for (std::size_t i = 0; i < chunks.count(); ++i) {
        const Cell chunk = chunks.cellAt(i);
        air.setPassages(chunk, roles_.survey(level, chunk));
        if (!air.block(chunk)) continue;
        for (int index = 0; index < chunkCells; ++index) {
            const Cell cell = cellInChunk(chunk, index);
            if (air.holdsAir(cell)) state_.added += air.set(cell, roles_.startingGas(level, cell).mixture());
        }
    }
    air.commitPassages();

    state_.devices.clear();
    level.objects.forEach([&](const Object& object) { addDevice(object); });
    listTickingDevices();
}

void World::follow(Level level) {
    const Level before = std::exchange(state_.level, std::move(level));
    const Changes changes = changesBetween(before, state_.level);
    if (changes.cells.empty()) return;

    Air& air = state_.air;
    std::set<Cell> chunks;
    changes.cells.forEach([&](Cell cell) {
        // A wide barrier reaches east and north.
        constexpr int reach = Span::longest - 1;
        for (const Cell step :
             {Cell{0, 0, 0}, Cell{reach, 0, 0}, Cell{0, -reach, 0}, Cell{reach, -reach, 0}}) {
            if (chunksOf(air.size()).contains(chunkOf(cell + step))) chunks.insert(chunkOf(cell + step));
        }
    });
    for (const Cell chunk : chunks)
        state_.added += air.setPassages(chunk, roles_.survey(state_.level, chunk)) * -1;
    air.commitPassages();

    changes.cells.forEach([&](Cell cell) {
        followDevices(before, cell);
        if (!air.holdsAir(cell)) return;
        const GasSpec gas = roles_.startingGas(state_.level, cell);
        if (roles_.ofTile(before.tileAt(cell)).kind->medium != Medium::Air ||
            gas != roles_.startingGas(before, cell)) {
            state_.added += air.set(cell, gas.mixture());
        }
    });
    listTickingDevices();
}

void World::followDevices(const Level& before, Cell cell) {
    const std::span<const Object> old = before.objects.at(cell);
    const std::span<const Object> current = state_.level.objects.at(cell);
    for (const Object& object : old) {
        // One that moved may already be on its new cell.
        const auto device = state_.devices.find(object.id);
        const bool isHere = device != state_.devices.end() && device->second.cell == cell;
        if (isHere && std::ranges::find(current, object) == current.end()) state_.devices.erase(device);
    }
    for (const Object& object : current) {
        if (std::ranges::find(old, object) == old.end()) addDevice(object);
    }
}

void World::addDevice(const Object& object) {
    const ObjectRole placed = roles_.of(object);
    if (const auto* type =
            dynamic_cast<const DeviceType*>(state_.level.catalogue->behaviour(placed.role.type->behaviour))) {
        state_.devices[object.id] = {type, object.cell, type->create(placed.fields())};
    }
}

void World::listTickingDevices() {
    ticking_.clear();
    for (auto& [id, device] : state_.devices) {
        if (device.type->airTick) ticking_.push_back(&device);
    }
    std::ranges::stable_sort(ticking_, {}, &WorldState::Device::cell);
}

void World::applyEdit(const Level& before, const Level& after) {
    const Changes changes = changesBetween(before, after);
    if (changes.structure || before.settings.mixing != after.settings.mixing ||
        before.settings.outside != after.settings.outside) {
        build(after);
        return;
    }
    Level level = state_.level;
    changes.cells.forEach([&](Cell cell) { level.copyCell(after, cell); });
    follow(std::move(level));
}

void World::step() {
    events_.clear();
    if (++state_.step % stepsPerAirTick == 0) airTick();
}

void World::airTick() {
    for (WorldState::Device* device : ticking_) {
        DeviceContext context{state_.air, device->cell};
        device->type->airTick(device->instance, context);
    }
    solver_.tick(state_.air);
}

void World::restore(const WorldState& checkpoint) {
    const bool sameRoles = checkpoint.level.catalogue == state_.level.catalogue &&
                           checkpoint.level.profile == state_.level.profile;
    state_ = checkpoint;
    if (!sameRoles) roles_ = Roles(state_.level);
    events_.clear();
    listTickingDevices();
}

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.add(state_.step).add(state_.seed).add(state_.actionsApplied).add(state_.added);
    state_.air.hashInto(hasher);
    for (const auto& [id, device] : state_.devices) {
        hasher.add(id).add(device.cell);
        device.type->values(device.instance).hashInto(hasher);
    }
    return hasher.value();
}

}  // namespace simcore
