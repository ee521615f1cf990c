#pragma once

#include "simcore/formats/extras.h"
#include "simcore/level/roles.h"

namespace simcore::dmm {

/// Says what is in a level's cells as SS13 atoms, and hands what no atom can say to the extras.
class AtomPrinter {
public:
    struct Printed {
        /// The text between the parentheses of the cell's entry.
        std::string atoms;
        /// Whether its tile and area needed no extras.
        bool isWhole = true;
    };

    /// `level` must have a profile. All arguments must outlive the printer.
    AtomPrinter(const Level& level, const DmmLayout& layout, Extras& extras);

    Printed atomsAt(Cell cell);

private:
    struct Spelling {
        /// Its type is empty if the profile has no path for it.
        Thing atom;
        /// Whether it reads back as the same thing.
        bool isWhole = false;
    };

    /// Each of these returns whether the extras were not needed.
    bool appendTurf(std::string& atoms, Cell cell);
    bool appendArea(std::string& atoms, Cell cell);
    void appendObjects(std::string& atoms, Cell cell);

    const Spelling& spellingOf(const Thing& thing);
    /// Empty if there is none.
    std::string pathFor(const std::string& name) const;

    const Level& level_;
    const DmmLayout& layout_;
    Extras& extras_;
    Roles roles_;
    int objectLayer_;
    const Layer& tileLayer_;
    std::unordered_map<std::uint64_t, Spelling> spellings_;
};

}  // namespace simcore::dmm
