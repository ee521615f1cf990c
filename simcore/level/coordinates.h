#pragma once

#include "simcore/level/level.h"

namespace simcore {

enum class Format : std::uint8_t { Native, Dmm, Tmx, Tmj };

/// Turns cells into the numbers that a level's own format uses, and back.
class Coordinates {
public:
    Coordinates(const Level& level, Format format) : size_(level.size), origin_(level.origin) {
        if (format == Format::Dmm) {
            origin_ = level.dmm ? level.dmm->origin() : Cell{1, 1, 1};
            northward_ = true;
        }
    }

    Cell shown(Cell cell) const { return flipped(cell) + origin_; }
    /// The reverse of `shown`. The cell may lie outside the level.
    Cell internal(Cell at) const { return flipped(at - origin_); }

    /// As "x, y, deck".
    std::string text(Cell cell) const { return commas(shown(cell)); }

    /// The cell that users call `at`, or why there is none.
    std::expected<Cell, Message> locate(Cell at) const {
        if (size_.contains(internal(at))) return internal(at);
        const Cell last = origin_ + Cell{size_.width - 1, size_.height - 1, size_.decks - 1};
        return std::unexpected(Message("[{0}] is outside the level, which runs from [{1}] to [{2}].",
                                       commas(at), commas(origin_), commas(last)));
    }

    /// Readers refuse numbers past this, so that sums of coordinates cannot overflow.
    static constexpr int largest = 1'000'000;

private:
    static std::string commas(Cell at) { return fmt::format("{}, {}, {}", at.x, at.y, at.z); }
    Cell flipped(Cell cell) const {
        return {cell.x, northward_ ? size_.height - 1 - cell.y : cell.y, cell.z};
    }

    Extent size_;
    Cell origin_;
    bool northward_ = false;
};

}  // namespace simcore
