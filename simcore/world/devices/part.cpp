#include "simcore/world/devices/part.h"

#include "simcore/contacts/bodies.h"
#include "simcore/contacts/surroundings.h"
#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/gun.h"

namespace simcore {

namespace {

btVector3 metres(double x, double y, double z) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

/// Turns a cylinder's axis from up to across.
btMatrix3x3 lying() {
    return {0, 0, 1, 0, 1, 0, -1, 0, 0};
}

std::vector<Part> cratePanels(const Part& whole) {
    const btVector3 half = whole.halfSize;
    const float thick = std::min(0.06F, half[half.minAxis()] / 3);
    std::vector<Part> panels;
    for (const int axis : {2, 0, 1}) {
        for (const float side : {-1.0F, 1.0F}) {
            Part& panel = panels.emplace_back(whole);
            // The sides stand between the bottom and the lid, and the ends between the sides.
            panel.halfSize -= btVector3(axis == 1 ? 2 * thick : 0, 0, axis == 2 ? 0 : 2 * thick);
            panel.halfSize[axis] = thick;
            panel.pose.getOrigin()[axis] = side * (half[axis] - thick);
            panel.mass /= 6;
        }
    }
    return panels;
}

std::vector<Part> cartParts(const Part& whole, std::uint16_t rubber) {
    const btVector3 half = whole.halfSize;
    const float radius = std::min(0.7F * half.z(), 0.4F * half.y());
    const float tread = std::min(0.08F, half.x() / 4);
    std::vector parts(5, whole);
    parts[0].halfSize = {half.x() - 2 * tread, half.y(), half.z() - radius / 3};
    parts[0].pose.getOrigin().setZ(radius / 3);
    parts[0].mass *= 0.6F;
    for (int i = 0; i < 4; ++i) {
        Part& wheel = parts[i + 1];
        wheel.halfSize = {radius, radius, tread};
        wheel.pose = btTransform(lying(), {(i % 2 == 0 ? 1.0F : -1.0F) * (half.x() - tread),
                                           (i < 2 ? 1.0F : -1.0F) * (half.y() - radius), radius - half.z()});
        std::tie(wheel.shape, wheel.mass, wheel.material, wheel.colour, wheel.hasAxle) =
            std::tuple(Part::Shape::Cylinder, whole.mass / 10, rubber, 0x3a3f4a, true);
    }
    return parts;
}

FieldInfo sizeField(const char* name, const char* label, const char* help) {
    return {.name = name, .label = label, .help = help, .unit = "m", .min = 0.1, .max = 16};
}

}  // namespace

std::vector<Part> LoosePart::partsOf(const ObjectRole& placed, const Names& materials) const {
    const auto numberOf = [&](std::string_view name) {
        return static_cast<std::uint16_t>(std::ranges::find(materials, name) == materials.end()
                                              ? 0
                                              : std::ranges::find(materials, name) - materials.begin());
    };
    const Object& object = placed.object;
    const bool isRound = shape == Shape::Cylinder || shape == Shape::Ball;
    const bool isBuilt = shape == Shape::Crate || shape == Shape::Cart;
    Part whole{.owner = object.id,
               .shape = isBuilt ? Part::Shape::Box : static_cast<Part::Shape>(shape),
               .halfSize = metres(width, isRound ? width : length, shape == Shape::Ball ? width : height) / 2,
               .mass = static_cast<float>(mass),
               .material = numberOf(material),
               .colour = colourNumber(placed.role.colour),
               .hasAxle = joint == Joint::Axle && !isBuilt,
               .strength = static_cast<float>(strength)};
    if (!construction.empty() || isBuilt)
        whole.construction =
            construction.empty() ? Hasher().add(object.id).value() : TextHash()(construction);
    const auto isChanged = [&](const char* name) { return object.thing.fields.find(name) != nullptr; };
    whole.isShaped =
        !construction.empty() ||
        std::ranges::any_of(std::array{"shape", "width", "length", "lying", "shift", looseField.data()},
                            isChanged);
    std::vector parts{whole};
    if (shape == Shape::Crate) parts = cratePanels(whole);
    if (shape == Shape::Cart) parts = cartParts(whole, numberOf("rubber"));

    // As described, it faces south.
    const Cell ahead = neighbour({}, placed.facing());
    const btMatrix3x3 turned(metres(ahead.y, ahead.x, 0), metres(-ahead.x, ahead.y, 0), metres(0, 0, 1));
    const btVector3 foot =
        metres(object.cell.x + 0.5 + object.offset.x, object.cell.y + 0.5 + object.offset.y, object.cell.z) *
            cellMetres +
        turned * metres(std::clamp(shift.x, -16.0, 16.0), std::clamp(shift.y, -16.0, 16.0), elevation);
    const btTransform pose(isLying ? turned * lying() : turned,
                           foot + btVector3(0, 0, isLying ? whole.halfSize.x() : whole.halfSize.z()));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        parts[i].id = Hasher().add(object.id).add(i).value();
        parts[i].carriesOwner = i == 0;
        parts[i].pose = pose * parts[i].pose;
    }
    return parts;
}

void LoosePart::push(DeviceContext& context, Vec2 velocity, double upward) {
    const auto limited = [](double speed) { return std::clamp<double>(speed, -topSpeed, topSpeed); };
    context.bodies.change(context.self.id, [&](Assembly& assembly) {
        for (Body& body : assembly.bodies)
            body.velocity += metres(limited(velocity.x), limited(velocity.y), upward);
    });
}

void LoosePart::pull(DeviceContext& context, Cell to, Vec2 within) {
    const btVector3 goal = metres(to.x + 0.5 + std::clamp(within.x, -1.0, 1.0),
                                  to.y + 0.5 + std::clamp(within.y, -1.0, 1.0), 0) *
                           cellMetres;
    context.bodies.change(context.self.id, [&](Assembly& assembly) { assembly.heldAt = goal; });
}

void LoosePart::letGo(DeviceContext& context) {
    context.bodies.change(context.self.id, [](Assembly& assembly) { assembly.heldAt.reset(); });
}

Description<LoosePart> LoosePart::describe() {
    return Description<LoosePart>()
        .field(&LoosePart::shape, {.name = "shape",
                                   .label = "Shape",
                                   .help = "A crate is six panels, and a cart a bed on four wheels.",
                                   .choices = {"box", "cylinder", "ball", "crate", "cart"}})
        .field(&LoosePart::width,
               sizeField("width", "Width", "Across the way it faces. The diameter of a cylinder or ball."))
        .field(&LoosePart::length, sizeField("length", "Length", "Along the way it faces."))
        .field(&LoosePart::height, sizeField("height", "Height", "For a cylinder, along its axis."))
        .field(&LoosePart::isLying, {.name = "lying",
                                     .label = "Lying",
                                     .help = "On its side, so that a cylinder rolls the way it faces."})
        .field(&LoosePart::mass, {.name = "mass", .label = "Mass", .unit = "kg", .min = 0.1, .max = 1e5})
        .field(&LoosePart::material, {.name = "material", .label = "Material", .refersTo = "materials"})
        .field(&LoosePart::shift, {.name = "shift",
                                   .label = "Shift",
                                   .help = "From the middle of its tile: to its left, and ahead.",
                                   .unit = "m"})
        .field(&LoosePart::elevation, {.name = "elevation",
                                       .label = "Elevation",
                                       .help = "Of its underside. With nothing to hold it up, it falls.",
                                       .unit = "m",
                                       .min = 0,
                                       .max = 128})
        .field(&LoosePart::construction,
               {.name = "construction",
                .label = "Construction",
                .help = "Parts that touch and have the same name here are attached. With none, it is loose."})
        .field(&LoosePart::joint, {.name = "joint",
                                   .label = "Joint",
                                   .help = "On an axle, it turns about its own axis.",
                                   .choices = {"rigid", "axle"}})
        .field(&LoosePart::strength, {.name = "strength",
                                      .label = "Strength",
                                      .help = "The damage that breaks one of its attachments.",
                                      .unit = "N s",
                                      .min = 0.1,
                                      .max = 1e9})
        .field(
            &LoosePart::isAnchored,
            {.name = "anchored", .label = "Anchored", .help = "It is only scenery, and is not simulated."});
}

DeviceActions<LoosePart> LoosePart::actions() {
    const FieldInfo velocity{.name = "velocity",
                             .label = "Speed",
                             .help = "Eastward and southward.",
                             .unit = "m/s",
                             .initial = Vec2{5, 0}};
    const FieldInfo upward{.name = "upward",
                           .label = "Upward",
                           .unit = "m/s",
                           .min = -topSpeed,
                           .max = topSpeed,
                           .initial = 0.0};
    const FieldInfo within{.name = "within",
                           .label = "Within",
                           .help = "From the middle of that tile.",
                           .unit = "tiles",
                           .initial = Vec2()};
    return {{&LoosePart::push, {"push", "Push", "Adds to its speed.", {velocity, upward}}},
            {&LoosePart::pull,
             {"pull",
              "Pull",
              "Drags it towards a tile until it is let go.",
              {{.name = "to", .label = "To"}, within}}},
            {&LoosePart::letGo, {"let_go", "Let go", "Ends a pull."}}};
}

void addParts(Behaviours& behaviours) {
    behaviours.push_back(deviceType<LoosePart>("part"));
}

}  // namespace simcore
