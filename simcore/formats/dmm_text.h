#pragma once

#include <span>

#include "simcore/level/level.h"

// What the reader and the writer of .dmm must agree on: keys, and the usual text of each piece.
namespace simcore::dmm {

inline constexpr std::string_view tgmHeader =
    "//MAP CONVERTED BY dmm2tgm.py THIS HEADER COMMENT PREVENTS RECONVERSION, DO NOT REMOVE";
/// The game reads keys below this.
inline constexpr std::uint32_t keyLimit = 65530;
inline constexpr std::size_t longestKey = 3;

/// Base 52. Nothing for text that is no key.
std::optional<std::uint32_t> keyNumber(std::string_view key);
std::string keyText(std::uint32_t number, std::size_t length);
/// How many keys have this length.
std::uint32_t keyCount(std::size_t length);

/// Adds an atom to `atoms`, the text between an entry's parentheses.
void appendAtom(std::string& atoms, const Thing& atom, const DmmLayout& layout);
void appendEntry(std::string& text, std::string_view key, std::string_view atoms, bool isFirst,
                 const DmmLayout& layout);
/// `previous` is null for the first block.
std::string blockHead(const DmmLayout::Block& block, const DmmLayout::Block* previous,
                      const DmmLayout& layout);

/// The level's cell for the first key of a block's first row.
Cell northWestOf(const DmmLayout::Block& block, Cell origin, int levelHeight);

}  // namespace simcore::dmm
