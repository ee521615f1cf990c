#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/gun.h"

namespace simcore {

namespace {

/// Where it is follows from its last orders and the time, so it costs nothing between actions. Places count
/// from its own tile.
struct Enemy : Armed<Enemy> {
    static constexpr double longAgo = -1e9;

    bool isPresent = true;
    double size = 1;
    Vec2 from;
    Vec2 to;
    int deck = 0;
    double movedAt = 0;
    double moveSeconds = 0;
    Easing easing = Easing::Smooth;
    double angle = 0;
    double spinRate = 0;
    double spunAt = 0;
    double flaredAt = longAgo;
    double flareSeconds = 1;
    double spawnedAt = longAgo;

    Vec2 offsetAt(double time) const {
        const double share = moveSeconds > 0 ? eased(easing, (time - movedAt) / moveSeconds) : 1;
        return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
    }
    double angleAt(double time) const { return angle + spinRate * (time - spunAt); }
    Muzzle poseAt(const Device& self, double time) const {
        const Muzzle home = muzzleOf(self);
        return {{home.at.x + offsetAt(time).x, home.at.y + offsetAt(time).y},
                home.deck + deck,
                home.heading + angleAt(time)};
    }
    std::optional<Muzzle> muzzle(const DeviceContext& context) const {
        return isPresent ? std::optional(poseAt(context.self, context.time)) : std::nullopt;
    }

    std::optional<Figure> figure(const Device& self, double time) const {
        constexpr double secondsToAppear = 0.35;
        if (!isPresent) return std::nullopt;
        const Muzzle pose = poseAt(self, time);
        const double radius = size * 0.7 * eased(Easing::Overshoot, (time - spawnedAt) / secondsToAppear);
        const double flare =
            flareSeconds > 0 ? 1 - eased(Easing::Linear, (time - flaredAt) / flareSeconds) : 0;
        return Figure{Figure::Kind::Enemy, pose.at, pose.deck, colourNumber(colour),
                      pose.heading,        radius,  flare};
    }

    void spawn(DeviceContext& context, Cell at) {
        moveTo(context, at, 0, Easing::Linear);
        isPresent = true;
        spawnedAt = context.time;
    }
    void despawn(DeviceContext& /*context*/) { isPresent = false; }
    void moveTo(DeviceContext& context, Cell at, double seconds, Easing how) {
        const Cell offset = at - context.self.cell;
        deck = offset.z;
        head(context, {static_cast<double>(offset.x), static_cast<double>(offset.y)}, seconds, how);
    }
    void moveBy(DeviceContext& context, Vec2 by, double seconds, Easing how) {
        constexpr double farthest = 2.0 * maxLevelSide;
        head(context,
             {std::clamp(to.x + by.x, -farthest, farthest), std::clamp(to.y + by.y, -farthest, farthest)},
             seconds, how);
    }
    void head(const DeviceContext& context, Vec2 goal, double seconds, Easing how) {
        from = offsetAt(context.time);
        std::tie(to, movedAt, moveSeconds, easing) = std::tuple(goal, context.time, seconds, how);
    }
    void spin(DeviceContext& context, double rate) {
        angle = angleAt(context.time);
        std::tie(spunAt, spinRate) = std::pair(context.time, rate);
    }
    void face(DeviceContext& context, double degrees) {
        std::tie(angle, spunAt) = std::pair(degrees - muzzleOf(context.self).heading, context.time);
    }
    void flare(DeviceContext& context, double seconds) {
        std::tie(flaredAt, flareSeconds) = std::pair(context.time, seconds);
    }
    void fireLike(DeviceContext& context, ObjectId model) {
        const Device* other = context.find(model);
        if (!isPresent || !other || (other->type->name != "emitter" && other->type != context.self.type))
            return;
        Gun gun = described<Gun>().make(other->type->values(other->instance));
        gun.shots = shots++;
        gun.shoot(context, poseAt(context.self, context.time), gun);
    }

    static FieldInfo easingField() {
        return {.name = "easing",
                .label = "Easing",
                .choices = {"smooth", "linear", "in", "out", "overshoot"},
                .initial = std::string("smooth")};
    }

    static Description<Enemy> describe() {
        const auto state = [](const char* name) { return FieldInfo{.name = name, .isReading = true}; };
        return describeGun()
            .field(&Enemy::isPresent,
                   {.name = "present", .label = "Present", .help = "One that is not waits for Spawn."})
            .field(&Enemy::size, {.name = "size", .label = "Size", .unit = "tiles", .min = 0.2, .max = 8})
            .field(&Enemy::from, state("from"))
            .field(&Enemy::to, state("to"))
            .field(&Enemy::deck, state("deck"))
            .field(&Enemy::movedAt, state("moved_at"))
            .field(&Enemy::moveSeconds, state("move_seconds"))
            .field(&Enemy::easing, {.name = "easing", .choices = easingField().choices, .isReading = true})
            .field(&Enemy::angle, state("angle"))
            .field(&Enemy::spinRate, state("spin_rate"))
            .field(&Enemy::spunAt, state("spun_at"))
            .field(&Enemy::flaredAt, state("flared_at"))
            .field(&Enemy::flareSeconds, state("flare_seconds"))
            .field(&Enemy::spawnedAt, state("spawned_at"));
    }

    static DeviceActions<Enemy> actions() {
        const FieldInfo at{.name = "to", .label = "To"};
        const FieldInfo by{.name = "by",
                           .label = "By",
                           .help = "Eastward and southward.",
                           .unit = "tiles",
                           .initial = Vec2{1, 0}};
        const FieldInfo rate{.name = "rate",
                             .label = "Rate",
                             .help = "Clockwise.",
                             .unit = "°/s",
                             .min = -1e4,
                             .max = 1e4,
                             .initial = 90.0};
        const FieldInfo heading{.name = "heading",
                                .label = "Heading",
                                .help = "Clockwise from north.",
                                .unit = "°",
                                .min = -1e6,
                                .max = 1e6,
                                .initial = 180.0};
        DeviceActions<Enemy> all{
            {&Enemy::spawn, {"spawn", "Spawn", "Makes it appear on a tile.", {at}}},
            {&Enemy::despawn, {"despawn", "Despawn", "Makes it go."}},
            {&Enemy::moveTo,
             {"move_to",
              "Move to",
              "Flies to a tile, over any walls.",
              {at, secondsField(1), easingField()}}},
            {&Enemy::moveBy,
             {"move_by",
              "Move by",
              "Flies on from where its last move ends.",
              {by, secondsField(1), easingField()}}},
            {&Enemy::spin, {"spin", "Spin", "Turns until it is told to spin at 0.", {rate}}},
            {&Enemy::face, {"face", "Turn to", "Points it.", {heading}}},
            {&Enemy::flare, {"flare", "Flare", "Flashes, and fades.", {secondsField(0.4)}}},
            {&Enemy::fireLike,
             {"fire_like",
              "Fire like",
              "Fires as an emitter is set up to.",
              {{.name = "emitter", .label = "Emitter"}}}},
        };
        std::ranges::move(gunActions(), std::back_inserter(all));
        return all;
    }
};

}  // namespace

void addEnemy(Behaviours& behaviours) {
    behaviours.push_back(deviceType<Enemy>("enemy"));
}

}  // namespace simcore
