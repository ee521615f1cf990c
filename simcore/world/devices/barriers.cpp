// The world reads a barrier's field `open` to know whether air passes it.
#include "simcore/atmos/wind.h"
#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/machine.h"

namespace simcore {
namespace {

double loadOn(const DeviceContext& context) {
    const Device& self = context.self;
    return self.objectType->barrier == Barrier::Face ? differenceAcross(context.air, self.cell, self.facing)
                                                     : differenceAcross(context.air, self.cell);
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
        return Description<T>().field(&T::isOpen,
                                      {.name = "open", .label = "Open", .help = "Air passes an open door."});
    }

    static DeviceActions<T> actions() {
        using Motion = void (T::*)(DeviceContext&);
        return {
            {Motion(&T::open), {.name = "open", .label = "Open", .help = "Opens a door."}},
            {Motion(&T::close), {.name = "close", .label = "Close", .help = "Closes a door."}},
            {Motion(&T::toggle),
             {.name = "toggle", .label = "Toggle", .help = "Opens a closed door, or closes an open one."}}};
    }
};

struct Door : Opening<Door> {};

struct Firelock : Opening<Firelock> {
    double closesAt = 5;
    double load = 0;
    bool isTripped = false;

    void airTick(DeviceContext& context) {
        load = loadOn(context);
        const bool trips = isOpen && closesAt > 0 && load > closesAt;
        const bool clears = !isOpen && isTripped && load < closesAt / 5;
        isTripped = trips || (isTripped && !isOpen && !clears);
        if (!trips && !clears) return;
        isOpen = clears;
        context.changed();
        context.report(EventKind::Firelock, isOpen ? "open" : "close");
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
        context.report(EventKind::Break, context.self.objectType->name);
    }

    bool needsTicks() const { return breaksAt > 0; }
    void airTick(DeviceContext& context) {
        load = loadOn(context);
        if (load > breaksAt) shatter(context);
    }

    static Description<Window> describe() {
        return Description<Window>()
            .field(&Window::breaksAt, pressureField("breaks_at", "Breaks at",
                                                    "The difference across it that breaks it; 0 for none."))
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
