#include "simcore/world/devices/gun.h"

#include "simcore/base/text.h"
#include "simcore/world/devices/devices.h"

namespace simcore {

std::uint32_t colourNumber(std::string_view text) {
    constexpr std::uint32_t white = 0xffffff;
    return text.size() == 7 && text.front() == '#'
               ? parseNumber<std::uint32_t>(text.substr(1), 16).value_or(white)
               : white;
}

FieldInfo colourField(std::string initial) {
    return {.name = "colour",
            .label = "Colour",
            .help = "As #rrggbb.",
            .textKind = TextKind::Colour,
            .initial = std::move(initial)};
}

FieldInfo secondsField(double initial) {
    return {.name = "seconds", .label = "Seconds", .min = 0, .max = 1e5, .initial = initial};
}

void Gun::shoot(DeviceContext& context, const Muzzle& muzzle, const Volley& volley) {
    const Cell cell{static_cast<int>(std::floor(muzzle.at.x)), static_cast<int>(std::floor(muzzle.at.y)),
                    muzzle.deck};
    if (!context.level.size.contains(cell)) return;
    Vec2 ahead = headingVector(muzzle.heading);
    if (volley.shape == Shape::Aimed && context.listener) {
        const Vec2 to{context.listener->cell.x + 0.5 - muzzle.at.x,
                      context.listener->cell.y + 0.5 - muzzle.at.y};
        if (const double length = std::sqrt(to.x * to.x + to.y * to.y); length > 0)
            ahead = {to.x / length, to.y / length};
    }
    constexpr double step = secondsAt(1);
    const Vec2 bend = headingVector(curve * step);
    const auto single = [](double number) { return static_cast<float>(number); };
    const float share =
        single(std::clamp(static_cast<double>(stepAt(context.time) + 1) - context.time / step, 0.0, 1.0));
    for (const double degrees : volley.headings(shots++)) {
        const Vec2 heading = turnedBy(ahead, headingVector(degrees));
        context.bullets.fire({single(muzzle.at.x), single(muzzle.at.y), single(heading.x), single(heading.y),
                              single(speed * step), single(acceleration * step * step), single(bend.x),
                              single(bend.y), colourNumber(colour), static_cast<std::uint16_t>(muzzle.deck),
                              static_cast<std::uint16_t>(stepAt(lifetime))},
                             share);
    }
    if (sound != "none")
        context.requests.events.push_back(
            {context.time, EventKind::Sound, sound, cell, std::string(builtInClip) + sound, 0.5});
}

Description<Gun> Gun::describe() {
    return Description<Gun>()
        .field(&Gun::shape, {.name = "pattern",
                             .label = "Pattern",
                             .help = "What Fire fires.",
                             .choices = {"ring", "fan", "spiral", "aimed", "stepwise"}})
        .field(&Gun::count, {.name = "count",
                             .label = "Count",
                             .help = "The bullets of a ring or fan; the arms of a spiral.",
                             .min = 1,
                             .max = 1000})
        .field(&Gun::spread, {.name = "spread",
                              .label = "Spread",
                              .help = "Of a fan, from its first bullet to its last.",
                              .unit = "°",
                              .min = -360,
                              .max = 360})
        .field(&Gun::turn, {.name = "turn",
                            .label = "Turn",
                            .help = "Of a spiral, from one shot to the next.",
                            .unit = "°",
                            .min = -360,
                            .max = 360})
        .field(&Gun::speed, {.name = "speed", .label = "Speed", .unit = "tiles/s", .min = 0, .max = 50})
        .field(&Gun::acceleration, {.name = "acceleration",
                                    .label = "Acceleration",
                                    .help = "Below zero, bullets slow and come back.",
                                    .unit = "tiles/s²",
                                    .min = -200,
                                    .max = 200})
        .field(&Gun::curve, {.name = "curve",
                             .label = "Curve",
                             .help = "How fast bullets turn clockwise.",
                             .unit = "°/s",
                             .min = -1440,
                             .max = 1440})
        .field(&Gun::lifetime, {.name = "lifetime", .label = "Lifetime", .unit = "s", .min = 0, .max = 600})
        .field(&Gun::colour, colourField())
        .field(&Gun::sound, {.name = "sound",
                             .label = "Sound",
                             .help = "Of each shot.",
                             .choices = {"none", "shot", "zap", "kick", "snare", "hat"}})
        .field(&Gun::shots, {.name = "shots", .label = "Shots", .isReading = true});
}

FieldInfo Gun::parameter(std::string_view name, Value initial) {
    FieldInfo field = *findField(described<Gun>().fields(), name);
    field.initial = std::move(initial);
    return field;
}

namespace {

struct Emitter : Armed<Emitter> {
    double aim = 0;

    void setAim(DeviceContext& /*context*/, double degrees) { aim = degrees; }

    std::optional<Muzzle> muzzle(const DeviceContext& context) const {
        Muzzle own = muzzleOf(context.self);
        own.heading += aim;
        return own;
    }

    static FieldInfo aimField() {
        return {.name = "aim",
                .label = "Aim",
                .help = "Clockwise from the way it faces.",
                .unit = "°",
                .min = -1e6,
                .max = 1e6,
                .initial = 0.0};
    }
    static Description<Emitter> describe() { return describeGun().field(&Emitter::aim, aimField()); }
    static DeviceActions<Emitter> actions() {
        DeviceActions<Emitter> all = gunActions();
        all.push_back({&Emitter::setAim, {"set_aim", "Set aim", "Turns it.", {aimField()}}});
        return all;
    }
};

}  // namespace

void addEmitter(Behaviours& behaviours) {
    behaviours.push_back(deviceType<Emitter>("emitter"));
}

}  // namespace simcore
