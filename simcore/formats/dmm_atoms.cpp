#include "simcore/formats/dmm_atoms.h"

#include "simcore/formats/dmm.h"
#include "simcore/formats/dmm_text.h"

namespace simcore::dmm {

AtomPrinter::AtomPrinter(const Level& level, const DmmLayout& layout)
    : level_(level), layout_(layout), roles_(level) {}

std::string AtomPrinter::atomsAt(Cell cell) {
    std::string atoms;
    for (const Object& object : level_.objects.at(cell)) appendObject(atoms, object);
    const Tile& tile = level_.tileAt(cell);
    for (const Thing& turf : tile.beneath) appendAtom(atoms, turf, layout_);
    appendTurf(atoms, cell, tile);
    appendArea(atoms, cell);
    for (const std::string& trait : level_.traits.at(cell))
        omit("The trait {0} ({1} in all, first at {2})", trait, cell);
    return atoms;
}

std::optional<Thing> AtomPrinter::asAtom(const Thing& thing, Cell cell) {
    Thing atom{.type = thing.type, .variables = thing.variables};
    if (!thing.isPath()) {
        const auto path = level_.profile->written.find(thing.type.empty() ? "space" : thing.type);
        if (path == level_.profile->written.end()) {
            omit("The type {0} ({1} in all, first at {2})", thing.type, cell);
            return std::nullopt;
        }
        atom.type = path->second;
    }
    for (const std::string& trait : thing.traits)
        omit("The trait {0} ({1} in all, first at {2})", trait, cell);
    return atom;
}

void AtomPrinter::appendObject(std::string& atoms, const Object& object) {
    if (object.offset != Vec2())
        omit("The exact position of {0} ({1} in all, first at {2})", object.thing.type, object.cell);
    if (object.thing.isPath() && object.thing.fields.empty() && object.thing.traits.empty()) {
        appendAtom(atoms, object.thing, layout_);
        return;
    }
    const std::optional<Thing> atom = asAtom(object.thing, object.cell);
    if (!atom) return;
    Object written{.thing = *atom};
    const ObjectRole wanted = roles_.of(object);
    if (roles_.of(written).facing() != wanted.facing()) {
        constexpr std::array<const char*, 4> directions{"1", "4", "2", "8"};
        setVariable(written.thing.variables, "dir", directions.at(static_cast<std::size_t>(wanted.facing())));
    }
    if (const auto* name = object.thing.fields.get<std::string>("name")) {
        eraseVariable(written.thing.variables, "name");
        if (!name->empty()) setVariable(written.thing.variables, "name", asDmText(*name));
    }
    // A field that the user has set is lost unless it reads back the same. The others take the game's
    // meaning.
    const Fields readBack = roles_.of(written).fields();
    for (const auto& [name, value] : object.thing.fields) {
        const Value* kept = readBack.find(name);
        if (name != "name" && (!kept || *kept != value)) {
            omit("The field {0} ({1} in all, first at {2})", wanted.role.type->name + "." + name,
                 object.cell);
        }
    }
    appendAtom(atoms, written.thing, layout_);
}

void AtomPrinter::appendTurf(std::string& atoms, Cell cell, const Tile& tile) {
    Thing turf = asAtom(tile.top, cell).value_or(Thing{.type = "/turf"});
    if (!tile.top.fields.empty()) omit("The fields of {0} ({1} in all, first at {2})", tile.top.type, cell);
    const Role& wanted = roles_.ofTile(tile);
    const bool gasDiffers = level_.gas.at(cell) || wanted.gas != roles_.ofTile({.top = turf}).gas;
    if (gasDiffers && wanted.kind->medium == Medium::Air &&
        !level_.profile->stateGas(turf, roles_.startingGas(level_, cell))) {
        omit("The starting gas of {0} ({1} in all, first at {2})", wanted.kind->name, cell);
    }
    appendAtom(atoms, turf, layout_);
}

void AtomPrinter::appendArea(std::string& atoms, Cell cell) {
    const Thing& area = level_.areas.at(cell);
    if (area.isPath()) {
        appendAtom(atoms, area, layout_);
    } else if (area.type.empty()) {
        appendAtom(atoms, {.type = "/area"}, layout_);
    } else {
        appendAtom(atoms, {.type = "/area", .variables = {{"name", asDmText(area.type)}}}, layout_);
    }
}

void AtomPrinter::omit(const char* pattern, const std::string& subject, Cell cell) {
    ++omissions_.try_emplace({pattern, subject}, Omission{cell}).first->second.count;
}

std::vector<Message> AtomPrinter::omitted() const {
    std::vector<Message> messages;
    const Coordinates coordinates(level_, Format::Dmm);
    for (const auto& [what, where] : omissions_) {
        messages.emplace_back(what.first.c_str(), what.second, where.count, coordinates.text(where.first));
    }
    const Settings implied{.name = {}, .outside = impliedOutside(level_)};
    const Fields impliedValues = described<Settings>().values(implied);
    for (const auto& [name, value] : described<Settings>().values(level_.settings)) {
        if (value != *impliedValues.find(name)) messages.emplace_back("The level's setting {0}", name);
    }
    if (std::ranges::any_of(level_.deckNames, std::not_fn(&std::string::empty)))
        messages.emplace_back("The names of decks");
    if (level_.layers.size() > 2) messages.emplace_back("The division into layers");
    if (!level_.fields.empty() || !level_.variables->empty()) messages.emplace_back("The level's properties");
    if (*level_.catalogue != *Level::blank({}, level_.catalogue->builtIn()).catalogue) {
        messages.emplace_back("The level's own catalogue");
    }
    return messages;
}

}  // namespace simcore::dmm
