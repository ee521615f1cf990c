#pragma once

#include <QIcon>

#include "editor/render/sprite.h"

namespace bulkhead {

/// A file of resources/icons, in the current palette's text colour, and sharp at any size.
QIcon lineIcon(const QString& name);
enum class Backdrop : std::uint8_t { Floor, None };
QIcon spriteIcon(const Sprite& sprite, Backdrop backdrop = Backdrop::Floor);
QIcon swatchIcon(const QColor& colour);

}  // namespace bulkhead
