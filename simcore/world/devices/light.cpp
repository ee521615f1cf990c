#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/gun.h"
#include "simcore/world/devices/machine.h"

namespace simcore {

namespace {

struct Light : Switched<Light> {
    std::string flashColour;
    double flashedAt = 0;
    double flashSeconds = 0;

    void flash(DeviceContext& context, const std::string& colour, double seconds) {
        std::tie(flashColour, flashedAt, flashSeconds) = std::tuple(colour, context.time, seconds);
    }

    std::optional<Figure> figure(const Device& self, double time) const {
        constexpr double reach = 3;
        if (time >= flashedAt + flashSeconds || flashSeconds == 0) return std::nullopt;
        return Figure{Figure::Kind::Glow,
                      muzzleOf(self).at,
                      self.cell.z,
                      colourNumber(flashColour),
                      0,
                      reach,
                      1 - eased(Easing::Linear, (time - flashedAt) / flashSeconds)};
    }

    static Description<Light> describe() {
        return describeSwitch()
            .field(&Light::flashColour, {.name = "flash_colour", .isReading = true})
            .field(&Light::flashedAt, {.name = "flashed_at", .isReading = true})
            .field(&Light::flashSeconds, {.name = "flash_seconds", .isReading = true});
    }
    static DeviceActions<Light> actions() {
        return actionsAnd({{&Light::flash,
                            {"flash",
                             "Flash",
                             "Glows in a colour, and fades.",
                             {colourField("#ffeeb0"), secondsField(0.4)}}}});
    }
};

}  // namespace

void addLight(Behaviours& behaviours) {
    behaviours.push_back(deviceType<Light>("light"));
}

}  // namespace simcore
