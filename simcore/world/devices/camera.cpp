#include "simcore/vision/sight.h"
#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/machine.h"

namespace simcore {

namespace {

/// `Sight` reads these fields from the level, where the world keeps them up to date.
struct CameraDevice : Switched<CameraDevice> {
    int range = Lens().range;
    Names networks = Lens().networks;
    bool xray = false;

    static Description<CameraDevice> describe() {
        return describeSwitch()
            .field(&CameraDevice::range, {.name = "range",
                                          .label = "Range",
                                          .help = "It sees a square that reaches this far, all round.",
                                          .unit = "tiles",
                                          .min = 0,
                                          .max = longestRange})
            .field(&CameraDevice::networks,
                   {.name = "networks", .label = "Networks", .help = "A viewer on one of these may use it."})
            .field(&CameraDevice::xray, {.name = "xray", .label = "X-ray", .help = "It sees through walls."});
    }
};

}  // namespace

void addCamera(Behaviours& behaviours) {
    behaviours.push_back(deviceType<CameraDevice>("camera"));
}

}  // namespace simcore
