#pragma once

#include <QRect>
#include <set>

#include "editor/document/text.h"
#include "simcore/score/score_edits.h"

namespace bulkhead {

/// Where things lie in the arrangement. Time runs evenly across it, so bars are as wide as they are long.
struct ScoreLayout {
    static constexpr int headerWidth = 176;
    static constexpr int rulerHeight = 22;
    static constexpr int waveHeight = 42;
    static constexpr int top = rulerHeight + waveHeight;
    static constexpr int rowHeight = 24;

    /// A track, or the heading of the group whose first track that is.
    struct Row {
        int track = 0;
        bool isGroup = false;
    };

    /// The time at the left edge of the lanes.
    double start = 0;
    double pixelsPerSecond = 48;
    int scroll = 0;
    std::vector<Row> rows;
    std::set<std::string> folded;

    double xOf(double time) const {
        return std::clamp(headerWidth + (time - start) * pixelsPerSecond, -1e6, 1e6);
    }
    double timeAt(double x) const { return start + (x - headerWidth) / pixelsPerSecond; }
    int yOf(int row) const { return top + row * rowHeight - scroll; }
    /// May be past the last.
    int rowAt(int y) const { return std::max(y - top + scroll, 0) / rowHeight; }
    /// Of a track, or of its group's heading if that is folded.
    int rowOf(int track) const {
        return std::max(
            0, static_cast<int>(std::ranges::upper_bound(rows, track, {}, &Row::track) - rows.begin()) - 1);
    }
    QRect muteButton(int row) const { return {headerWidth - 44, yOf(row) + 3, 18, rowHeight - 6}; }
    QRect soloButton(int row) const { return muteButton(row).translated(20, 0); }

    void arrange(const Score& score) {
        rows.clear();
        for (int track = 0; track < std::ssize(score.tracks); ++track) {
            const std::string& group = score.tracks[track]->group;
            if (!group.empty() && (track == 0 || score.tracks[track - 1]->group != group))
                rows.push_back({track, true});
            if (group.empty() || !folded.contains(group)) rows.push_back({track, false});
        }
    }
};

}  // namespace bulkhead
