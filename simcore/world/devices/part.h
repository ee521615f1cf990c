#pragma once

#include "simcore/contacts/assembly.h"
#include "simcore/world/device.h"

namespace simcore {

/// A loose object, or one part of a construction. Where it has got to is kept by the world's `Bodies`.
struct LoosePart {
    enum class Shape : std::uint8_t { Box, Cylinder, Ball, Crate, Cart };
    enum class Joint : std::uint8_t { Rigid, Axle };

    Shape shape = Shape::Box;
    double width = 1;
    double length = 1;
    double height = 1;
    bool isLying = false;
    double mass = 40;
    std::string material = "metal";
    Vec2 shift;
    double elevation = 0;
    std::string construction;
    Joint joint = Joint::Rigid;
    double strength = 300;
    bool isAnchored = false;

    /// In the level's frame. A crate is six panels, and a cart a bed on four wheels.
    std::vector<Part> partsOf(const ObjectRole& placed, const Names& materials) const;

    void push(DeviceContext& context, Vec2 velocity, double upward);
    void pull(DeviceContext& context, Cell to, Vec2 within);
    void letGo(DeviceContext& context);

    static Description<LoosePart> describe();
    static DeviceActions<LoosePart> actions();
};

/// In a world's own level, an object has this field once it has left its place, and is then drawn as a body.
inline constexpr std::string_view looseField = "loose";

}  // namespace simcore
