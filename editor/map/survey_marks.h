#pragma once

#include <QPainter>

#include "editor/state/eye.h"

namespace bulkhead {

// What is drawn over the map of cameras, the eye and findings.

/// What the selected cameras see.
void markCameraViews(QPainter& painter, const Viewport& view, Editor& editor);
/// A viewfinder's corners round each mob that a camera sees.
void markMobsOnCamera(QPainter& painter, const Viewport& view, const Survey& survey);
void markFindings(QPainter& painter, const Viewport& view, const Findings& findings);
/// Static wherever the network shows nothing, and the eye itself.
void markEyeView(QPainter& painter, const Viewport& view, const Eye& eye, Extent level);
void markChunks(QPainter& painter, const Viewport& view, const CameraNetwork& network);

QIcon severityIcon(Severity severity);

}  // namespace bulkhead
