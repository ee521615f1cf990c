#pragma once

#include "simcore/world/device.h"

namespace simcore {

/// A barrier that can open. The world reads the field `open` to know whether air passes.
struct Door {
    bool isOpen = false;

    void open(DeviceContext& /*context*/) { isOpen = true; }
    void close(DeviceContext& /*context*/) { isOpen = false; }
    void toggle(DeviceContext& /*context*/) { isOpen = !isOpen; }

    static Description<Door> describe() {
        return Description<Door>().field(
            &Door::isOpen, {.name = "open", .label = "Open", .help = "Air passes an open door."});
    }

    static DeviceActions<Door> actions() {
        return {
            {&Door::open, {.name = "open", .label = "Open", .help = "Opens a door."}},
            {&Door::close, {.name = "close", .label = "Close", .help = "Closes a door."}},
            {&Door::toggle,
             {.name = "toggle", .label = "Toggle", .help = "Opens a closed door, or closes an open one."}}};
    }
};

}  // namespace simcore
