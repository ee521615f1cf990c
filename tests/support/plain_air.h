#pragma once

#include "simcore/atmos/air.h"

namespace simcore {

/// The mixing rules as a plain loop over cell structs in double precision, with no blocks, vectors,
/// threads or sleep. It is the reference for the kernel's results, and the baseline for its speed.
class PlainAir {
public:
    /// Starts from the same cells and gas.
    explicit PlainAir(const Air& air);

    void tick();
    Mixture& at(Cell cell) { return cells_[indexOf(cell)].gas; }

private:
    struct PlainCell {
        Mixture gas;
        double pressure = 0;
        bool holdsAir = false;
        std::array<bool, 6> open{};
        int openFaces = 0;
    };

    std::size_t indexOf(Cell cell) const { return padded_.indexOf(cell + Cell{1, 1, 1}); }
    double share(const PlainCell& from, const PlainCell& to) const;
    void pass();

    /// With a rim of outside round the sides and below.
    Extent padded_;
    MixingRule rule_;
    std::vector<PlainCell> cells_;
    std::vector<Mixture> next_;
};

}  // namespace simcore
