#include "simcore/level/changes.h"

namespace simcore {

Changes changesBetween(const Level& before, const Level& after) {
    Changes changes;
    const auto info = [](const Layer& layer) -> const LayerInfo& { return layer; };
    changes.structure = before.size != after.size || before.catalogue != after.catalogue ||
                        before.profile != after.profile ||
                        !std::ranges::equal(before.layers, after.layers, {}, info, info);
    changes.settings = before.settings != after.settings || before.origin != after.origin ||
                       before.deckNames != after.deckNames || before.fields != after.fields ||
                       before.variables != after.variables;

    const auto note = [&](Cell chunk, const CellMask& cells) { changes.cells.insert(chunk, cells); };
    for (std::size_t i = 0; i < std::min(before.layers.size(), after.layers.size()); ++i) {
        before.layers[i].tiles.compare(after.layers[i].tiles, note);
    }
    before.objects.compare(after.objects, note);
    before.areas.compare(after.areas, note);
    before.gas.compare(after.gas, note);
    before.traits.compare(after.traits, note);
    return changes;
}

}  // namespace simcore
