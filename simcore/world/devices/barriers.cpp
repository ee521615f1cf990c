// The world reads a barrier's field `open` to know whether air passes it.

#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/machine.h"

namespace simcore {
namespace {

/// The pressure on one side of a cell, or nothing where a wall or door is there. Windows that touch
/// bear a load together, so one looks through others.
std::optional<double> pressureBeside(const DeviceContext& context, Cell cell, Face face,
                                     bool seesThroughWindows) {
    constexpr int thickestStack = 4;
    const auto isWindow = [&](const Object& object) {
        return context.find(object.id) && context.find(object.id)->type == context.self.type;
    };
    for (int step = 0; step < thickestStack; ++step) {
        cell = neighbour(cell, face);
        const FaceSet closed = context.air.passageAt(cell).closed;
        const bool isShut = closed & bit(opposite(face));
        if (isShut && (!seesThroughWindows || std::ranges::none_of(context.level.objects.at(cell), isWindow)))
            break;
        if (closed != everyFace) return context.air.pressureAt(cell);
    }
    return std::nullopt;
}

/// The highest less the lowest pressure on a barrier, in kPa.
double loadOn(const DeviceContext& context, bool seesThroughWindows) {
    const Device& self = context.self;
    double lowest = std::numeric_limits<double>::max();
    double highest = 0;
    const auto feel = [&](Cell cell, Face face) {
        const std::optional<double> pressure = pressureBeside(context, cell, face, seesThroughWindows);
        lowest = std::min(lowest, pressure.value_or(lowest));
        highest = std::max(highest, pressure.value_or(highest));
    };
    if (self.objectType->barrier == Barrier::Face) {
        if (context.air.passageAt(self.cell).closed == everyFace) return 0;
        lowest = highest = context.air.pressureAt(self.cell);
        feel(self.cell, self.facing);
    } else {
        for (int i = 0; i < self.span.count(); ++i) {
            for (const Face face : sideFaces) feel(self.span.cellAt(self.cell, i), face);
        }
    }
    return std::max(0.0, highest - lowest);
}

FieldInfo loadReading() {
    return {.name = "load", .label = "Difference", .unit = "kPa", .isReading = true};
}

template <class T>
struct Opening {
    bool isOpen = false;

    void open(DeviceContext& /*context*/) { isOpen = true; }
    void close(DeviceContext& /*context*/) { isOpen = false; }
    void toggle(DeviceContext& /*context*/) { isOpen = !isOpen; }

    static Description<T> describe() {
        return Description<T>().field(
            &T::isOpen, {.name = "open", .label = "Is open", .help = "Air passes an open door."});
    }

    static DeviceActions<T> actions() {
        return {
            {&T::open, {.name = "open", .label = "Open", .help = "Opens a door."}},
            {&T::close, {.name = "close", .label = "Close", .help = "Closes a door."}},
            {&T::toggle,
             {.name = "toggle", .label = "Toggle", .help = "Opens a closed door, or closes an open one."}}};
    }
};

struct Door : Opening<Door> {
    int closesIn = 0;

    void letThrough(DeviceContext& /*context*/) {
        constexpr int ticksOpen = 5;
        if (!isOpen || closesIn > 0) closesIn = ticksOpen;
        isOpen = true;
    }

    bool needsTicks() const { return closesIn > 0; }

    void airTick(DeviceContext& context) {
        if (closesIn == 0 || context.share < 1) return;
        context.did(1);
        const auto isMob = [&](const Object& object) {
            return context.roles.ofObject(object.thing).type->isMob;
        };
        if (isOpen && std::ranges::any_of(context.level.objects.at(context.self.cell), isMob)) return;
        closesIn = isOpen ? closesIn - 1 : 0;
        if (closesIn > 0) return;
        isOpen = false;
        context.changed();
    }

    static Description<Door> describe() {
        return Opening::describe().field(
            &Door::closesIn, {.name = "closes_in", .label = "Closes in", .unit = "ticks", .isReading = true});
    }

    static DeviceActions<Door> actions() {
        DeviceActions<Door> all = Opening::actions();
        all.push_back({&Door::letThrough,
                       {.name = "let_through",
                        .label = "Let through",
                        .help = "Opens a door, which closes again when nobody is in it."}});
        return all;
    }
};

struct Firelock : Opening<Firelock> {
    double closesAt = 2;
    double load = 0;
    bool isTripped = false;

    void airTick(DeviceContext& context) {
        load = loadOn(context, false);
        const bool trips = isOpen && closesAt > 0 && load > closesAt;
        const bool clears = !isOpen && isTripped && load < closesAt / 5;
        isTripped = trips || (isTripped && !isOpen && !clears);
        if (!trips && !clears) return;
        isOpen = clears;
        context.changed();
        context.report(EventKind::Firelock, isOpen ? "open" : "close", "firelock");
    }

    static Description<Firelock> describe() {
        return Opening::describe()
            .field(&Firelock::closesAt, pressureField("closes_at", "Closes at",
                                                      "The difference across it that shuts it; 0 for none. "
                                                      "It opens again below a fifth of this."))
            .field(&Firelock::load, loadReading())
            .field(&Firelock::isTripped, {.name = "tripped", .label = "Tripped", .isReading = true});
    }
};

struct Window {
    double breaksAt = 200;
    double load = 0;

    void shatter(DeviceContext& context) {
        context.destroy();
        context.report(EventKind::Break, context.self.objectType->name, "shatter");
    }

    void struck(DeviceContext& context, double impulse) {
        constexpr double impulsePerKilopascal = 2.5;
        if (breaksAt > 0 && impulse > breaksAt * impulsePerKilopascal) shatter(context);
    }

    bool needsTicks() const { return breaksAt > 0; }
    void airTick(DeviceContext& context) {
        load = loadOn(context, true);
        if (load > breaksAt) shatter(context);
    }

    static Description<Window> describe() {
        return Description<Window>()
            .field(&Window::breaksAt, pressureField("breaks_at", "Breaks at",
                                                    "The difference across it that breaks it; 0 for none. So "
                                                    "does a blow of 2.5 N s for each kPa."))
            .field(&Window::load, loadReading());
    }

    static DeviceActions<Window> actions() {
        return {{&Window::shatter, {.name = "shatter", .label = "Shatter", .help = "Breaks a window."}}};
    }
};

}  // namespace

void addBarriers(Behaviours& behaviours) {
    behaviours.insert(behaviours.end(), {deviceType<Door>("door"), deviceType<Firelock>("firelock"),
                                         deviceType<Window>("window")});
}

}  // namespace simcore
