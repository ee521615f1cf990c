#pragma once

#include "simcore/level/cell_map.h"

namespace simcore {

/// How a `.dmm` file was laid out: all that is needed, beside its contents, to write it back byte for
/// byte. Text is kept only where it is not what the writer would produce anyway.
struct DmmLayout {
    struct Entry {
        std::string key;
        /// Of the atoms as the writer prints them.
        std::uint64_t hash = 0;
        /// With the blanks and comments before it.
        std::string text{};
        bool unused = false;
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    struct Block {
        /// Of its south-west cell, as in the file.
        Cell corner{};
        int width = 0;
        int height = 0;
        /// From the end of what came before to the start of the first row.
        std::string head{};
        /// What follows each row.
        Names rowEnds{};
        friend bool operator==(const Block&, const Block&) = default;
    };

    bool tgm = true;
    std::string newline = "\n";
    std::string header;
    std::vector<Entry> entries;
    std::vector<Block> blocks;
    std::string trailer = "\n";
    /// The key that each cell had.
    CellMap<std::string> keys;

    /// The file's coordinates of the south-west cell of the lowest deck.
    Cell origin() const {
        Cell lowest = blocks.empty() ? Cell{1, 1, 1} : blocks.front().corner;
        for (const Block& block : blocks) {
            lowest = {std::min(lowest.x, block.corner.x), std::min(lowest.y, block.corner.y),
                      std::min(lowest.z, block.corner.z)};
        }
        return lowest;
    }
};

}  // namespace simcore
