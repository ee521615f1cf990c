#pragma once

#include "editor/document/text.h"
#include "simcore/base/cell_set.h"

namespace bulkhead {

struct ObjectRef {
    ObjectId id = ObjectId::None;
    Cell cell;
    friend auto operator<=>(const ObjectRef&, const ObjectRef&) = default;
};

struct Selection {
    /// The tile that was clicked, which the inspector describes.
    std::optional<Cell> focus{};
    std::vector<ObjectRef> objects{};

    friend bool operator==(const Selection&, const Selection&) = default;
};

}  // namespace bulkhead
