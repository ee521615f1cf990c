#pragma once

#include <QIcon>

#include "editor/render/sprite.h"

namespace bulkhead {

/// A file of resources/icons, in the current palette's text colour, and sharp at any size.
QIcon lineIcon(const QString& name);
QIcon spriteIcon(const Sprite& sprite);
QIcon swatchIcon(const QColor& colour);

}  // namespace bulkhead
