#include "simcore/world/world.h"

#include <set>

namespace simcore {

namespace {

bool isPart(const ObjectType& type) {
    return type.behaviour == "part";
}

}  // namespace

std::size_t WorldState::bytes() const {
    // A device has a node of the map and its instance, and each step may come to own a few chunks of the
    // level.
    constexpr std::size_t perDevice = sizeof(Device) + 256;
    constexpr std::size_t ofLevel = 32'000;
    return sizeof(WorldState) + ofLevel + chunksOf(level.size).count() * 32 +
           air.storedBlocks() * sizeof(AirBlock) + pipes.networks().size_bytes() +
           devices.size() * perDevice + bullets.all().size_bytes() + bodies.bytes();
}

World::World(const Level& level, WorldOptions options)
    : roles_(level), solver_(options.threads), playsScore_(options.playsScore) {
    state_.seed = options.seed;
    build(level);
}

void World::build(const Level& level) {
    roles_ = Roles(level);
    WorldState fresh;
    fresh.step = state_.step;
    fresh.seed = state_.seed;
    fresh.actionsApplied = state_.actionsApplied;
    fresh.ambienceChecks = state_.ambienceChecks;
    fresh.scorePlayedTo = state_.scorePlayedTo;
    fresh.level = level;
    fresh.air = Air(level.size, level.settings.mixing, level.outsideGas().mixture());
    state_ = std::move(fresh);
    engine_.forget();
    surroundings_.emplace(state_, roles_);
    ++version_;
    followScore();
    roster_.reset();

    Air& air = state_.air;
    const Extent chunks = chunksOf(level.size);
    for (std::size_t i = 0; i < chunks.count(); ++i) {
        const Cell chunk = chunks.cellAt(i);
        air.setPassages(chunk, roles_.survey(level, chunk));
        if (!air.block(chunk)) continue;
        for (int index = 0; index < chunkCells; ++index) {
            const Cell cell = cellInChunk(chunk, index);
            if (air.holdsAir(cell))
                state_.ledger.added += air.set(cell, roles_.startingGas(level, cell).mixture());
        }
    }
    air.commitPassages();

    Pipes::Change pipes;
    level.objects.forEach([&](const Object& object) { addObject(object, 0, pipes); });
    changePipes(pipes);
    std::set<ObjectId> parts;
    for (const auto& [id, device] : state_.devices) {
        if (isPart(*device.objectType)) parts.insert(parts.end(), id);
    }
    followParts(parts);
}

void World::follow(Level level, double time, Cause cause) {
    state_.isAtRest = state_.isAtRest && cause == Cause::Bodies;
    const Level before = std::exchange(state_.level, std::move(level));
    const Changes changes = changesBetween(before, state_.level);
    const CellSet& cells = changes.cells;
    if (!changes.empty()) ++version_;
    if (cells.empty()) return;

    if (cause == Cause::Bodies) {
        followObjects(before, cells, time);
        return;
    }
    followPassages(cells, time);
    cells.forEach([&](Cell cell) {
        if (!state_.air.holdsAir(cell)) return;
        const GasSpec gas = roles_.startingGas(state_.level, cell);
        if (roles_.ofTile(before.tileAt(cell)).kind->medium != Medium::Air ||
            gas != roles_.startingGas(before, cell)) {
            state_.ledger.added += state_.air.set(cell, gas.mixture());
        }
    });
    if (const std::set<ObjectId> parts = followObjects(before, cells, time); !parts.empty())
        followParts(parts);
}

void World::followPassages(const CellSet& cells, double time) {
    Air& air = state_.air;
    std::set<Cell> chunks;
    cells.forEach([&](Cell cell) {
        // A wide barrier reaches east and north.
        constexpr int reach = Span::longest - 1;
        for (const Cell step :
             {Cell{0, 0, 0}, Cell{reach, 0, 0}, Cell{0, -reach, 0}, Cell{reach, -reach, 0}}) {
            if (chunksOf(air.size()).contains(chunkOf(cell + step))) chunks.insert(chunkOf(cell + step));
        }
    });
    const double phase = (time - secondsAt(now() - now() % stepsPerAirTick)) / secondsAt(stepsPerAirTick);
    CellSet changed;
    for (const Cell chunk : chunks) {
        const Passages passages = roles_.survey(state_.level, chunk);
        surroundings_->forget(chunk);
        if (passages != air.passages(chunk)) engine_.forget();
        for (int i = 0; i < chunkCells; ++i) {
            const Passage old = air.passages(chunk)[i];
            if (old != passages[i]) changed.insert(cellInChunk(chunk, i));
            if (old.medium == Medium::Air && passages[i].medium == Medium::Air &&
                old.closed != passages[i].closed) {
                state_.apertures.note(cellInChunk(chunk, i), old.closed, passages[i].closed, phase);
            }
        }
        state_.ledger.added += air.setPassages(chunk, passages) * -1;
    }
    air.commitPassages();
    state_.bodies.wakeNear(changed);
}

std::set<ObjectId> World::followObjects(const Level& before, const CellSet& cells, double time) {
    std::set<ObjectId> parts;
    const auto forEachOnlyIn = [&](const Level& one, const Level& other, const auto& visit) {
        cells.forEach([&](Cell cell) {
            const std::span<const Object> others = other.objects.at(cell);
            for (const Object& object : one.objects.at(cell)) {
                if (std::ranges::find(others, object) != others.end()) continue;
                if (isPart(*roles_.of(object).role.type)) parts.insert(object.id);
                visit(object);
            }
        });
    };
    Pipes::Change pipes;
    std::set<ObjectId> gone;
    forEachOnlyIn(before, state_.level, [&](const Object& object) {
        gone.insert(object.id);
        for (const Pipes::Segment& segment : state_.pipes.at(object.cell)) {
            if (segment.key.owner == static_cast<std::uint64_t>(object.id))
                pipes.removed.push_back(segment.key);
        }
    });
    forEachOnlyIn(state_.level, before, [&](const Object& object) {
        gone.erase(object.id);
        addObject(object, time, pipes);
    });
    for (const ObjectId id : gone) {
        if (state_.devices.erase(id) > 0) roster_.reset();
    }

    // A machine that is only switched keeps its place in its networks.
    std::erase_if(pipes.added, [&](const Pipes::Segment& segment) {
        const Pipes::Segment* old = state_.pipes.find(segment.key);
        return old && old->port == segment.port && std::erase(pipes.removed, segment.key) > 0;
    });
    changePipes(pipes);
    return parts;
}

void World::addObject(const Object& object, double time, Pipes::Change& pipes) {
    const ObjectRole placed = roles_.of(object);
    int number = 0;
    for (Port& port : placed.ports())
        pipes.added.push_back(
            {{object.cell, static_cast<std::uint64_t>(object.id), number++}, std::move(port)});

    const ObjectType& objectType = *placed.role.type;
    const auto* type =
        objectType.behaviour.empty()
            ? nullptr
            : dynamic_cast<const DeviceType*>(level().catalogue->behaviour(objectType.behaviour));
    if (!type) {
        if (state_.devices.erase(object.id) > 0) roster_.reset();
        return;
    }
    // One that is there already keeps its readings, and its turn.
    Fields fields = placed.fields();
    for (const FieldInfo& reading : type->readings) fields.erase(reading.name);
    Device& device = state_.devices[object.id];
    if (device.objectType == &objectType && objectType.isMob && device.cell != object.cell) {
        device.cell = object.cell;
        device.pipesVersion = 0;
        roster_.reset();
    } else if (device.objectType != &objectType || device.cell != object.cell) {
        Hasher rank = Hasher().add(objectType.name);
        fields.hashInto(rank);
        device = {type, &objectType, object.id, object.cell, {}, {}, rank.value(), time, {}};
        roster_.reset();
    }
    device.facing = placed.facing();
    device.span = placed.span();
    const bool ticked = device.instance.has_value() && device.ticks();
    type->assign(device.instance, fields);
    if (device.ticks() != ticked) roster_.reset();
}

void World::changePipes(const Pipes::Change& change) {
    const Pipes::Outcome outcome = state_.pipes.apply(change);
    state_.ledger.added += outcome.brought;
    // Before the start, an edit is as if the level had always been so.
    const bool hasStarted = now() > 0 || state_.actionsApplied > 0;
    for (const auto& [cell, gas] : outcome.released)
        state_.ledger.added += (hasStarted ? state_.air.add(cell, gas) : Mixture()) - gas;
}

const World::Roster& World::roster() const {
    if (roster_) return *roster_;
    Roster& roster = roster_.emplace(Roster{});
    for (const auto& [id, device] : state_.devices) {
        if (device.ticks()) roster.ticking.push_back(const_cast<Device*>(&device));
        if (device.type->figure) roster.withFigures.push_back(&device);
        if (device.type->name == "listener" && (!roster.listener || device.cell < roster.listener->cell))
            roster.listener = &device;
    }
    std::ranges::sort(roster.ticking, {}, &Device::order);
    return roster;
}

void World::applyEdit(const Level& before, const Level& after) {
    const Changes changes = changesBetween(before, after);
    if (changes.structure || before.settings.mixing != after.settings.mixing ||
        before.settings.outside != after.settings.outside) {
        build(after);
        return;
    }
    Level level = state_.level;
    replayEdit(before, after, level);
    const bool wasAtRest = state_.isAtRest && changes.cells.empty();
    follow(std::move(level), secondsAt(now()));
    state_.isAtRest = wasAtRest;
    followScore();
}

void World::step() {
    events_.clear();
    playScoreBefore(std::numeric_limits<double>::infinity());
    if (!state_.bullets.isEmpty()) moveBullets();
    if (state_.bodies.isAnyAwake()) moveBodies();
    if (++state_.step % stepsPerAirTick == 0) {
        engine_.forget();
        airTick();
    }
    if (now() % stepAt(level().settings.ambiencePeriod) == 0) checkAmbience(secondsAt(now()));
}

double World::pressureNear(Cell cell) const {
    if (air().passageAt(cell).closed != everyFace) return air().pressureAt(cell);
    double highest = 0;
    for (const Face face : sideFaces) highest = std::max(highest, air().pressureAt(neighbour(cell, face)));
    return highest;
}

Fields World::deviceValues(ObjectId id) const {
    const auto found = state_.devices.find(id);
    return found == state_.devices.end() ? Fields() : found->second.type->values(found->second.instance);
}

void World::restore(const WorldState& checkpoint) {
    state_ = checkpoint;
    if (!roles_.suits(state_.level)) roles_ = Roles(state_.level);
    engine_.forget();
    surroundings_.emplace(state_, roles_);
    events_.clear();
    roster_.reset();
    ++version_;
    followScore();
}

void World::restart(const Level& level) {
    const std::uint64_t seed = state_.seed;
    state_ = {};
    state_.seed = seed;
    events_.clear();
    build(level);
}

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.add(state_.step)
        .add(state_.seed)
        .add(state_.actionsApplied)
        .add(state_.ambienceChecks)
        .add(state_.ledger);
    state_.air.hashInto(hasher);
    state_.pipes.hashInto(hasher);
    state_.fire.hashInto(hasher);
    state_.apertures.hashInto(hasher);
    state_.bullets.hashInto(hasher);
    state_.bodies.hashInto(hasher);
    for (const auto& [id, device] : state_.devices) {
        hasher.add(id).add(device.cell).add(device.ranUntil);
        device.type->values(device.instance).hashInto(hasher);
    }
    return hasher.value();
}

}  // namespace simcore
