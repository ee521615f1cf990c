#include "editor/document/paint.h"

namespace bulkhead {

void Paint::apply(Level& level, Cell cell) const {
    if (kind == Kind::Tile) {
        level.setTile(cell, name == "space" ? Tile() : Tile{.top = {.type = name}});
    } else if (kind == Kind::Object) {
        const Thing thing{.type = name,
                          .fields = described<Placement>().statedValues({.name = {}, .facing = facing})};
        if (std::ranges::count(level.objects.at(cell), thing, &Object::thing) == 0)
            level.addObject(newObjectId(), cell, thing);
    } else if (const NamedMixture* mixture = level.catalogue->find(&Catalogue::mixtures, name)) {
        level.gas.set(cell, mixture->gas);
    }
}

void Paint::erase(Level& level, Cell cell) const {
    if (kind == Kind::Tile) {
        level.setTile(cell, {});
    } else if (kind == Kind::Gas) {
        level.gas.set(cell, std::nullopt);
    } else if (const auto stack = level.objects.at(cell); !stack.empty()) {
        level.objects.remove(stack.back().id, cell);
    }
}

QString Paint::label(const Level& level) const {
    const CatalogueEntry* entry = level.catalogue->find(&Catalogue::mixtures, name);
    if (kind == Kind::Tile) entry = level.catalogue->find(&Catalogue::tiles, name);
    if (kind == Kind::Object) entry = level.catalogue->find(&Catalogue::objects, name);
    return entry ? labelOf(*entry) : toQt(name);
}

std::vector<Cell> cellsAlong(Cell from, Cell to) {
    const Cell distance{std::abs(to.x - from.x), std::abs(to.y - from.y), 0};
    std::vector<Cell> cells{from};
    for (Cell done; done != distance; cells.push_back(from)) {
        if (std::int64_t{2 * done.x + 1} * distance.y < std::int64_t{2 * done.y + 1} * distance.x) {
            ++done.x;
            from.x += to.x > from.x ? 1 : -1;
        } else {
            ++done.y;
            from.y += to.y > from.y ? 1 : -1;
        }
    }
    return cells;
}

}  // namespace bulkhead
