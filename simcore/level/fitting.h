#pragma once

#include "simcore/base/port.h"
#include "simcore/level/thing.h"

namespace simcore {

struct Catalogue;

/// How an object type joins pipes.
enum class Plumbing : std::uint8_t {
    None,
    /// One port, on the sides that its shape says. It can burst.
    Pipe,
    /// The same for a machine, which cannot.
    Single,
    /// A single port that holds much gas.
    Tank,
    /// An inlet behind it and an outlet in front.
    Inline,
    /// Those, and a third port on one side.
    Branch,
    /// Those, and a second line from one side to the other.
    Cross,
};

/// The ports of a machine with several, in the order that `Fitting::ports` gives them.
enum PortNumber : std::uint8_t { InletPort, OutletPort, SidePort, FarSidePort };

/// The fields of an object that joins pipes.
struct Fitting {
    enum class Shape : std::uint8_t { Any, Straight, Bend, Tee, End, Riser };

    int layer = 3;
    Names colours;
    Shape shape = Shape::Any;
    bool flipped = false;
    double burstsAt = 60795;
    bool burst = false;
    double litres = 10;
    std::string contents = "air";
    double pressure = 0;

    std::vector<Port> ports(Plumbing plumbing, Face facing, const Catalogue& catalogue) const;

    static Description<Fitting> describe();
    /// Those that apply to such an object.
    static Names namesFor(Plumbing plumbing);
};

}  // namespace simcore
