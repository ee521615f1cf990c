#include "simcore/world/station_surroundings.h"

#include "simcore/atmos/wind.h"

namespace simcore {

namespace {

constexpr float floorThickness = 0.2F;

btVector3 cornerOf(Cell cell) {
    return btVector3(static_cast<float>(cell.x), static_cast<float>(cell.y), static_cast<float>(cell.z)) *
           cellMetres;
}

/// Covers a plan with few boxes, each between those two heights above its deck.
void addBoxes(std::array<std::uint16_t, chunkCells> plan, Cell chunk, float bottom, float top,
              std::vector<Obstacle>& obstacles) {
    for (int index = 0; index < chunkCells; ++index) {
        const std::uint16_t kind = plan[index];
        if (kind == 0) continue;
        int width = 1;
        while (index % chunkSide + width < chunkSide && plan[index + width] == kind) ++width;
        int rows = 0;
        for (int row = index;
             row < chunkCells && std::count(plan.begin() + row, plan.begin() + row + width, kind) == width;
             row += chunkSide, ++rows)
            std::fill_n(plan.begin() + row, width, 0);
        const Cell first = cellInChunk(chunk, index);
        obstacles.push_back({cornerOf(first) + btVector3(0, 0, bottom),
                             cornerOf(first + Cell{width, rows, 0}) + btVector3(0, 0, top),
                             static_cast<std::uint16_t>(kind - 1)});
    }
}

}  // namespace

StationSurroundings::StationSurroundings(const Frame& frame, Roles& roles)
    : frame_(frame), roles_(roles), names_(frame.level.catalogue->names(&Catalogue::materials)) {
    const Catalogue& catalogue = *frame.level.catalogue;
    for (const std::string& name : names_) {
        const Material& material = *catalogue.find(&Catalogue::materials, name);
        const AudioMaterial* sound = catalogue.find(&Catalogue::audioMaterials, material.sound);
        surfaces_.push_back({static_cast<float>(material.friction), static_cast<float>(material.bounce)});
        sounds_.push_back(sound ? *sound : AudioMaterial());
    }
}

std::uint16_t StationSurroundings::numberOf(std::string_view material) const {
    const auto found = std::ranges::find(names_, material);
    return static_cast<std::uint16_t>(found == names_.end() ? 0 : found - names_.begin());
}

void StationSurroundings::forget(Cell chunk) {
    obstacles_.erase(chunk);
    obstacles_.erase(neighbour(chunk, Face::Up));
}

/// Space is the roof of a room on the deck below, and above the top deck all is sealed.
bool StationSurroundings::hasFloor(Cell cell, const TileKind& kind) const {
    const bool isAboveTop = cell.z >= frame_.level.size.decks;
    if (!isAboveTop && (!kind.sealedBelow || kind.bearsBodies)) return kind.sealedBelow;
    return frame_.air.passageAt(neighbour(cell, Face::Down)).medium != Medium::Outside;
}

std::span<const Obstacle> StationSurroundings::obstaclesIn(Cell chunk) {
    const Extent chunks = chunksOf(frame_.level.size);
    if (!Extent{chunks.width, chunks.height, chunks.decks + 1}.contains(chunk)) return {};
    const auto [entry, isNew] = obstacles_.try_emplace(chunk);
    if (!isNew) return entry->second;
    Plan floors{};
    Plan walls{};
    roles_.forEachTileIn(frame_.level, chunk, [&](int index, const Tile&, const Role& role) {
        const auto material = static_cast<std::uint16_t>(numberOf(role.kind->material) + 1);
        if (hasFloor(cellInChunk(chunk, index), *role.kind)) floors[index] = material;
        if (role.kind->medium == Medium::Solid) walls[index] = material;
    });
    addBoxes(floors, chunk, -floorThickness, 0, entry->second);
    addBoxes(walls, chunk, 0, cellMetres - floorThickness, entry->second);
    addBarriers(chunk, entry->second);
    return entry->second;
}

void StationSurroundings::addBarriers(Cell chunk, std::vector<Obstacle>& obstacles) {
    constexpr float paneThickness = 0.16F;
    roles_.forEachObjectOver(frame_.level, chunk, [&](const ObjectRole& placed, Cell cell) {
        if (placed.closedFaces() == 0 || !placed.role.type->stopsBodies) return;
        Obstacle& box = obstacles.emplace_back(Obstacle{
            cornerOf(cell), cornerOf(cell) + btVector3(cellMetres, cellMetres, cellMetres - floorThickness),
            numberOf(placed.role.type->behaviour == "window" ? "glass" : "metal"), placed.object.id});
        if (placed.role.type->barrier != Barrier::Face) return;
        const Cell ahead = neighbour({}, placed.facing());
        const int axis = ahead.x != 0 ? 0 : 1;
        if (ahead.x + ahead.y > 0) box.low[axis] = box.high[axis] - paneThickness;
        if (ahead.x + ahead.y < 0) box.high[axis] = box.low[axis] + paneThickness;
    });
}

bool StationSurroundings::isWeightless(Cell cell) {
    if (!frame_.level.size.contains(cell)) return true;
    return frame_.air.passageAt(cell).medium == Medium::Outside &&
           !roles_.ofTile(frame_.level.tileAt(cell)).kind->bearsBodies;
}

btVector3 StationSurroundings::windOn(const Body& body) const {
    // So that 3 kPa from one cell to the next slides a crate.
    constexpr float newtonsPerKilopascalMetre = 45;
    // It pushes less as a body nears this speed.
    constexpr float windSpeed = 20;
    const Cell cell = cellAround(body.pose.getOrigin());
    if (!frame_.level.size.contains(cell) || !frame_.air.isAwake(chunkOf(cell))) return {0, 0, 0};
    const Wind wind = windAt(frame_.air, cell);
    const btVector3 fall(static_cast<float>(wind.x), static_cast<float>(wind.y), static_cast<float>(wind.z));
    if (fall.fuzzyZero()) return {0, 0, 0};
    constexpr float strongest = 30 * gravity;
    const float push = std::min(fall.length() * newtonsPerKilopascalMetre * body.area, strongest * body.mass);
    return fall.normalized() * push *
           std::clamp(1 - body.velocity.dot(fall.normalized()) / windSpeed, 0.0F, 1.0F);
}

btVector3 StationSurroundings::forceOn(const Body& body) {
    return windOn(body) -
           btVector3(0, 0, isWeightless(cellAround(body.pose.getOrigin())) ? 0 : gravity * body.mass);
}

bool StationSurroundings::stirs(const Assembly& assembly) const {
    const Body& body = assembly.bodies.front();
    const Part& part = assembly.parts->back();
    const btVector3 wind = windOn(body);
    if (wind.isZero()) return false;
    const bool rolls =
        part.shape == Part::Shape::Ball ||
        (part.shape == Part::Shape::Cylinder && std::abs(assembly.poseOf(part).getBasis()[2][2]) < 0.5F);
    return wind.length() > body.mass * gravity * (rolls ? 0.04F : 0.6F * surfaces_[part.material].friction);
}

bool StationSurroundings::holdsUp(const Assembly& assembly) {
    const auto isHeld = [&](const Part& part) {
        const btTransform pose = assembly.poseOf(part);
        const Cell cell = cellAround(pose.getOrigin());
        const float above =
            pose.getOrigin().z() - pose.getBasis()[2].absolute().dot(part.halfSize) - cornerOf(cell).z();
        return isWeightless(cell) ||
               (above < 0.005F && hasFloor(cell, *roles_.ofTile(frame_.level.tileAt(cell)).kind));
    };
    // It could tip unless its middle is over what holds it.
    btVector3 low(1e9, 1e9, 0);
    btVector3 high(-1e9, -1e9, 0);
    for (const Part& part : *assembly.parts) {
        if (!isHeld(part)) continue;
        const btTransform pose = assembly.poseOf(part);
        low.setMin(pose.getOrigin() - pose.getBasis().absolute() * part.halfSize);
        high.setMax(pose.getOrigin() + pose.getBasis().absolute() * part.halfSize);
    }
    const btVector3& middle = assembly.bodies.front().pose.getOrigin();
    return middle.x() > low.x() && middle.x() < high.x() && middle.y() > low.y() && middle.y() < high.y();
}

bool StationSurroundings::isLost(const Body& body) const {
    constexpr int beyond = 12;
    const Extent size = frame_.level.size;
    const btVector3& at = body.pose.getOrigin();
    const bool isSane = at.length2() < 1e12F;
    return !isSane ||
           !Extent{size.width + 2 * beyond, size.height + 2 * beyond, size.decks + 2 * beyond}.contains(
               cellAround(at) + Cell{beyond, beyond, beyond});
}

}  // namespace simcore
