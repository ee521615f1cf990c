#pragma once

#include <QPainter>

#include "editor/beat/score_layout.h"
#include "editor/state/editor.h"
#include "editor/widgets/label_cache.h"

namespace bulkhead {

/// Draws what stands still in the arrangement: ruler, waveform, headings and measures.
class ScorePainter {
public:
    ScorePainter(Editor& editor, const ScoreLayout& layout) : editor_(editor), layout_(layout) {}

    /// Call when the level has changed.
    void forget() { uses_.clear(); }
    void paint(QImage& image, const QPalette& palette, const QFont& font);
    int usesOf(const Measure& measure);

private:
    /// A bar that starts on a pixel of its own.
    struct Column {
        int bar = 0;
        int left = 0;
        int right = 0;
    };

    void drawElided(QPainter& painter, const QRect& rect, const QString& text, const QColor& colour);
    int xOf(Tick tick) const;
    void findColumns();
    void paintRuler(QPainter& painter);
    void paintChanges(QPainter& painter);
    void paintWaveform(QPainter& painter);
    void paintLines(QPainter& painter);
    void paintLane(QPainter& painter, int row, bool isPlaying);
    void paintCues(QPainter& painter, const Measure& measure, const Column& column, const QRect& strip,
                   bool isPlaying);
    void paintHeading(QPainter& painter, int row, bool isPlaying);
    bool isBroken(int track, int bar);

    Editor& editor_;
    const ScoreLayout& layout_;
    QPalette palette_;
    QSize size_;
    LabelCache labels_;
    std::vector<Column> columns_;
    std::unordered_map<const Measure*, int> uses_;
};

}  // namespace bulkhead
