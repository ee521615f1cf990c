#include "editor/document/turning.h"

#include "simcore/base/text.h"

namespace bulkhead {

namespace {

// The bits of an SS13 `dir`, clockwise from north.
constexpr std::array<unsigned, 4> directionBits{1, 4, 2, 8};

}  // namespace

Vec2 Turning::of(Vec2 vector) const {
    // A difference from 0 is never -0, which would be written as such.
    switch (turn_) {
        case Turn::Right: return {0 - vector.y, vector.x};
        case Turn::Left: return {vector.y, 0 - vector.x};
        case Turn::FlipAcross: return {0 - vector.x, vector.y};
        default: return {vector.x, 0 - vector.y};
    }
}

Extent Turning::size() const {
    return isFlip() ? size_ : Extent{size_.height, size_.width, size_.decks};
}

Cell Turning::of(Cell cell) const {
    switch (turn_) {
        case Turn::Right: return {size_.height - 1 - cell.y, cell.x, cell.z};
        case Turn::Left: return {cell.y, size_.width - 1 - cell.x, cell.z};
        case Turn::FlipAcross: return {size_.width - 1 - cell.x, cell.y, cell.z};
        default: return {cell.x, size_.height - 1 - cell.y, cell.z};
    }
}

Cell Turning::sourceOf(Cell cell) const {
    if (isFlip()) return of(cell);
    return Turning(turn_ == Turn::Right ? Turn::Left : Turn::Right, size()).of(cell);
}

Face Turning::of(Face face) const {
    const Cell step = of(neighbour({}, face)) - of(Cell());
    return *std::ranges::find(allFaces, step, [](Face each) { return neighbour({}, each); });
}

bool Turning::turnAtom(Thing& atom) const {
    const auto number = [&](const char* name) {
        const std::string* bytes = findVariable(atom.variables, name);
        return bytes ? parseNumber<double>(*bytes) : std::nullopt;
    };
    if (number("pixel_x") || number("pixel_y")) {
        // Pixels run north.
        const Vec2 shift = of(Vec2{number("pixel_x").value_or(0), -number("pixel_y").value_or(0)});
        for (const auto& [name, value] : {std::pair{"pixel_x", shift.x}, {"pixel_y", -shift.y}}) {
            eraseVariable(atom.variables, name);
            if (value != 0) setVariable(atom.variables, name, fmt::to_string(value));
        }
    }
    bool saysDirection = false;
    for (int side = 0; side < 4 && !saysDirection; ++side) {
        const std::string ending = "/directional/" + facingField().choices[side];
        saysDirection = atom.type.ends_with(ending);
        if (saysDirection)
            atom.type = atom.type.substr(0, atom.type.rfind('/') + 1) +
                        facingField().choices[static_cast<int>(of(allFaces[side]))];
    }
    const std::optional<double> direction = number("dir");
    if (!direction || *direction < 1 || *direction > 15) return saysDirection;
    unsigned turned = 0;
    for (int side = 0; side < 4; ++side) {
        if (static_cast<unsigned>(*direction) & directionBits[side])
            turned |= directionBits[static_cast<int>(of(allFaces[side]))];
    }
    setVariable(atom.variables, "dir", fmt::to_string(turned));
    return true;
}

void Turning::turnTile(Thing& tile) const {
    if (!tile.isTiled()) {
        turnAtom(tile);
        return;
    }
    using enum tiled::Flip;
    unsigned flips = tiled::flipsOf(tile);
    // A quarter turn is a diagonal flip, which swaps the other two, and then one more.
    if (!isFlip())
        flips = (flips & Hexagonal) | (~flips & Diagonal) | (flips & Horizontal ? Vertical : 0) |
                (flips & Vertical ? Horizontal : 0);
    tiled::setFlips(tile,
                    flips ^ (turn_ == Turn::Right || turn_ == Turn::FlipAcross ? Horizontal : Vertical));
}

void Turning::turnPicture(Thing& object) const {
    // Such an object's position hangs on a template or a tileset, so it only moves.
    if (!object.isTiled() || findVariable(object.variables, tiled::anchorVariable) ||
        object.type.starts_with(tiled::templateMark))
        return;
    const std::string* text = findVariable(object.variables, "@rotation");
    const double before = text ? parseNumber<double>(*text).value_or(0) : 0;
    const double after =
        isFlip() ? 0 - before : std::remainder(before + (turn_ == Turn::Right ? 90 : -90), 360);
    eraseVariable(object.variables, "@rotation");
    if (after != 0) object.variables.push_back({"@rotation", fmt::to_string(after)});
    if (isFlip() && !object.type.starts_with(tiled::shapeMark)) turnTile(object);
}

void Turning::turnObject(Thing& thing, Roles& roles) const {
    const Object before{.thing = thing};
    const ObjectRole placed = roles.of(before);
    Face facing = of(placed.facing());
    // A bend joins its facing and the side clockwise from that, which a mirror swaps.
    if (isFlip() && placed.field<std::string>("shape") == "bend")
        facing = allFaces[(static_cast<int>(facing) + 3) % 4];
    turnPicture(thing);
    if (thing.isTiled() && !placed.role.known) return;
    if (!turnAtom(thing) || thing.fields.find("facing")) setFacing(thing, roles, facing);
    if (isFlip() && placed.role.type->plumbing > Plumbing::Inline)
        setField(thing, roles, "flipped", !placed.field<bool>("flipped"));
    if (const Span span = placed.span(); !isFlip() && span.east != span.north) {
        setField(thing, roles, "span_east", std::int64_t{span.north});
        setField(thing, roles, "span_north", std::int64_t{span.east});
    }
}

void Turning::carry(Object& object, Roles& roles) const {
    const ObjectRole placed = roles.of(object);
    const Span span = placed.span();
    const Cell corner = of(object.cell);
    const Cell far = of(span.cellAt(object.cell, span.count() - 1));
    const bool isShapedPipe =
        placed.role.type->plumbing == Plumbing::Pipe && placed.field<std::string>("shape") != "any";
    if (placed.role.type->hasFront || isShapedPipe || span.count() > 1) {
        turnObject(object.thing, roles);
    } else {
        turnAtom(object.thing);
        turnPicture(object.thing);
    }
    object.cell = {std::clamp(std::min(corner.x, far.x), 0, size().width - 1),
                   std::clamp(std::max(corner.y, far.y), 0, size().height - 1), corner.z};
    object.offset = of(object.offset);
}

}  // namespace bulkhead
