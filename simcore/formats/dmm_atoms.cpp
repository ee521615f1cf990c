#include "simcore/formats/dmm_atoms.h"

#include "simcore/formats/dmm.h"
#include "simcore/formats/dmm_text.h"
#include "simcore/formats/dmm_variables.h"

namespace simcore::dmm {

namespace {

/// In SS13 nothing breaks from pressure. Unless a mapper says otherwise, what is put on its maps does not
/// either.
bool takesGamesMeaning(std::string_view field) {
    return field == "breaks_at" || field == "bursts_at" || field == "networks";
}

}  // namespace

AtomPrinter::AtomPrinter(const Level& level, const DmmLayout& layout, Extras& extras)
    : level_(level),
      layout_(layout),
      extras_(extras),
      roles_(level),
      objectLayer_(std::ranges::find(level.layers, LayerKind::Objects, &Layer::kind)->id),
      tileLayer_(*std::ranges::find(level.layers, LayerKind::Tiles, &Layer::kind)) {}

AtomPrinter::Printed AtomPrinter::atomsAt(Cell cell) {
    Printed printed;
    appendObjects(printed.atoms, cell);
    printed.isWhole = appendTurf(printed.atoms, cell);
    printed.isWhole = appendArea(printed.atoms, cell) && printed.isWhole;
    return printed;
}

std::string AtomPrinter::pathFor(const std::string& name) const {
    const auto path = level_.profile->written.find(name);
    return path == level_.profile->written.end() ? "" : path->second;
}

const AtomPrinter::Spelling& AtomPrinter::spellingOf(const Thing& thing) {
    const auto [entry, isNew] = spellings_.try_emplace(contentHash(thing));
    Spelling& spelling = entry->second;
    Thing& atom = spelling.atom;
    if (!isNew) return spelling;
    atom = {.type = thing.isPath() ? thing.type : pathFor(thing.type), .variables = thing.variables};
    if (atom.type.empty()) return spelling;
    const bool dropsAny = std::erase_if(atom.variables, [](const Variable& each) {
                              return tiled::isOwnVariable(each.name);
                          }) > 0;
    if (const Value* name = thing.fields.find("name")) stateAsVariable(atom, roles_, "name", *name);
    const Object original{.thing = thing};
    const Fields wanted = roles_.of(original).fields();
    const auto differs = [&](const Fields::Entry& field) {
        if (field.first == "name") return thing.fields.find("name") && Value(givenName(atom)) != field.second;
        const Fields said = roles_.of({.thing = atom}).fields();
        const bool counts = thing.fields.find(field.first) || !takesGamesMeaning(field.first);
        return counts && (!said.find(field.first) || *said.find(field.first) != field.second);
    };
    for (const Fields::Entry& field : wanted) {
        if (differs(field) && roles_.ofObject(atom).fields.find(field.first))
            stateAsVariable(atom, roles_, field.first, field.second);
    }
    spelling.isWhole = !dropsAny && thing.traits.empty() &&
                       roles_.ofObject(atom).type == roles_.ofObject(thing).type &&
                       std::ranges::none_of(wanted, differs);
    return spelling;
}

void AtomPrinter::appendObjects(std::string& atoms, Cell cell) {
    int place = 0;
    for (const Object& object : level_.objects.at(cell)) {
        const Thing& thing = object.thing;
        const Spelling* spelling =
            thing.isPath() && thing.fields.empty() && thing.traits.empty() && !level_.tiled
                ? nullptr
                : &spellingOf(thing);
        const Thing& atom = spelling ? spelling->atom : thing;
        if ((spelling && !spelling->isWhole) || object.offset != Vec2() || object.layer != objectLayer_ ||
            extras_.isLinkedTo(object))
            extras_.keepObject(object, atom.type.empty() ? nullptr : &atom, place);
        if (atom.type.empty()) continue;
        appendAtom(atoms, atom, layout_);
        extras_.noteWritten(atom);
        ++place;
    }
}

bool AtomPrinter::appendTurf(std::string& atoms, Cell cell) {
    const Tile& tile = level_.tileAt(cell);
    const Role& wanted = roles_.ofTile(tile);
    Thing turf{.type = tile.top.isPath() ? tile.top.type : pathFor(wanted.kind->name),
               .variables = tile.top.isPath() ? tile.top.variables : Variables()};
    // One that the game lacks is written as the plain tile that does the same to air.
    constexpr std::array standIns{"floor", "wall", "space"};
    if (turf.type.empty()) turf.type = pathFor(standIns[static_cast<std::size_t>(wanted.kind->medium)]);
    if (turf.type.empty()) turf.type = "/turf";
    const Role& said = roles_.ofTileThing(turf);
    const bool isSameTile =
        (tile.top.isPath() || (wanted.known && said.kind == wanted.kind && tile.top.variables.empty())) &&
        tile.top.fields.empty() && tile.top.traits.empty();
    bool isWhole = tile.top.type.empty() || (isSameTile && &tile == &tileLayer_.tiles.at(cell));
    if (!isWhole) extras_.keepTile(cell, turf.type);
    const bool gasDiffers = level_.gas.at(cell) || wanted.gas != said.gas;
    if (gasDiffers && wanted.kind->medium == Medium::Air &&
        !level_.profile->stateGas(turf, roles_.startingGas(level_, cell))) {
        isWhole = false;
        if (level_.gas.at(cell)) extras_.keepGas(cell);
        if (!level_.gas.at(cell)) extras_.keepTile(cell, turf.type);
    }
    for (const Thing& under : tile.beneath) appendAtom(atoms, under, layout_);
    appendAtom(atoms, turf, layout_);
    return isWhole;
}

bool AtomPrinter::appendArea(std::string& atoms, Cell cell) {
    const Thing& area = level_.areas.at(cell);
    Thing atom{.type = area.isPath() ? area.type : "/area", .variables = area.variables};
    if (area.type.empty() && isTypePath(level_.profile->spaceArea) &&
        roles_.ofTile(level_.tileAt(cell)).kind->medium == Medium::Outside)
        atom.type = level_.profile->spaceArea;
    if (!area.isPath() && !area.type.empty()) setVariable(atom.variables, "name", asDmText(areaName(area)));
    appendAtom(atoms, atom, layout_);
    if (area.fields.empty() && area.traits.empty()) return true;
    extras_.keepArea(cell, areaName(atom));
    return false;
}

}  // namespace simcore::dmm
