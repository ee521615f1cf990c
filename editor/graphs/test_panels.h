#pragma once

#include <QWidget>

#include "editor/state/editor.h"

namespace bulkhead {

/// The plots, under their tools.
QWidget* makeGraphPanel(Editor& editor);
/// The probes and the station, with all that can be plotted of each.
QWidget* makeSeriesPanel(Editor& editor);
/// When each plotted series of each run crosses each threshold.
QWidget* makeThresholdsPanel(Editor& editor);
QWidget* makeEventsPanel(Editor& editor);
/// `commands` get buttons.
QWidget* makeScenarioPanel(Editor& editor, const QList<QAction*>& commands);

/// Adds a probe for each account of the ledger.
void graphLedger(Editor& editor);
/// Asks for an expectation that a series passes a threshold, with the time at which it now does filled in.
void askToExpect(Editor& editor, QWidget* window, const std::string& series, double threshold);
void askToExpectEvent(Editor& editor, QWidget* window, const Event& like);

}  // namespace bulkhead
