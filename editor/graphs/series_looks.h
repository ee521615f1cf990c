#pragma once

#include <QColor>

#include "editor/state/editor.h"

namespace bulkhead {

// What users see of a series, whose name is "PROBE.QUANTITY".

std::string ownerOf(const std::string& series);
/// That of its probe.
QColor seriesColour(const Level& level, const std::string& series);
QString seriesLabel(const std::string& series);
QString readingText(const std::string& series, double value);
/// Of the first series of a run, and of each other's.
Qt::PenStyle runStyle(std::size_t run);
/// Each plotted series of each run, with a row for each tick.
std::string plottedCsv(const History& history);

}  // namespace bulkhead
