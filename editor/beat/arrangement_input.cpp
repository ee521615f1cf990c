#include <QScrollBar>

#include "editor/beat/arrangement.h"
#include "editor/beat/cue_looks.h"
#include "editor/state/score_selection.h"

namespace bulkhead {

namespace {

Region spanning(const Region& one, const Region& other) {
    const int first = std::min(one.track, other.track);
    return {first, std::max(one.track + one.tracks, other.track + other.tracks) - first,
            std::min(one.from, other.from), std::max(one.to, other.to)};
}

}  // namespace

Tick Arrangement::snap(Tick near) const {
    constexpr double leastWidth = 7;
    const double width =
        (map().secondsAt(near + editor_.grid()) - map().secondsAt(near)) * layout_.pixelsPerSecond;
    return width >= leastWidth ? editor_.grid() : map().lengthOf(map().barAt(near));
}

Region Arrangement::cellAt(int track, Tick tick) const {
    return {track, 1, map().gridBefore(tick, snap(tick)), map().gridAfter(tick, snap(tick))};
}

Region Arrangement::cellAt(QPoint point) const {
    const int row = std::min<int>(layout_.rowAt(point.y()), std::ssize(layout_.rows) - 1);
    return cellAt(row < 0 ? 0 : layout_.rows[row].track,
                  std::max<Tick>(map().tickAt(layout_.timeAt(point.x())), 0));
}

bool Arrangement::isOnFirstBeat(QPoint point) const {
    const QRect flag(qRound(layout_.xOf(editor_.score().offset)) - 3, ScoreLayout::top - 17, 76, 17);
    return point.x() >= ScoreLayout::headerWidth && flag.contains(point) && editor_.playback().soundtrack();
}

void Arrangement::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if ((event->modifiers() & Qt::ControlModifier) ||
        (event->position().y() < ScoreLayout::top && notches.x() == 0)) {
        zoomBy(std::pow(1.3, notches.y()), std::max<double>(event->position().x(), ScoreLayout::headerWidth));
    } else if (notches.x() != 0 || (event->modifiers() & Qt::ShiftModifier)) {
        scrollTo(layout_.start - 90 * (notches.x() + notches.y()) / layout_.pixelsPerSecond);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void Arrangement::selectTarget() {
    if (!currentTrack(editor_)) return;
    const std::optional<Object>& object = targetOf(editor_, editor_.region().track).object;
    editor_.select(object ? Selection{.objects = {{object->id, object->cell}}} : Selection());
}

void Arrangement::pressHeading(QPoint point) {
    const int row = layout_.rowAt(point.y());
    if (point.y() < ScoreLayout::top || row >= std::ssize(layout_.rows)) return;
    const ScoreLayout::Row pressed = layout_.rows[row];
    const std::string group = editor_.score().tracks[pressed.track]->group;
    if (const bool isMute = layout_.muteButton(row).contains(point);
        isMute || layout_.soloButton(row).contains(point)) {
        editor_.editScore(isMute ? tr("Mute") : tr("Solo"), [&](Score& score) {
            Names& groups = isMute ? score.mutedGroups : score.soloGroups;
            if (pressed.isGroup) setMember(groups, group, !std::ranges::contains(groups, group));
            if (!pressed.isGroup)
                score.tracks[pressed.track].edit().*(isMute ? &Track::isMuted : &Track::isSolo) ^= true;
        });
    } else if (pressed.isGroup) {
        if (layout_.folded.erase(group) == 0) layout_.folded.insert(group);
        layout_.arrange(editor_.score());
        scrollTo(layout_.start);
    } else {
        editor_.setRegion({pressed.track, 1, editor_.region().from, editor_.region().to});
        selectTarget();
    }
}

void Arrangement::pressLane(const QMouseEvent& event) {
    if (layout_.rows.empty()) return;
    const Region cell = cellAt(event.pos());
    const bool isInside =
        rectOf(editor_.region()).contains(event.pos()) && editor_.region().length() >= cell.length();
    if (event.modifiers() & Qt::ShiftModifier) {
        drag_ = Drag::Select;
        anchor_ = editor_.region();
        editor_.setRegion(spanning(anchor_, cell));
        return;
    }
    // Only what is selected already can be dragged away.
    drag_ = isInside && !std::ranges::all_of(excerptOf(editor_.score(), editor_.region()).cues, &Cues::empty)
                ? Drag::Move
                : Drag::Select;
    anchor_ = cell;
    editor_.setRegion(reached_ = drag_ == Drag::Move ? editor_.region() : cell);
    selectTarget();
}

void Arrangement::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->pos();
    if (event->button() != Qt::LeftButton) {
        cancelDrag();
    } else if (point.x() < ScoreLayout::headerWidth) {
        pressHeading(point);
    } else if (point.y() >= ScoreLayout::top) {
        pressLane(*event);
    } else {
        drag_ = event->modifiers() & Qt::ShiftModifier ? Drag::Loop : Drag::Scrub;
        if (isOnFirstBeat(point)) drag_ = Drag::FirstBeat;
        anchor_ = cellAt(point);
        grabbedAt_ = layout_.timeAt(point.x()) - editor_.score().offset;
        if (drag_ != Drag::FirstBeat) mouseMoveEvent(event);
    }
}

void Arrangement::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = event->pos();
    viewport()->setCursor(drag_ == Drag::FirstBeat || isOnFirstBeat(point) ? Qt::SizeHorCursor
                                                                           : Qt::ArrowCursor);
    if (!(event->buttons() & Qt::LeftButton)) cancelDrag();
    if (drag_ == Drag::None) return;
    if (const int past = point.x() - std::clamp(point.x(), ScoreLayout::headerWidth, viewport()->width());
        past != 0)
        scrollTo(layout_.start + past / 4.0 / layout_.pixelsPerSecond);
    const double time = std::max(layout_.timeAt(point.x()), 0.0);
    const Region cell = cellAt(point);
    Playback& playback = editor_.playback();
    if (drag_ == Drag::Scrub) {
        // A bar line holds the playhead for a few pixels.
        const Tick tick = map().tickAt(time);
        const double line = map().secondsAt(map().gridNearest(tick, map().lengthOf(map().barAt(tick))));
        playback.seek(std::abs(line - time) * layout_.pixelsPerSecond < 4 ? line : time);
    } else if (drag_ == Drag::Loop) {
        playback.setListening({std::pair(spanning(anchor_, cell).from, spanning(anchor_, cell).to),
                               playback.listening().hasMetronome});
    } else if (drag_ == Drag::FirstBeat) {
        editor_.document().reshape([&](Level& level) {
            level.score.edit().offset = std::clamp(std::round((time - grabbedAt_) * 1000) / 1000, 0.0, 1e4);
        });
    } else if (drag_ == Drag::Select) {
        editor_.setRegion(spanning(anchor_, cell));
    } else {
        const Region& held = editor_.region();
        reached_.track = std::clamp<int>(held.track + cell.track - anchor_.track, 0,
                                         std::ssize(editor_.score().tracks) - held.tracks);
        reached_.from = std::max<Tick>(held.from + cell.from - anchor_.from, 0);
        reached_.to = reached_.from + held.length();
        viewport()->update();
    }
}

void Arrangement::mouseReleaseEvent(QMouseEvent* event) {
    const Drag drag = std::exchange(drag_, Drag::None);
    if (drag == Drag::FirstBeat) editor_.document().finish(tr("Move the first beat"));
    if (drag == Drag::Move && reached_ == editor_.region()) {
        editor_.setRegion(anchor_);
    } else if (drag == Drag::Move) {
        moveCues(editor_, reached_.track, reached_.from,
                 event->modifiers() & Qt::ControlModifier ? Moving::Copies : Moving::Replaces);
    }
    viewport()->update();
}

void Arrangement::cancelDrag() {
    if (std::exchange(drag_, Drag::None) == Drag::FirstBeat) editor_.document().cancel();
    viewport()->update();
}

void Arrangement::mouseDoubleClickEvent(QMouseEvent* event) {
    const int row = layout_.rowAt(event->pos().y());
    const bool isOnTrack =
        event->pos().y() >= ScoreLayout::top && row < std::ssize(layout_.rows) && !layout_.rows[row].isGroup;
    if (isOnTrack && event->pos().x() >= ScoreLayout::headerWidth) {
        editor_.setRegion(selectedBars(editor_));
        emit editor_.measureWanted({});
    } else if (isOnTrack && event->pos().x() < layout_.muteButton(row).left()) {
        emit trackOpened();
    } else {
        mousePressEvent(event);
    }
}

void Arrangement::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    const bool isHeading = !byKey && event->pos().x() < ScoreLayout::headerWidth;
    const bool isRuler = !byKey && !isHeading && event->pos().y() < ScoreLayout::top;
    const Region now = editor_.region();
    const Region cell = cellAt(event->pos());
    if (!byKey && !rectOf(now).contains(event->pos()))
        editor_.setRegion(isHeading ? Region{cell.track, 1, now.from, now.to}
                                    : Region{isRuler ? now.track : cell.track, 1, cell.from, cell.to});
    const char* part = isRuler ? "time" : "actions";
    emit menuWanted(isHeading ? "track" : part, event->globalPos());
}

void Arrangement::moveCursor(int key, Qt::KeyboardModifiers modifiers) {
    const Region now = editor_.region();
    const int down = (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
    const auto beside = [&](const Region& region) {
        if (key == Qt::Key_Left) return cellAt(region.track, std::max<Tick>(region.from - 1, 0));
        if (key == Qt::Key_Right)
            return cellAt(region.track, map().gridAfter(region.from, snap(region.from)));
        return Region{std::clamp<int>(region.track + down, 0, std::ssize(editor_.score().tracks) - 1), 1,
                      region.from, region.to};
    };
    if (modifiers & Qt::AltModifier) {
        moveCues(editor_, now.track + down,
                 now.from + (key == Qt::Key_Left ? -snap(now.from) : 0) +
                     (key == Qt::Key_Right ? snap(now.from) : 0),
                 Moving::Swaps);
    } else if (modifiers & Qt::ShiftModifier) {
        if (spanning(anchor_, reached_) != now) {
            anchor_ = {now.track, 1, now.from, std::min(now.to, cellAt(0, now.from).to)};
            reached_ = cellAt(now.track + now.tracks - 1, now.to - 1);
        }
        reached_ = beside(reached_);
        editor_.setRegion(spanning(anchor_, reached_));
        reveal(reached_);
    } else {
        editor_.setRegion(beside(now));
        if (down != 0) selectTarget();
    }
}

void Arrangement::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        cancelDrag();
        editor_.pickAt(std::nullopt);
    } else if (drag_ != Drag::None) {
        return;
    } else if (key == Qt::Key_Space) {
        editor_.playback().toggle();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        editor_.setRegion(
            cellAt(editor_.region().track,
                   key == Qt::Key_Home ? 0 : map().startOf(std::max(editor_.score().bars() - 1, 0))));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || isTyping(*event)) {
        emit editor_.measureWanted(isTyping(*event) ? event->text() : QString());
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && currentTrack(editor_)) {
        moveCursor(key, event->modifiers());
    } else {
        event->ignore();
    }
}

}  // namespace bulkhead
