#include "editor/state/score_selection.h"

namespace bulkhead {

namespace {

void insertTrack(Editor& editor, ObjectId target, const QString& name, const Document::Edit& prepare) {
    const Track* above = currentTrack(editor);
    const int index = above ? editor.region().track + 1 : 0;
    const Track track{{.name = name.toStdString(), .group = above ? above->group : "", .target = target}};
    editor.document().edit(QObject::tr("Add a track"), [&](Level& level) {
        if (prepare) prepare(level);
        std::vector<Cow<Track>>& tracks = level.score.edit().tracks;
        tracks.emplace(tracks.begin() + index, track);
    });
    editor.setRegion({index, 1, editor.region().from, editor.region().to});
}

/// The nearest floor with nothing in the way, or else `wanted` itself.
Cell freeCellNear(Editor& editor, Cell wanted) {
    const Level& level = editor.level();
    Roles& roles = editor.document().roles();
    wanted = {std::clamp(wanted.x, 0, level.size.width - 1), std::clamp(wanted.y, 0, level.size.height - 1),
              editor.deck()};
    constexpr int reach = 12;
    constexpr Extent box{2 * reach + 1, 2 * reach + 1, 1};
    std::pair best(reach * reach, wanted);
    for (std::size_t i = 0; i < box.count(); ++i) {
        const Cell step = box.cellAt(i) - Cell{reach, reach, 0};
        const Cell cell = wanted + step;
        const bool isFree = std::ranges::all_of(level.objects.at(cell), [&](const Object& object) {
            return roles.of(object).role.type->height < 15;
        });
        if (level.size.contains(cell) && isFree &&
            roles.ofTile(level.tileAt(cell)).kind->medium == Medium::Air)
            best = std::min(best, {step.x * step.x + step.y * step.y, cell});
    }
    return best.second;
}

}  // namespace

void copyCues(Editor& editor) {
    if (currentTrack(editor)) editor.copiedCues = excerptOf(editor.score(), editor.region());
}

void deleteCues(Editor& editor) {
    editor.editScore(QObject::tr("Delete actions"), [&](Score& score) { erase(score, editor.region()); });
}

void pasteCues(Editor& editor) {
    Region region = editor.region();
    if (editor.copiedCues.cues.empty()) return;
    if (region.track + std::ssize(editor.copiedCues.cues) > std::ssize(editor.score().tracks)) {
        emit editor.notice(QObject::tr("What was copied needs %n track(s) from here down.", nullptr,
                                       static_cast<int>(editor.copiedCues.cues.size())));
        return;
    }
    editor.editScore(QObject::tr("Paste actions"), [&](Score& score) {
        region = paste(score, editor.copiedCues, region.track, region.from);
    });
    editor.setRegion(region);
}

void duplicateCues(Editor& editor) {
    moveCues(editor, editor.region().track, editor.region().to, Moving::Copies);
}

void moveCues(Editor& editor, int track, Tick at, Moving moving) {
    Region region = editor.region();
    if (!currentTrack(editor) || at < 0 || track < 0 ||
        track + region.tracks > std::ssize(editor.score().tracks))
        return;
    editor.editScore(moving == Moving::Copies ? QObject::tr("Copy actions") : QObject::tr("Move actions"),
                     [&](Score& score) {
                         if (moving == Moving::Copies)
                             region = paste(score, excerptOf(score, region), track, at);
                         if (moving == Moving::Swaps) region = movePast(score, region, track, at);
                         if (moving == Moving::Replaces) region = move(score, region, track, at);
                     });
    editor.setRegion(region);
}

void selectAllCues(Editor& editor) {
    editor.setRegion(
        {0, maxTracks, 0, editor.playback().tempoMap().startOf(std::max(editor.score().bars(), 1))});
}

Region selectedBars(Editor& editor) {
    const TempoMap& map = editor.playback().tempoMap();
    const Region& region = editor.region();
    return {region.track, region.tracks, map.startOf(map.barAt(region.from)),
            map.startOf(map.barAt(region.to - 1) + 1)};
}

const Track* currentTrack(Editor& editor) {
    return editor.region().track < std::ssize(editor.score().tracks)
               ? &*editor.score().tracks[editor.region().track]
               : nullptr;
}

const Repertoire::Target& targetOf(Editor& editor, int track) {
    return editor.repertoire().of(editor.score().tracks.at(track)->target);
}

Cue recast(Editor& editor, int track, const Cue& old, const ActionInfo& action) {
    Cue cue{old.tick, action.name, {}, old.note};
    const std::optional<Object>& object = targetOf(editor, track).object;
    for (const FieldInfo& parameter : editor.level().catalogue->withChoices(action.parameters)) {
        if (const Value* value = old.arguments.find(parameter.name); value && parameter.check(*value)) {
            cue.arguments.set(parameter.name, *parameter.check(*value));
        } else if (parameter.required && parameter.type() == FieldType::Tile) {
            cue.arguments.set(parameter.name,
                              object ? object->cell : freeCellNear(editor, editor.current().middle));
        } else if (parameter.required) {
            cue.arguments.set(parameter.name,
                              parameter.choices.empty() ? parameter.initial : parameter.choices.front());
        }
    }
    return cue;
}

void fillSlots(Editor& editor, const ActionInfo* action) {
    if (!action) {
        deleteCues(editor);
        return;
    }
    const Region region = editor.region();
    const TempoMap& map = editor.playback().tempoMap();
    editor.editScore(QObject::tr("Fill with %1").arg(localText(action->label)), [&](Score& score) {
        ScoreDraft draft(score);
        for (int track = region.track; region.hasTrack(track); ++track) {
            const ActionInfo* own = targetOf(editor, track).find(action->name);
            if (!own) continue;
            const Cues old = cuesOf(editor.score(), map, track, region.from, region.to);
            const Cue fresh = recast(editor, track, {}, *own);
            Cues cues;
            auto next = old.begin();
            for (Tick tick = region.from; tick < region.to; tick = map.gridAfter(tick, editor.grid())) {
                for (; next != old.end() && next->tick < tick; ++next) cues.push_back(*next);
                cues.push_back(next != old.end() && next->tick == tick ? recast(editor, track, *next++, *own)
                                                                       : fresh);
                cues.back().tick = tick;
            }
            cues.insert(cues.end(), next, old.end());
            draft.replace(track, region.from, region.to, cues);
        }
    });
}

void tapCue(Editor& editor) {
    const Region region = editor.region();
    if (!currentTrack(editor) || targetOf(editor, region.track).actions.empty()) return;
    const TempoMap& map = editor.playback().tempoMap();
    const Tick tick = map.gridNearest(map.tickAt(editor.playback().time()), editor.grid());
    const Cues selected = cuesOf(editor.score(), map, region.track, region.from, region.to);
    const Cues earlier = cuesOf(editor.score(), map, region.track, 0, tick + 1);
    Cue cue = earlier.empty()
                  ? recast(editor, region.track, {}, targetOf(editor, region.track).actions.front())
                  : earlier.back();
    if (!selected.empty()) cue = selected.front();
    cue.note.reset();
    cue.tick = tick;
    Cues slot = cuesOf(editor.score(), map, region.track, tick, tick + 1);
    // A second pass of a loop does not double it.
    if (!std::ranges::contains(slot, cue)) slot.push_back(cue);
    editor.editScore(QObject::tr("Tap"),
                     [&](Score& score) { ScoreDraft(score).replace(region.track, tick, tick + 1, slot); });
}

void addTrackFor(Editor& editor, ObjectId target) {
    insertTrack(editor, target, targetName(editor, target), {});
}

void addPattern(Editor& editor, const std::string& type, bool withNewTrack) {
    withNewTrack = withNewTrack || editor.score().tracks.empty();
    const Cell cell = freeCellNear(editor, editor.selection().focus.value_or(editor.current().middle));
    const ObjectId id = newObjectId();
    int number = 1;
    editor.level().objects.forEach(
        [&](const Object& object) { number += object.thing.type == type ? 1 : 0; });
    const QString name =
        QString("%1 %2").arg(labelOf(*editor.level().catalogue->find(&Catalogue::objects, type))).arg(number);
    const auto place = [&](Level& level) {
        level.addObject(id, cell, {.type = type, .fields = {{"name", name.toStdString()}}});
        if (!withNewTrack) level.score.edit().tracks.at(editor.region().track).edit().target = id;
    };
    if (withNewTrack) insertTrack(editor, id, name, place);
    if (!withNewTrack) editor.document().edit(QObject::tr("Set a track's target"), place);
    editor.select({.focus = cell, .objects = {{id, cell}}});
    emit editor.cellWanted(cell);
    emit editor.notice(
        QObject::tr("%1 is on the map. Drag it anywhere, and set it up in the inspector.").arg(name));
}

QString targetName(Editor& editor, ObjectId target) {
    if (target == ObjectId::None) return QObject::tr("Station");
    const Object* object = editor.level().objects.find(target);
    if (!object) return QObject::tr("Missing");
    if (const std::string name = givenName(object->thing); !name.empty()) return toQt(name);
    return QString("%1 %2").arg(labelOf(*editor.document().roles().of(*object).role.type),
                                toQt(editor.document().coordinates().text(object->cell)));
}

}  // namespace bulkhead
