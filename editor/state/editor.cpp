#include "editor/state/editor.h"

#include <ranges>

#include "editor/document/shapes.h"
#include "editor/state/plot_memory.h"

namespace bulkhead {

Editor::Editor(Library library, LevelFile first) : library_(std::move(library)) {
    add(std::move(first), {});
}

void Editor::add(LevelFile file, const QString& path) {
    levels_.push_back(std::make_unique<OpenLevel>(std::move(file), path));
    rememberPlots(levels_.back()->document, levels_.back()->history);
    connect(&levels_.back()->document, &Document::fileStateChanged, this, &Editor::levelsChanged);
    switchTo(count() - 1);
}

void Editor::switchTo(int index) {
    if (relay_) {
        emit typingEnds();
        document().cancel();
        if (playback().state() == Playback::State::Playing) playback().pause();
    }
    current_ = index;
    picker_ = nullptr;
    relay_ = std::make_unique<QObject>();
    current().isRepertoireStale = true;
    connect(&document(), &Document::changed, relay_.get(),
            [this](const Level&, const Changes& changes) { onLevelChanged(changes); });
    connect(&playback(), &Playback::stateChanged, relay_.get(), [this] { emit playStateChanged(); });
    connect(&playback(), &Playback::frameChanged, relay_.get(), [this] { emit frameChanged(); });
    connect(&playback(), &Playback::timeChanged, relay_.get(), [this] { emit timeChanged(); });
    connect(&playback(), &Playback::soundtrackChanged, relay_.get(), [this] { emit soundtrackChanged(); });
    connect(&history(), &History::layoutChanged, relay_.get(), [this] { emit probesChanged(); });
    connect(&history(), &History::curvesChanged, relay_.get(), [this] { emit curvesChanged(); });
    connect(&history(), &History::eventsChanged, relay_.get(), [this] { emit eventsChanged(); });
    connect(&scenario(), &ScenarioDraft::changed, relay_.get(), [this] { emit scenarioChanged(); });
    connect(&scenario(), &ScenarioDraft::failed, relay_.get(),
            [this](const Verdict& verdict) { goTo(verdict.time, verdict.at); });
    connect(&playback(), &Playback::notice, relay_.get(), [this](const QString& text) { emit notice(text); });

    // What is on screen stays where it is.
    connect(&document(), &Document::shifted, relay_.get(),
            [this](Cell by) { current().viewport.corner += QPointF(by.x, by.y); });
    connect(&document(), &Document::refused, relay_.get(),
            [this](const QString& text) { emit notice(text); });
    connect(&surveying(), &Surveying::changed, relay_.get(), [this] { emit surveyChanged(); });
    connect(&playback(), &Playback::ambienceHeard, relay_.get(),
            [this](const Event& event) { emit ambienceHeard(event); });
    emit levelsChanged();
    emit switched();
    emit levelChanged({.structure = true, .settings = true, .score = true, .cells = {}});
    emit regionChanged();
    emit focusChanged();
    emit selectionChanged();
    emit deckChanged();
    emit playStateChanged();
    emit frameChanged();
    emit timeChanged();
    emit probesChanged();
    emit eventsChanged();
    emit scenarioChanged();
    emit surveyChanged();
}

void Editor::close(int index) {
    if (index == current_) switchTo(index + 1 < count() ? index + 1 : index - 1);
    at(index).document.disconnect(this);
    levels_.erase(levels_.begin() + index);
    if (index < current_) --current_;
    emit levelsChanged();
}

void Editor::select(Selection selection) {
    const Reach tools = reach();
    std::erase_if(selection.objects, [&](const ObjectRef& ref) {
        const Object* object = level().objects.find(ref.id, ref.cell);
        return !object || !tools.mayEdit(*object);
    });
    selection.tiles = selection.objects.empty() ? clipped(selection.tiles, level().size) : CellSet();
    if (selection.focus && !level().size.contains(*selection.focus)) selection.focus.reset();
    if (selection == current().selection) return;
    current().selection = std::move(selection);
    emit selectionChanged();
}

void Editor::askForTile(const QString& label, std::function<void(Cell)> receive) {
    picker_ = std::move(receive);
    emit notice(tr("Click the %1 on the map. Escape cancels.").arg(label.toLower()));
}

void Editor::askForDevice(const QString& label, std::function<void(ObjectId)> receive) {
    askForTile(label, [this, receive = std::move(receive)](Cell cell) {
        for (const Object& object : level().objects.at(cell) | std::views::reverse) {
            const bool isSelected =
                !isComposing_ && std::ranges::contains(selection().objects, object.id, &ObjectRef::id);
            if (isSelected || document().roles().of(object).role.type->behaviour.empty()) continue;
            emit notice(tr("Linked."));
            receive(object.id);
            return;
        }
        emit notice(tr("There is no door or machine on that tile."));
    });
}

void Editor::pickAt(std::optional<Cell> cell) {
    const auto receive = std::exchange(picker_, nullptr);
    if (receive && cell) receive(*cell);
}

Repertoire& Editor::repertoire() {
    if (std::exchange(current().isRepertoireStale, false)) current().repertoire.follow(level());
    return current().repertoire;
}

void Editor::editScore(const QString& label, const std::function<void(Score&)>& change) {
    document().edit(label, [&](Level& level) { change(level.score.edit()); });
}

void Editor::setRegion(Region region) {
    const int tracks = std::max<int>(1, std::ssize(score().tracks));
    const Tick end = playback().tempoMap().startOf(maxBars);
    region.track = std::clamp(region.track, 0, tracks - 1);
    region.tracks = std::clamp(region.tracks, 1, tracks - region.track);
    region.from = std::clamp<Tick>(region.from, 0, end - 1);
    region.to = std::clamp(region.to, region.from + 1, end);
    if (std::exchange(current().region, region) != region) emit regionChanged();
}

void Editor::setGrid(Tick grid) {
    grid_ = grid;
    emit regionChanged();
}

void Editor::setComposing(bool isComposing) {
    if (std::exchange(isComposing_, isComposing) != isComposing) emit regionChanged();
}

void Editor::setDeck(int deck) {
    deck = std::clamp(deck, 0, level().size.decks - 1);
    if (std::exchange(current().viewport.deck, deck) == deck) return;
    current().middle.z = deck;
    emit deckChanged();
    if (Selection moved = selection(); !moved.tiles.empty()) {
        moved.tiles = moved.tiles.moved({0, 0, deck - moved.tiles.first().z});
        select(std::move(moved));
    }
}

void Editor::goTo(Cell cell, std::vector<ObjectRef> objects) {
    if (!level().size.contains(cell)) return;
    emit cellWanted(cell);
    select({.focus = cell, .objects = std::move(objects)});
}

void Editor::goTo(double time, std::optional<Cell> cell) {
    playback().pause();
    playback().seek(time);
    if (cell) goTo(*cell);
}

void Editor::toggleProbe(Probe probe) {
    const std::vector<Probe>& probes = *level().probes;
    const auto isSame = [&](const Probe& other) { return other.measuresTheSameAs(probe); };
    if (std::ranges::any_of(probes, isSame)) {
        document().edit(tr("Remove a probe"),
                        [&](Level& level) { std::erase_if(level.probes.edit(), isSame); });
        return;
    }
    probe.colour = freeColour(probes);
    const std::string stem = probe.name;
    for (int copy = 2; std::ranges::contains(probes, probe.name, &Probe::name); ++copy)
        probe.name = fmt::format("{} {}", stem, copy);
    document().edit(tr("Add a probe"), [&](Level& level) { level.probes.edit().push_back(probe); });
}

void Editor::setFocus(const Focus& focus) {
    if (std::exchange(current().focus, focus) == focus) return;
    select(selection());
    emit focusChanged();
}

void Editor::hideType(const std::string& type, bool isHidden) {
    Focus changed = focus();
    setMember(changed.hiddenTypes, type, isHidden);
    setFocus(changed);
}

void Editor::setPaint(const Paint& paint) {
    paint_ = paint;
    if (paint.fillsRooms()) {
        const OverlayChoice before = overlayBeforePaint_.value_or(overlay_);
        const bool isTrait = paint.kind == Paint::Kind::Trait;
        const char* other = paint.kind == Paint::Kind::Area ? "areas" : "painted_gas";
        // Painting traits is also done while watching which ambience wins.
        if (!isTrait || overlay_.overlay != Overlay::find("ambience")) {
            setOverlay({Overlay::find(isTrait ? "traits" : other), false, isTrait ? paint.thing.type : ""});
            overlayBeforePaint_ = before;
        }
    } else if (overlayBeforePaint_) {
        setOverlay(*overlayBeforePaint_);
    }
    emit paintChanged();
}

void Editor::choosePaint(const Paint& paint) {
    select({.tiles = paint.kind == Paint::Kind::Stamp && !isRandom_ ? CellSet() : selection().tiles});
    setPaint(paint);
    emit paintChosen();
}

void Editor::setRandom(bool isRandom) {
    isRandom_ = isRandom;
    emit paintChanged();
}

void Editor::setOverlay(OverlayChoice overlay) {
    overlay_ = std::move(overlay);
    overlayBeforePaint_.reset();
    emit overlayChanged();
}

void Editor::onLevelChanged(const Changes& changes) {
    current().isRepertoireStale = true;
    if (changes.score) setRegion(region());
    const CellSet* floated = selection().tiles.empty() ? nullptr : current().floating.tilesIn(level());
    select(floated && floated->first().z == deck() ? Selection{.tiles = *floated} : selection());
    setDeck(deck());
    emit levelChanged(changes);
}

}  // namespace bulkhead
