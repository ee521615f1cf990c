#include "simcore/level/fitting.h"

#include "simcore/level/catalogue.h"

namespace simcore {
namespace {

FaceSet turned(Face face, int quarters) {
    return bit(static_cast<Face>((static_cast<int>(face) + quarters) % 4));
}

FaceSet facesOf(Fitting::Shape shape, Face facing) {
    constexpr FaceSet allSides = 0b1111;
    switch (shape) {
        case Fitting::Shape::Straight: return bit(facing) | turned(facing, 2);
        case Fitting::Shape::Bend: return bit(facing) | turned(facing, 1);
        case Fitting::Shape::Tee: return allSides & ~bit(facing);
        case Fitting::Shape::End: return bit(facing);
        case Fitting::Shape::Riser: return everyFace;
        default: return allSides;
    }
}

}  // namespace

std::vector<Port> Fitting::ports(Plumbing plumbing, Face facing, const Catalogue& catalogue) const {
    Port port{.faces = facesOf(shape, facing), .layer = layer, .colours = colours};
    if (plumbing == Plumbing::Pipe) {
        port.burstsAt = burstsAt;
        port.isBurst = burst;
    } else if (plumbing == Plumbing::Tank) {
        port.litres = litres;
        const NamedMixture* named = catalogue.find(&Catalogue::mixtures, contents);
        const Mixture sample = named ? named->gas.mixture() : Mixture();
        if (sample.totalMoles() > 0) port.startsWith = sample * (pressure / sample.pressure(litres));
    }
    if (plumbing < Plumbing::Inline) return {port};

    const int side = flipped ? 3 : 1;
    const std::array quarters{2, 0, side, side + 2};
    std::vector<Port> all(2 + static_cast<int>(plumbing) - static_cast<int>(Plumbing::Inline), port);
    for (std::size_t i = 0; i < all.size(); ++i) all[i].faces = turned(facing, quarters[i]);
    return all;
}

Description<Fitting> Fitting::describe() {
    return Description<Fitting>()
        .field(&Fitting::layer, {.name = "layer",
                                 .label = "Pipe layer",
                                 .help = "Runs on different layers cross. Layer 0 joins all layers.",
                                 .min = 0,
                                 .max = 5})
        .field(&Fitting::colours, {.name = "colours",
                                   .label = "Colours",
                                   .help = "Two pipes join if they share a colour, or either has none."})
        .field(&Fitting::shape,
               {.name = "shape",
                .label = "Shape",
                .help = "The sides on which it joins. A bend turns clockwise from its facing; a tee lacks "
                        "that side; a riser also joins risers above and below.",
                .choices = {"any", "straight", "bend", "tee", "end", "riser"}})
        .field(
            &Fitting::flipped,
            {.name = "flipped", .label = "Flipped", .help = "Puts the side port on its left, not its right."})
        .field(&Fitting::burstsAt, {.name = "bursts_at",
                                    .label = "Bursts at",
                                    .help = "The difference from its cell that bursts it; 0 for none.",
                                    .unit = "kPa",
                                    .min = 0,
                                    .max = 1e7})
        .field(&Fitting::burst,
               {.name = "burst", .label = "Burst", .help = "A burst pipe is open to its cell."})
        .field(&Fitting::litres, {.name = "litres",
                                  .label = "Volume",
                                  .help = "What it adds to its network.",
                                  .unit = "L",
                                  .min = 1,
                                  .max = 1e6})
        .field(&Fitting::contents, {.name = "contents",
                                    .label = "Contents",
                                    .help = "The mixture that it starts with.",
                                    .refersTo = "mixtures"})
        .field(&Fitting::pressure, {.name = "pressure",
                                    .label = "Filled to",
                                    .help = "Its pressure at the start, before it fills its pipes.",
                                    .unit = "kPa",
                                    .min = 0,
                                    .max = 1e6});
}

Names Fitting::namesFor(Plumbing plumbing) {
    if (plumbing == Plumbing::None) return {};
    Names names{"layer", "colours"};
    if (plumbing < Plumbing::Inline) names.emplace_back("shape");
    if (plumbing > Plumbing::Inline) names.emplace_back("flipped");
    if (plumbing == Plumbing::Pipe) names.insert(names.end(), {"bursts_at", "burst"});
    if (plumbing == Plumbing::Tank) names.insert(names.begin(), {"contents", "pressure", "litres"});
    return names;
}

}  // namespace simcore
