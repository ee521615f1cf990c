#pragma once

#include <QPainter>

#include "editor/render/viewport.h"
#include "simcore/contacts/bodies.h"

namespace bulkhead {

// `view` is in the painter's own units.

/// From above.
void paintBodies(QPainter& painter, const Viewport& view, std::span<const Assembly* const> assemblies);
/// Each merged contact with its normal, and each attachment in the colour of its damage.
void paintContacts(QPainter& painter, const Viewport& view, const Bodies& bodies);
/// The object of the part at that point, which is in tiles.
std::optional<ObjectId> bodyAt(const Bodies& bodies, QPointF point, int deck);

}  // namespace bulkhead
