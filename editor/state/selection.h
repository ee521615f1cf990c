#pragma once

#include "editor/document/text.h"
#include "simcore/level/things.h"

namespace bulkhead {

struct Selection {
    /// The tile that was clicked, which the inspector describes.
    std::optional<Cell> focus{};
    std::vector<ObjectRef> objects{};
    /// On the current deck. Each stands for all that is on it, and drawing stays within them. There are
    /// tiles or objects, never both.
    CellSet tiles{};

    bool empty() const { return objects.empty() && tiles.empty(); }
    /// Whether the inspector has a tile or objects to show.
    bool isInspected() const { return focus || !objects.empty(); }

    friend bool operator==(const Selection&, const Selection&) = default;
};

}  // namespace bulkhead
