// The overlays themselves. A new one is one entry here: menus, legends and the command line follow.
#include <QObject>

#include "editor/render/colours.h"
#include "editor/render/overlay.h"
#include "editor/render/world_marks.h"
#include "simcore/atmos/wind.h"

namespace bulkhead {
namespace {

using Spot = Overlay::Spot;

// Samples of viridis and of inferno, whose lightness rises evenly, so that they read without colour vision.
const std::vector<QRgb> viridis{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
const std::vector<QRgb> inferno{0x1b0c41, 0x4a0c6b, 0x781c6d, 0xa52c60, 0xcf4446,
                                0xed6925, 0xfb9b06, 0xf7d13d, 0xfcffa4};

constexpr double untinted = std::numeric_limits<double>::quiet_NaN();

double partialPressure(const Mixture& gas, Gas which) {
    return gas.moles[static_cast<std::size_t>(which)] * gasConstant * gas.temperature() / cellLitres;
}

Overlay pressureOverlay() {
    return {.id = "pressure",
            .label = QObject::tr("Pressure"),
            .value = [](const Spot& spot) { return spot.block.pressure[spot.index]; },
            .linear = {0, 160, false, viridis, {0, 50, 100, 150}},
            .logarithmic = Scale{1e-3, 1e5, true, viridis, {1e-3, 0.1, 10, 1e3, 1e5}},
            .text = pressureText};
}

Overlay temperatureOverlay() {
    return {.id = "temperature",
            .label = QObject::tr("Temperature"),
            .value =
                [](const Spot& spot) {
                    const double kelvin = spot.block.at(spot.index).temperature();
                    return kelvin > 0 ? kelvin : untinted;
                },
            .linear = {173.15, 473.15, false, inferno, {173.15, 273.15, 373.15, 473.15}},
            .logarithmic = Scale{30, 3000, true, inferno, {73.15, 273.15, 773.15, 2273.15}},
            .text = [](double kelvin) { return temperatureText(kelvin).remove(".0"); }};
}

Overlay breathableOverlay() {
    return {.id = "breathable",
            .label = QObject::tr("Breathable"),
            .value =
                [](const Spot& spot) {
                    const Mixture gas = spot.block.at(spot.index);
                    if (partialPressure(gas, Gas::Oxygen) < 16) return 1;
                    if (gas.temperature() < 263) return 2;
                    return gas.temperature() > 323 ? 3 : 0;
                },
            .categories = {{green, QObject::tr("Breathable")},
                           {purple, QObject::tr("Oxygen < 16 kPa")},
                           {sky, QObject::tr("Below −10 °C")},
                           {vermilion, QObject::tr("Above 50 °C")}}};
}

Overlay windOverlay() {
    return {.id = "wind",
            .label = QObject::tr("Wind"),
            .value =
                [](const Spot& spot) {
                    const Wind wind = spot.frame.air.isAwake(chunkOf(spot.cell))
                                          ? windAt(spot.frame.air, spot.cell)
                                          : Wind();
                    return std::sqrt(wind.x * wind.x + wind.y * wind.y + wind.z * wind.z);
                },
            .linear = {0.01, 100, true, viridis, {0.01, 0.1, 1, 10, 100}},
            .text = pressureText,
            .marks = markWind};
}

Overlay fireOverlay() {
    return {
        .id = "fire",
        .label = QObject::tr("Fire"),
        .value =
            [](const Spot& spot) {
                if (spot.frame.fire.burning().contains(spot.cell)) return 0.0;
                return Fire::canBurn(spot.block.at(spot.index)) ? 1 : untinted;
            },
        .categories = {{vermilion, QObject::tr("Burning")}, {yellow, QObject::tr("A spark would light it")}}};
}

/// Without the darkest colours, in which thin pipes would not show.
Overlay pipesOverlay() {
    return {.id = "pipes",
            .label = QObject::tr("Pipe pressure"),
            .value = [](const Spot&) { return untinted; },
            .linear = {1, 1e5, true, {viridis.begin() + 2, viridis.end()}, {1, 10, 100, 1e3, 1e5}},
            .text = pressureText,
            .marks = markPipes};
}

Overlay roomsOverlay() {
    return {.id = "rooms",
            .label = QObject::tr("Rooms"),
            .value = [](const Spot& spot) { return Hasher().add(spot.rooms->at(spot.cell)).value() % 256; },
            .categories = {{orange, QObject::tr("Air can pass between tiles that touch and match")},
                           {sky},
                           {green},
                           {yellow},
                           {blue},
                           {vermilion},
                           {purple},
                           {0x8f7fe8},
                           {0xa9d8a0},
                           {0x9c6b4f}},
            .needsRooms = true};
}

Overlay awakeOverlay() {
    return {.id = "awake",
            .label = QObject::tr("Awake regions"),
            .value = [](const Spot& spot) { return spot.frame.air.isAwake(chunkOf(spot.cell)) ? 0 : 1; },
            .categories = {{orange, QObject::tr("Being mixed")}, {blue, QObject::tr("Asleep")}}};
}

Overlay contactsOverlay() {
    return {.id = "contacts",
            .label = QObject::tr("Contacts"),
            .value = [](const Spot&) { return untinted; },
            .categories = {{0xffffff, QObject::tr("Impact")},
                           {orange, QObject::tr("Slide")},
                           {purple, QObject::tr("Roll")},
                           {sky, QObject::tr("At rest")},
                           {green, QObject::tr("Attachment")},
                           {yellow, QObject::tr("Damaged")},
                           {vermilion, QObject::tr("Half broken")}},
            .marks = [](QPainter& painter, const Viewport&, const Frame&, const Scale&) { dimMap(painter); },
            .showsContacts = true};
}

Overlay gasOverlay(Gas gas) {
    const GasInfo& info = gases[static_cast<std::size_t>(gas)];
    Overlay overlay = pressureOverlay();
    overlay.id = toQt(info.name);
    overlay.label = localText(std::string(info.label));
    overlay.value = [gas](const Spot& spot) { return partialPressure(spot.block.at(spot.index), gas); };
    if (gas != Gas::Nitrogen) overlay.linear = {0, 30, false, viridis, {0, 10, 20, 30}};
    return overlay;
}

}  // namespace

const std::vector<Overlay>& Overlay::all() {
    static const std::vector<Overlay> overlays = [] {
        std::vector list{pressureOverlay(), temperatureOverlay(), breathableOverlay(), windOverlay(),
                         fireOverlay(),     pipesOverlay(),       roomsOverlay(),      awakeOverlay()};
        std::ranges::move(surveyOverlays(), std::back_inserter(list));
        std::ranges::move(levelOverlays(), std::back_inserter(list));
        list.push_back(contactsOverlay());
        for (int gas = 0; gas < gasCount; ++gas) list.push_back(gasOverlay(static_cast<Gas>(gas)));
        return list;
    }();
    return overlays;
}

}  // namespace bulkhead
