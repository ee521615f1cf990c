#pragma once

#include "simcore/level/coordinates.h"
#include "simcore/level/roles.h"

namespace simcore::dmm {

/// Says what is in a level's cells as SS13 atoms, and lists what no atom can say.
class AtomPrinter {
public:
    /// `level` must have a profile. Both arguments must outlive the printer.
    AtomPrinter(const Level& level, const DmmLayout& layout);

    /// The text between the parentheses of the cell's entry.
    std::string atomsAt(Cell cell);
    /// For the cells printed so far, and for the level as a whole.
    std::vector<Message> omitted() const;

private:
    struct Omission {
        Cell first;
        std::size_t count = 0;
    };

    void appendObject(std::string& atoms, const Object& object);
    void appendTurf(std::string& atoms, Cell cell, const Tile& tile);
    void appendArea(std::string& atoms, Cell cell);
    std::optional<Thing> asAtom(const Thing& thing, Cell cell);
    void omit(const char* pattern, const std::string& subject, Cell cell);

    const Level& level_;
    const DmmLayout& layout_;
    Roles roles_;
    std::map<std::pair<std::string, std::string>, Omission> omissions_;
};

}  // namespace simcore::dmm
