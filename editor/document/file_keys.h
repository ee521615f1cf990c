#pragma once

#include "editor/document/text.h"
#include "simcore/level/level.h"

namespace bulkhead {

/// What a foreign file calls a level's tiles and objects. A save that uses those of the last one changes no
/// more lines than it must, whatever has been undone since.
struct FileKeys {
    std::shared_ptr<const DmmLayout> dmm;
    Cow<TiledIds> tiledIds;

    static FileKeys of(const Level& level) { return {level.dmm, level.tiledIds}; }
};

}  // namespace bulkhead
