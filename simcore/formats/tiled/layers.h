#pragma once

#include "simcore/formats/tiled/xml.h"
#include "simcore/level/level.h"

namespace simcore::tiled {

// Tiled has no decks. The lowest is the map itself. Each other is a group with the property `bulkhead.deck`,
// whose layers name theirs on the lowest with `bulkhead.layer`.
inline constexpr const char* deckProperty = "bulkhead.deck";
inline constexpr const char* layerProperty = "bulkhead.layer";

/// Marks a layer that was added because a level needs one of its kind. It is written only if it is used.
inline constexpr const char* spareVariable = "tiled:spare";

/// By `LayerKind`.
inline constexpr std::array layerElements{"layer", "objectgroup", "group", "imagelayer"};

/// The variable that holds a layer's element on a deck, without its tiles, objects or layers.
inline std::string shellVariable(int z) {
    return z == 0 ? "xml:layer" : fmt::format("xml:deck {}", z + 1);
}
/// That element, as the last child of `parent`; or else a blank one.
Element appendShell(Element parent, const LayerInfo& layer, int z);

}  // namespace simcore::tiled
