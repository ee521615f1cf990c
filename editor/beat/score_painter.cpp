#include "editor/beat/score_painter.h"

#include "editor/beat/cue_looks.h"
#include "editor/inspectors/field_editor.h"
#include "editor/state/score_selection.h"

namespace bulkhead {

namespace {

using Layout = ScoreLayout;

}  // namespace

void ScorePainter::drawElided(QPainter& painter, const QRect& rect, const QString& text,
                              const QColor& colour) {
    painter.setPen(colour);
    labels_.draw(painter, rect, text);
}

int ScorePainter::usesOf(const Measure& measure) {
    if (uses_.empty()) {
        for (const Cow<Track>& track : editor_.score().tracks) {
            for (const Cow<Measure>& each : track->measures) ++uses_[&*each];
        }
    }
    return uses_[&measure];
}

bool ScorePainter::isBroken(int track, int bar) {
    const Track& own = *editor_.score().tracks[track];
    const Cow<Measure>& measure = own.at(bar);
    return !editor_.repertoire().canPlay(own.target, measure) ||
           (!measure->cues.empty() &&
            measure->cues.back().tick >= editor_.playback().tempoMap().lengthOf(bar));
}

int ScorePainter::xOf(Tick tick) const {
    return qRound(layout_.xOf(editor_.playback().tempoMap().secondsAt(tick)));
}

void ScorePainter::findColumns() {
    const TempoMap& map = editor_.playback().tempoMap();
    columns_.clear();
    for (int bar = map.barAt(map.tickAt(layout_.start));
         bar < maxBars && xOf(map.startOf(bar)) < size_.width();) {
        const int left = xOf(map.startOf(bar));
        const int next = std::max(bar + 1, map.barAt(map.tickAt(layout_.timeAt(left + 3))));
        columns_.push_back({bar, left, xOf(map.startOf(next))});
        bar = next;
    }
}

void ScorePainter::paint(QImage& image, const QPalette& palette, const QFont& font) {
    palette_ = palette;
    size_ = image.deviceIndependentSize().toSize();
    findColumns();
    QPainter painter(&image);
    QFont small = font;
    small.setPixelSize(11);
    painter.setFont(small);
    painter.fillRect(QRect({}, size_), palette.base());
    const std::vector<bool> playing = editor_.score().playingTracks();
    const int firstRow = layout_.rowAt(Layout::top);
    const int endRow = std::min<int>(layout_.rowAt(size_.height()) + 1, std::ssize(layout_.rows));
    paintLines(painter);
    for (int row = firstRow; row < endRow; ++row) paintLane(painter, row, playing[layout_.rows[row].track]);
    paintWaveform(painter);
    paintRuler(painter);

    painter.setFont(font);
    painter.fillRect(0, 0, Layout::headerWidth, size_.height(), palette.window());
    for (int row = firstRow; row < endRow; ++row)
        paintHeading(painter, row, playing[layout_.rows[row].track]);
    painter.fillRect(0, 0, Layout::headerWidth, Layout::top, palette.window());
    const std::string& soundtrack = editor_.score().soundtrack;
    const bool isMissing = !editor_.playback().soundtrackProblem().isEmpty();
    drawElided(painter, {10, Layout::rulerHeight, Layout::headerWidth - 16, Layout::waveHeight},
               soundtrack.empty() ? QObject::tr("No soundtrack") : clipLabel(soundtrack),
               isMissing ? problemColour(palette) : palette.placeholderText().color());
    painter.fillRect(Layout::headerWidth - 1, 0, 1, size_.height(), palette.button());
    painter.fillRect(0, Layout::top - 1, size_.width(), 1, palette.button());
}

void ScorePainter::paintLines(QPainter& painter) {
    const TempoMap& map = editor_.playback().tempoMap();
    const auto shade = [&](double share) {
        return mixed(palette_.base().color(), palette_.text().color(), share);
    };
    for (const Column& column : columns_) {
        const Tick start = map.startOf(column.bar);
        const Tick length = map.lengthOf(column.bar);
        const int width = column.right - column.left;
        for (const auto& [step, share] : {std::pair{editor_.grid(), 0.04},
                                          {map.meterOf(column.bar).beatLength(), 0.08},
                                          {length, 0.17}}) {
            if (width * step / length < 7) continue;
            for (Tick tick = 0; tick < length; tick += step)
                painter.fillRect(xOf(start + tick), Layout::top, 1, size_.height(), shade(share));
        }
    }
}

void ScorePainter::paintLane(QPainter& painter, int row, bool isPlaying) {
    const int y = layout_.yOf(row);
    const int index = layout_.rows[row].track;
    if (layout_.rows[row].isGroup) {
        painter.fillRect(0, y, size_.width(), Layout::rowHeight, palette_.window());
        return;
    }
    const Track& track = *editor_.score().tracks[index];
    const QColor base = palette_.base().color();
    painter.fillRect(0, y + Layout::rowHeight - 1, size_.width(), 1, palette_.window());
    for (const Column& column : columns_) {
        const Cow<Measure>& measure = track.at(column.bar);
        if (!measure) continue;
        const QRect block(column.left + 1, y + 1, std::max(column.right - column.left - 1, 1),
                          Layout::rowHeight - 3);
        const bool hasProblem = isBroken(index, column.bar);
        const QColor own = measure->cues.empty() || !isPlaying
                               ? palette_.placeholderText().color()
                               : actionColour(*editor_.level().catalogue, measure->cues.front().action);
        painter.fillRect(block, hasProblem ? mixed(base, problemColour(palette_), 0.4)
                                           : mixed(base, own, isPlaying ? 0.2 : 0.1));
        const bool hasName = block.width() > 44;
        paintCues(painter, *measure, column, block.adjusted(0, hasName ? 13 : 4, 0, hasName ? -1 : -4),
                  isPlaying);
        if (!hasName) continue;
        QString name = toQt(measure->name);
        if (const int uses = usesOf(*measure); uses > 1) name += QString("  ×%1").arg(uses);
        const int left = std::max(block.left(), Layout::headerWidth) + 3;
        drawElided(painter, {left, y, block.right() - left, 14}, hasProblem ? "! " + name : name,
                   mixed(base, palette_.text().color(), isPlaying ? 0.85 : 0.4));
    }
}

void ScorePainter::paintCues(QPainter& painter, const Measure& measure, const Column& column,
                             const QRect& strip, bool isPlaying) {
    const TempoMap& map = editor_.playback().tempoMap();
    const Tick start = map.startOf(column.bar);
    const Tick length = map.lengthOf(column.bar);
    const int width = std::clamp(static_cast<int>(strip.width() * ticksPerSlot / length) - 1, 1, 8);
    // Marks of one action that touch are drawn as one.
    QRect run;
    const std::string* action = nullptr;
    const auto flush = [&] {
        if (action && !action->empty())
            painter.fillRect(run, isPlaying ? actionColour(*editor_.level().catalogue, *action)
                                            : palette_.placeholderText().color());
    };
    for (const Cue& cue : measure.cues) {
        if (cue.tick >= length) break;
        const int x = std::min(xOf(start + cue.tick) + 1, strip.right());
        if (action && x <= run.right() + 1 && (x <= run.right() || *action == cue.action)) {
            run.setRight(std::max(run.right(), x + width - 1));
            continue;
        }
        flush();
        run = {x, strip.top(), width, strip.height()};
        action = &cue.action;
    }
    flush();
}

void ScorePainter::paintHeading(QPainter& painter, int row, bool isPlaying) {
    const Score& score = editor_.score();
    const auto [index, isGroup] = layout_.rows[row];
    const Track& track = *score.tracks[index];
    const QRect rect(0, layout_.yOf(row), Layout::headerWidth, Layout::rowHeight);
    const QColor dim = palette_.placeholderText().color();
    QColor ink = isPlaying && !isGroup ? palette_.text().color() : dim;
    if (!isGroup && targetOf(editor_, index).isGone) ink = problemColour(palette_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isGroup) {
        const QPolygonF open{{-4, -2}, {4, -2}, {0, 3}};
        painter.setPen(Qt::NoPen);
        painter.setBrush(dim);
        painter.drawPolygon(QTransform::fromTranslate(12, rect.center().y() + 1)
                                .rotate(layout_.folded.contains(track.group) ? -90 : 0)
                                .map(open));
    }
    drawElided(painter, rect.adjusted(track.group.empty() ? 10 : 22, 0, -48, 0),
               toQt(isGroup ? track.group : track.name), ink);
    const auto drawSwitch = [&](const QRect& button, const QString& letter, bool isOn, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(isOn ? colour : palette_.button().color());
        painter.drawRoundedRect(button, 3, 3);
        painter.setPen(isOn ? QColor(0x171b23) : dim);
        labels_.draw(painter, button, letter, Qt::AlignHCenter);
    };
    drawSwitch(layout_.muteButton(row), QObject::tr("M"),
               isGroup ? std::ranges::contains(score.mutedGroups, track.group) : track.isMuted, 0xf0954a);
    drawSwitch(layout_.soloButton(row), QObject::tr("S"),
               isGroup ? std::ranges::contains(score.soloGroups, track.group) : track.isSolo, 0xe8d24a);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void ScorePainter::paintWaveform(QPainter& painter) {
    const QRect lane(Layout::headerWidth, Layout::rulerHeight, size_.width() - Layout::headerWidth,
                     Layout::waveHeight);
    const QColor base = palette_.base().color();
    painter.fillRect(lane, base);
    const std::shared_ptr<const Soundtrack> soundtrack = editor_.playback().soundtrack();
    if (!soundtrack) {
        const QString& problem = editor_.playback().soundtrackProblem();
        const QString note =
            editor_.score().soundtrack.empty()
                ? QObject::tr("Drop a song or a MIDI file on the window, or use the Music button.")
                : QObject::tr("Loading…");
        drawElided(painter, lane.adjusted(16, 0, -8, 0), problem.isEmpty() ? note : problem,
                   problem.isEmpty() ? palette_.placeholderText().color() : problemColour(palette_));
        return;
    }
    const QColor outer = mixed(base, palette_.link().color(), 0.4);
    const QColor inner = mixed(base, palette_.link().color(), 0.85);
    for (int x = lane.left(); x <= lane.right(); ++x) {
        const Waveform::Level level = soundtrack->waveform.between(layout_.timeAt(x), layout_.timeAt(x + 1));
        for (const auto& [size, colour] : {std::pair{level.peak, outer}, {level.mean, inner}}) {
            const int half = qRound(size * (Layout::waveHeight / 2.0 - 2));
            if (level.peak > 0) painter.fillRect(x, lane.center().y() - half, 1, 2 * half + 1, colour);
        }
    }
}

void ScorePainter::paintRuler(QPainter& painter) {
    painter.fillRect(0, 0, size_.width(), Layout::rulerHeight, palette_.window());
    if (columns_.empty()) return;
    const double barWidth =
        std::max(1e-3, static_cast<double>(columns_.back().right - columns_.front().left) /
                           (columns_.back().bar - columns_.front().bar + 1));
    const int stride = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(44 / barWidth))));
    const TempoMap& map = editor_.playback().tempoMap();
    painter.setPen(palette_.text().color());
    int free = std::numeric_limits<int>::min();
    for (int bar = columns_.front().bar / stride * stride; bar <= columns_.back().bar; bar += stride) {
        const int x = xOf(map.startOf(bar));
        if (x < free) continue;
        painter.fillRect(x, 5, 1, Layout::rulerHeight - 5, palette_.placeholderText());
        painter.drawText(x + 4, Layout::rulerHeight - 6, QString::number(bar + 1));
        free = x + 30;
    }
    paintChanges(painter);
}

/// Markers stand at the top of the waveform, and changes of tempo and meter at its foot.
void ScorePainter::paintChanges(QPainter& painter) {
    const Score& score = editor_.score();
    int free = 0;
    const auto flag = [&](Tick tick, int y, const QColor& colour, const auto& textOf) {
        const int x = xOf(tick);
        if (x < free || x > size_.width()) return;
        const QString text = painter.fontMetrics().elidedText(textOf(), Qt::ElideRight, 160);
        const QRect rect(x, y, painter.fontMetrics().horizontalAdvance(text) + 8, 14);
        painter.fillRect(rect, mixed(palette_.base().color(), colour, 0.35));
        painter.fillRect(x, y, 2, 14, colour);
        drawElided(painter, rect.adjusted(5, 0, 2, 0), text, palette_.text().color());
        free = rect.right();
    };
    for (const Marker& marker : score.markers)
        flag(marker.tick, Layout::rulerHeight, 0xe8d24a, [&] { return toQt(marker.name); });
    const TempoMap& map = editor_.playback().tempoMap();
    std::map<Tick, QString> changes;
    for (const Meter& meter : score.meters)
        changes[map.startOf(meter.bar)] = QString("%1/%2 ").arg(meter.beats).arg(meter.unit);
    for (const Tempo& tempo : score.tempos) changes[tempo.tick] += QString::number(tempo.bpm, 'g', 5);
    changes.erase(0);
    if (editor_.playback().soundtrack()) changes[0] = QObject::tr("↔ First beat");
    free = 0;
    for (const auto& change : changes)
        flag(change.first, Layout::top - 15, 0x2fbf8f, [&] { return change.second; });
}

}  // namespace bulkhead
