#include "simcore/formats/dmm_text.h"

namespace simcore::dmm {

std::optional<std::uint32_t> keyNumber(std::string_view key) {
    if (key.empty() || key.size() > longestKey) return std::nullopt;
    std::uint32_t number = 0;
    for (const char letter : key) {
        if (letter >= 'a' && letter <= 'z') {
            number = number * 52 + (letter - 'a');
        } else if (letter >= 'A' && letter <= 'Z') {
            number = number * 52 + (letter - 'A') + 26;
        } else {
            return std::nullopt;
        }
    }
    return number;
}

std::string keyText(std::uint32_t number, std::size_t length) {
    std::string key(length, 'a');
    for (auto letter = key.rbegin(); letter != key.rend(); ++letter, number /= 52) {
        const std::uint32_t digit = number % 52;
        *letter = static_cast<char>(digit < 26 ? 'a' + digit : 'A' + digit - 26);
    }
    return key;
}

std::uint32_t keyCount(std::size_t length) {
    return length == 0 ? 1 : 52 * keyCount(length - 1);
}

void appendAtom(std::string& atoms, const Thing& atom, const DmmLayout& layout) {
    if (!atoms.empty()) atoms += ',';
    if (layout.tgm) atoms += layout.newline;
    atoms += atom.type;
    if (atom.variables.empty()) return;
    const auto indent = [&] { atoms.append(layout.newline).push_back('\t'); };
    for (const Variable& variable : atom.variables) {
        const bool isFirst = &variable == &atom.variables.front();
        atoms += isFirst ? '{' : ';';
        if (layout.tgm) {
            indent();
        } else if (!isFirst) {
            atoms += ' ';
        }
        atoms.append(variable.name).append(" = ").append(variable.bytes);
    }
    if (layout.tgm) indent();
    atoms += '}';
}

void appendEntry(std::string& text, std::string_view key, std::string_view atoms, bool isFirst,
                 const DmmLayout& layout) {
    if (!isFirst) text += layout.newline;
    text.append("\"").append(key).append("\" = (").append(atoms).push_back(')');
}

std::string blockHead(const DmmLayout::Block& block, const DmmLayout::Block* previous,
                      const DmmLayout& layout) {
    const bool startsDeck = !previous || previous->corner.z != block.corner.z;
    return fmt::format("{0}{1}({2},{3},{4}) = {{\"{0}", layout.newline, startsDeck ? layout.newline : "",
                       block.corner.x, block.corner.y, block.corner.z);
}

Cell northWestOf(const DmmLayout::Block& block, Cell origin, int levelHeight) {
    const Cell corner = block.corner - origin;
    return {corner.x, levelHeight - corner.y - block.height, corner.z};
}

}  // namespace simcore::dmm
