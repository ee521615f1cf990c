#pragma once

#include "editor/document/paint.h"
#include "editor/playback/playback.h"
#include "editor/playback/scenario_draft.h"
#include "editor/playback/surveying.h"
#include "editor/render/overlay.h"
#include "editor/render/viewport.h"
#include "editor/state/floating.h"
#include "editor/state/selection.h"
#include "simcore/level/repertoire.h"
#include "simcore/score/score_edits.h"

namespace bulkhead {

/// A document, with all else that belongs to its tab.
struct OpenLevel {
    OpenLevel(LevelFile file, const QString& path)
        : document(std::move(file), path), playback(document), surveying(document, playback) {}

    Document document;
    Playback playback;
    Surveying surveying;
    History history{document, playback};
    ScenarioDraft scenario{document, playback, history};
    Selection selection;
    Floating floating;
    Viewport viewport;
    Focus focus{.showsDeckBelow = true};
    /// Until the user moves it, the view keeps the whole level in sight.
    bool fitsView = true;
    /// The cell in the middle of the view.
    Cell middle;
    /// What is selected in the score.
    Region region;
    /// It catches up with the level when it is next needed.
    Repertoire repertoire;
    bool isRepertoireStale = true;
};

/// What every panel works on. It has no widgets. Its signals are those of the current level, so a
/// panel connects once. There is always at least one level.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Library library, LevelFile first);

    const Library& library() const { return library_; }

    int count() const { return static_cast<int>(levels_.size()); }
    int currentIndex() const { return current_; }
    OpenLevel& at(int index) { return *levels_.at(index); }
    OpenLevel& current() { return at(current_); }
    Document& document() { return current().document; }
    Playback& playback() { return current().playback; }
    Surveying& surveying() { return current().surveying; }
    History& history() { return current().history; }
    ScenarioDraft& scenario() { return current().scenario; }
    const Level& level() { return document().level(); }

    void add(LevelFile file, const QString& path);
    void switchTo(int index);
    /// Discards it. Not for the last one.
    void close(int index);

    const Selection& selection() { return current().selection; }
    /// Leaves out what is not in the level, and objects that are hidden or locked.
    void select(Selection selection);
    int deck() { return current().viewport.deck; }
    void setDeck(int deck);
    /// Brings a cell into view, and inspects it.
    void goTo(Cell cell, std::vector<ObjectRef> objects = {});

    /// Takes the playhead to a time, and the view to a tile.
    void goTo(double time, std::optional<Cell> cell);
    /// With a colour that is little used, and a number after its name if that is taken. One that is there
    /// already is removed.
    void toggleProbe(Probe probe);

    const Focus& focus() { return current().focus; }
    void setFocus(const Focus& focus);
    void hideType(const std::string& type, bool isHidden);
    Reach reach() { return {level(), document().roles(), focus()}; }

    /// The next click on the map goes to `pickAt`, which hands its tile to `receive`.
    void askForTile(const QString& label, std::function<void(Cell)> receive);
    /// The same for the device on that tile. One that is selected is passed over.
    void askForDevice(const QString& label, std::function<void(ObjectId)> receive);
    bool isPicking() const { return picker_ != nullptr; }
    /// Nothing cancels.
    void pickAt(std::optional<Cell> cell);

    const Score& score() { return *level().score; }
    Repertoire& repertoire();
    /// One undo step.
    void editScore(const QString& label, const std::function<void(Score&)>& change);
    /// It keeps to the tracks that there are.
    const Region& region() { return current().region; }
    void setRegion(Region region);
    /// What positions in the score snap to.
    Tick grid() const { return grid_; }
    void setGrid(Tick grid);
    /// Whether a view of the score was used after the map was, so that the Edit menu works on the score.
    bool isComposing() const { return isComposing_; }
    void setComposing(bool isComposing);
    Excerpt copiedCues;

    const Paint& paint() const { return paint_; }
    /// Traits, areas and gas cannot be seen without their overlays, so those come and go with the paint.
    void setPaint(const Paint& paint);
    /// Also takes up a tool that suits it, and makes way for its fields in the inspector.
    void choosePaint(const Paint& paint);
    /// Whether a stamp is painted as random picks from its cells.
    bool isRandom() const { return isRandom_; }
    void setRandom(bool isRandom);
    /// Whether the tool in hand puts the paint down, so that turning goes to that and not to the selection.
    bool isPainting = false;
    const OverlayChoice& overlay() const { return overlay_; }
    void setOverlay(OverlayChoice overlay);

signals:
    /// A level was opened or closed, or its title or modified mark changed.
    void levelsChanged();
    /// Whatever has been typed into a field and not yet confirmed must go into the level now.
    void typingEnds();
    /// Another level is current. `levelChanged` to `probesChanged` follow.
    void switched();
    void levelChanged(const simcore::Changes& changes);
    void selectionChanged();
    void deckChanged();
    void playStateChanged();
    void frameChanged();
    void timeChanged();
    void soundtrackChanged();
    /// Or the grid, or whether it is composing.
    void regionChanged();
    /// The measure grid should take the keyboard, and then this text as if typed.
    void measureWanted(const QString& typed);
    /// The probes, the plots or the runs.
    void probesChanged();
    void curvesChanged();
    void eventsChanged();
    void scenarioChanged();
    void surveyChanged();
    void ambienceHeard(const simcore::Event& event);
    void paintChanged();
    void paintChosen();
    void stampsChanged();
    void auditionWanted(const QString& clip);
    void focusChanged();
    void cellWanted(simcore::Cell cell);
    /// The view should keep this cell in sight, and move no more than it must.
    void cellFollowed(simcore::Cell cell);
    void overlayChanged();
    /// A line for the user that needs no answer.
    void notice(const QString& text);

private:
    void onLevelChanged(const Changes& changes);

    Library library_;
    std::vector<std::unique_ptr<OpenLevel>> levels_;
    int current_ = 0;
    /// Holds the connections to the current level.
    std::unique_ptr<QObject> relay_;
    std::function<void(Cell)> picker_;
    Paint paint_;
    OverlayChoice overlay_;
    /// What the overlay was before a paint brought its own.
    std::optional<OverlayChoice> overlayBeforePaint_;
    bool isRandom_ = false;
    Tick grid_ = ticksPerSlot;
    bool isComposing_ = false;
};

}  // namespace bulkhead
