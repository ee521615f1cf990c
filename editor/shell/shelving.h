#pragma once

#include <QWidget>

#include "editor/document/shelf.h"
#include "editor/document/storage.h"

namespace bulkhead {

/// Asks for a name, keeps the level under it, and returns it. Empty if nothing was kept.
QString askToShelve(QWidget* window, const Shelf& shelf, const QString& title, const Level& level);

}  // namespace bulkhead
