#pragma once

#include <QPainter>

#include "editor/state/eye.h"

namespace bulkhead {

// What is drawn over the map of cameras, the eye and findings.

/// What the selected cameras see.
void markCameraViews(QPainter& painter, const Viewport& view, Editor& editor);
void markFindings(QPainter& painter, const Viewport& view, const Findings& findings);
/// Static wherever the network shows nothing, and the eye itself.
void markEyeView(QPainter& painter, const Viewport& view, const Eye& eye, Extent level);
void markChunks(QPainter& painter, const Viewport& view, const CameraNetwork& network);

/// A viewfinder's corners round each mob that a camera sees.
class MobMarks {
public:
    void paint(QPainter& painter, const Viewport& view, const std::shared_ptr<const Survey>& survey);

private:
    std::weak_ptr<const Survey> survey_;
    std::vector<ObjectRef> seen_;
};

QIcon severityIcon(Severity severity);

}  // namespace bulkhead
