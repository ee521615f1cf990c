#include "editor/beat/score_dialogs.h"

#include "editor/beat/dialog_fields.h"
#include "editor/inspectors/field_dialog.h"
#include "editor/state/score_selection.h"

namespace bulkhead {

void askForTrackSettings(Editor& editor, QWidget* window) {
    const int index = editor.region().track;
    const Track old = *currentTrack(editor);
    const FieldList own = described<TrackInfo>().fields();
    const std::vector fields{
        *findField(own, "name"), *findField(own, "group"),
        wholeField("start", QObject::tr("Starts at bar"), 1,
                   maxBars - std::max(static_cast<int>(old.measures.size()) - old.start() - 1, 0),
                   old.start() + 1)};
    const auto values = askForFields(window, QObject::tr("Track"), fields, described<TrackInfo>().values(old),
                                     editor.document().coordinates());
    if (!values) return;
    int place = index;
    editor.editScore(QObject::tr("Change a track"), [&](Score& score) {
        Cow<Track> track = score.tracks[index];
        described<TrackInfo>().assign(track.edit(), *values);
        setStart(track.edit(), wholeIn(*values, "start") - 1);
        score.tracks.erase(score.tracks.begin() + index);
        // It joins the end of its new group.
        for (int i = 0; i < std::ssize(score.tracks) && track->group != old.group && !track->group.empty();
             ++i)
            place = score.tracks[i]->group == track->group ? i + 1 : place;
        score.tracks.insert(score.tracks.begin() + place, track);
    });
    editor.setRegion({place, 1, editor.region().from, editor.region().to});
}

void askForTempo(Editor& editor, QWidget* window) {
    const TempoMap& map = editor.playback().tempoMap();
    const Tick tick = editor.region().from;
    FieldInfo bpm = *findField(described<Tempo>().fields(), "bpm");
    bpm.help = QObject::tr("To remove a change, give it the tempo before it.").toStdString();
    const auto values = askForFields(window, QObject::tr("Tempo from %1").arg(toQt(map.text(tick))), {bpm},
                                     {{"bpm", map.tempoAt(tick).bpm}}, editor.document().coordinates());
    if (values)
        editor.editScore(QObject::tr("Change the tempo"),
                         [&](Score& score) { setTempo(score, {tick, *values->get<double>("bpm")}); });
}

void askForMeter(Editor& editor, QWidget* window) {
    const TempoMap& map = editor.playback().tempoMap();
    const int bar = map.barAt(editor.region().from);
    const FieldList fields = described<Meter>().fields().subspan(1);
    const auto problemOf = [](const Fields& values) {
        return toQt(described<Meter>().make(values).problem().value_or(Message()));
    };
    const auto values =
        askForFields(window, QObject::tr("Meter from bar %1").arg(bar + 1), {fields.begin(), fields.end()},
                     described<Meter>().values(map.meterOf(bar)), editor.document().coordinates(), problemOf);
    if (values)
        editor.editScore(QObject::tr("Change the meter"), [&](Score& score) {
            setMeter(score, {bar, wholeIn(*values, "beats"), wholeIn(*values, "unit")});
        });
}

void askForMarker(Editor& editor, QWidget* window) {
    const Region region = editor.region();
    const std::vector<Marker>& markers = editor.score().markers;
    const auto found = std::ranges::lower_bound(markers, region.from, {}, &Marker::tick);
    const Marker old = found != markers.end() && found->tick < region.to ? *found : Marker{region.from};
    FieldInfo name = described<Marker>().fields().back();
    name.help = QObject::tr("With no name, the marker is removed.").toStdString();
    const auto values = askForFields(
        window, QObject::tr("Marker at %1").arg(toQt(editor.playback().tempoMap().text(old.tick))), {name},
        {{"name", old.name}}, editor.document().coordinates());
    if (values)
        editor.editScore(QObject::tr("Set a marker"),
                         [&](Score& score) { setMarker(score, {old.tick, textIn(*values, "name")}); });
}

}  // namespace bulkhead
