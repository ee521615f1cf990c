#pragma once

#include "simcore/patterns/volley.h"
#include "simcore/world/device.h"

namespace simcore {

/// 0xRRGGBB, from "#rrggbb". Anything else is white.
std::uint32_t colourNumber(std::string_view text);
FieldInfo colourField(std::string initial = {});
FieldInfo secondsField(double initial);

/// Where a gun is, and the way that it points.
struct Muzzle {
    Vec2 at;
    int deck = 0;
    double heading = 0;
};

inline Muzzle muzzleOf(const Device& device) {
    return {
        {device.cell.x + 0.5, device.cell.y + 0.5}, device.cell.z, 90.0 * static_cast<int>(device.facing)};
}

/// What a pattern fires, as set up in the inspector.
struct Gun : Volley {
    double speed = 5;
    double acceleration = 0;
    double curve = 0;
    double lifetime = 10;
    std::string colour = "#ff6fb0";
    std::string sound = "shot";
    std::int64_t shots = 0;

    void shoot(DeviceContext& context, const Muzzle& muzzle, const Volley& volley);
    static Description<Gun> describe();
    /// One of its fields, as a parameter with that default.
    static FieldInfo parameter(std::string_view name, Value initial);
};

/// For a device `T` that fires. It has `std::optional<Muzzle> muzzle(const DeviceContext&)`.
template <class T>
struct Armed : Gun {
    void fire(DeviceContext& context) { fireAs(context, *this); }
    void ring(DeviceContext& context, int bullets) { fireAs(context, {Shape::Ring, bullets}); }
    void fan(DeviceContext& context, int bullets, double degrees) {
        fireAs(context, {Shape::Fan, bullets, degrees});
    }
    void spiral(DeviceContext& context, int arms, double degrees) {
        fireAs(context, {Shape::Spiral, arms, 0, degrees});
    }
    void aimed(DeviceContext& context, int bullets, double degrees) {
        fireAs(context, {Shape::Aimed, bullets, degrees});
    }
    void stepwise(DeviceContext& context, int steps, double degrees) {
        fireAs(context, {Shape::Stepwise, steps, degrees});
    }
    void setColour(DeviceContext& /*context*/, const std::string& wanted) { colour = wanted; }
    void setFlight(DeviceContext& /*context*/, double tilesPerSecond, double gain, double degrees) {
        std::tie(speed, acceleration, curve) = std::tuple(tilesPerSecond, gain, degrees);
    }

    static Description<T> describeGun() { return Description<T>().template inherit<Gun>(); }

    static DeviceActions<T> gunActions() {
        const auto count = [](std::int64_t initial) { return parameter("count", initial); };
        const auto spread = [](double initial) { return parameter("spread", initial); };
        return {
            {&T::fire, {"fire", "Fire", "Fires as it is set up."}},
            {&T::ring, {"ring", "Ring", "Fires all round.", {count(16)}}},
            {&T::fan, {"fan", "Fan", "Fires the way it points.", {count(5), spread(60)}}},
            {&T::spiral,
             {"spiral",
              "Spiral",
              "Fires a ring that is turned further at each shot.",
              {count(3), parameter("turn", 13.0)}}},
            {&T::aimed, {"aimed", "Aimed", "Fires a fan at the listener.", {count(3), spread(20)}}},
            {&T::stepwise,
             {"stepwise", "Stepwise", "Fires the next bullet of a fan.", {count(8), spread(90)}}},
            {&T::setColour, {"set_colour", "Set colour", "Of its later bullets.", {colourField("#ff6fb0")}}},
            {&T::setFlight,
             {"set_flight",
              "Set flight",
              "Of its later bullets.",
              {parameter("speed", 5.0), parameter("acceleration", 0.0), parameter("curve", 0.0)}}},
        };
    }

private:
    void fireAs(DeviceContext& context, const Volley& volley) {
        if (const std::optional<Muzzle> from = static_cast<T&>(*this).muzzle(context))
            shoot(context, *from, volley);
    }
};

}  // namespace simcore
