#pragma once

#include <QColor>
#include <QKeyEvent>
#include <QPalette>

#include "editor/state/editor.h"

namespace bulkhead {

// What the two views of the score have in common.

/// That of a game action which has been given one. Otherwise it follows from the name.
QColor actionColour(const Catalogue& catalogue, const std::string& action);
QColor problemColour(const QPalette& palette);
QColor mixed(const QColor& from, const QColor& to, double share);

/// A key that would start an action's name or a value, and so must not reach the map's tools.
bool isTyping(const QKeyEvent& event);

}  // namespace bulkhead
