#include "editor/document/paint.h"

namespace bulkhead {

void Paint::apply(Level& level, Roles& roles, Cell cell) const {
    if (kind == Kind::Tile) {
        level.setTile(cell, thing.type == "space" ? Tile() : Tile{.top = thing});
    } else if (kind == Kind::Object) {
        if (std::ranges::count(level.objects.at(cell), thing, &Object::thing) > 0) return;
        // A door or window that is put on a wall takes its place.
        const bool fillsCell = roles.of({.thing = thing}).role.type->barrier == Barrier::Cell;
        if (fillsCell && roles.ofTile(level.tileAt(cell)).kind->medium == Medium::Solid)
            level.setTile(cell, {.top = {.type = "floor"}});
        level.addObject(newObjectId(), cell, thing);
    } else if (const NamedMixture* mixture = level.catalogue->find(&Catalogue::mixtures, thing.type)) {
        level.gas.set(cell, mixture->gas);
    }
}

void Paint::erase(Level& level, Roles& roles, Cell cell) const {
    if (kind == Kind::Tile) {
        level.setTile(cell, {});
    } else if (kind == Kind::Gas) {
        level.gas.set(cell, std::nullopt);
    } else if (const Object* top = topObject(level, roles, cell)) {
        level.objects.remove(top->id, cell);
    }
}

QString Paint::label(const Level& level) const {
    const CatalogueEntry* entry = level.catalogue->find(&Catalogue::mixtures, thing.type);
    if (kind == Kind::Tile) entry = level.catalogue->find(&Catalogue::tiles, thing.type);
    if (kind == Kind::Object) entry = level.catalogue->find(&Catalogue::objects, thing.type);
    return entry ? labelOf(*entry) : toQt(thing.type);
}

const Object* topObject(const Level& level, Roles& roles, Cell cell) {
    const Object* top = nullptr;
    int highest = -1;
    for (const Object& object : level.objects.at(cell)) {
        const ObjectType& type = *roles.of(object).role.type;
        if (type.sprite == "none" || type.height < highest) continue;
        highest = type.height;
        top = &object;
    }
    return top;
}

void setField(Thing& thing, Roles& roles, const std::string& name, const Value& value) {
    thing.fields.erase(name);
    Fields defaults = roles.of({.thing = thing}).defaults();
    defaults.set("name", givenName(thing));
    if (defaults.find(name) && *defaults.find(name) != value) thing.fields.set(name, value);
}

void turn(Thing& thing, Roles& roles) {
    const auto facing = static_cast<Face>((static_cast<int>(roles.of({.thing = thing}).facing()) + 1) % 4);
    setField(thing, roles, "facing", toValue(facing, *findField(described<Placement>().fields(), "facing")));
}

}  // namespace bulkhead
