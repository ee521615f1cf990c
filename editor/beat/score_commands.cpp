#include "editor/beat/score_commands.h"

#include <QFileDialog>
#include <QSettings>

#include "editor/beat/music_files.h"
#include "editor/beat/score_dialogs.h"
#include "editor/inspectors/field_dialog.h"
#include "editor/state/score_selection.h"
#include "editor/widgets/commands.h"

namespace bulkhead {

namespace {

QMenu* addPart(QMenu* menu, const char* id, const QString& title) {
    QMenu* part = menu->addMenu(title);
    part->setObjectName(id);
    return part;
}

/// New patterns, the station, the objects that have names or are selected, and a way to pick any other.
void offerTargets(Editor& editor, QMenu* menu, const std::function<void(ObjectId)>& choose) {
    const QString id = menu->objectName();
    addCommand(menu, {id + "_emitter", QObject::tr("A New Em&itter")},
               [id, &editor] { addPattern(editor, "emitter", id == "new_track"); });
    addCommand(menu, {id + "_enemy", QObject::tr("A New Enem&y")},
               [id, &editor] { addPattern(editor, "enemy", id == "new_track"); });
    menu->addSeparator();
    QMenu* named = menu->addMenu(QObject::tr("A &Named Object"));
    named->setStyleSheet("QMenu { menu-scrollable: 1; }");
    QObject::connect(named, &QMenu::aboutToShow, named, [=, &editor] {
        named->clear();
        std::multimap<QString, ObjectId> objects;
        editor.level().objects.forEach([&](const Object& object) {
            const std::string name = givenName(object.thing);
            if (!name.empty() && !editor.document().roles().of(object).role.type->behaviour.empty())
                objects.emplace(toQt(name), object.id);
        });
        for (const auto& [name, id] : objects)
            named->addAction(QString(name).replace("&", "&&"), named, [=, id = id] { choose(id); });
        if (objects.empty()) named->addAction(QObject::tr("No device has a name"))->setEnabled(false);
    });
    addCommand(menu, {id + "_picked", QObject::tr("An Object on the &Map…")}, [=, &editor] {
        editor.setComposing(true);
        editor.askForDevice(QObject::tr("door, light, vent or other device"), choose);
    });
    addCommand(menu, {id + "_selected", QObject::tr("The S&elected Object")}, [=, &editor] {
        if (editor.selection().objects.empty())
            emit editor.notice(QObject::tr("Select an object on the map first."));
        if (!editor.selection().objects.empty()) choose(editor.selection().objects.front().id);
    });
    addCommand(menu, {id + "_station", QObject::tr("The &Station")}, [=] { choose(ObjectId::None); });
}

void addTrackPart(Editor& editor, QMenu* menu, QWidget* window) {
    const auto change = [&editor](const QString& label, const std::function<void(Track&)>& edit) {
        editor.editScore(label, [&](Score& score) {
            for (int i = editor.region().track; editor.region().hasTrack(i) && i < std::ssize(score.tracks);
                 ++i)
                edit(score.tracks[i].edit());
        });
    };
    addCommand(menu, {"track_settings", QObject::tr("&Settings…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T},
               [=, &editor] { askForTrackSettings(editor, window); });
    offerTargets(editor, addPart(menu, "drive", QObject::tr("&Drive")), [=](ObjectId id) {
        change(QObject::tr("Set a track's target"), [&](Track& track) { track.target = id; });
    });
    addCommand(menu, {"map_pitches", QObject::tr("Map &Pitches…")},
               [=, &editor] { askToMapPitches(editor, window); });
    menu->addSeparator();
    addCommand(menu, {"mute", QObject::tr("&Mute"), Qt::CTRL | Qt::SHIFT | Qt::Key_M},
               [=] { change(QObject::tr("Mute"), [](Track& track) { track.isMuted = !track.isMuted; }); });
    addCommand(menu, {"solo", QObject::tr("S&olo"), Qt::CTRL | Qt::SHIFT | Qt::Key_O},
               [=] { change(QObject::tr("Solo"), [](Track& track) { track.isSolo = !track.isSolo; }); });
    const auto shift = [&editor](int by) {
        const Region region = editor.region();
        const int other = region.track + by;
        if (other < 0 || other >= std::ssize(editor.score().tracks)) return;
        // At the edge of its group it first joins the next.
        const bool swaps = editor.score().tracks[other]->group == currentTrack(editor)->group;
        editor.editScore(QObject::tr("Move a track"), [&](Score& score) {
            score.tracks[region.track].edit().group = score.tracks[other]->group;
            if (swaps) std::swap(score.tracks[region.track], score.tracks[other]);
        });
        if (swaps) editor.setRegion({other, 1, region.from, region.to});
    };
    addCommand(menu, {"track_up", QObject::tr("Move &Up"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up, "up"},
               [=] { shift(-1); });
    addCommand(menu, {"track_down", QObject::tr("Move Dow&n"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down, "down"},
               [=] { shift(1); });
    addCommand(menu, {"remove_track", QObject::tr("&Remove"), {}, "remove"}, [&editor] {
        const Region region = editor.region();
        editor.editScore(QObject::tr("Remove a track"), [&](Score& score) {
            score.tracks.erase(score.tracks.begin() + region.track,
                               score.tracks.begin() + region.track + region.tracks);
        });
    });
}

void addActionsPart(Editor& editor, QMenu* menu, QWidget* window) {
    addCommand(menu, {"repeat", QObject::tr("&Repeat…"), Qt::CTRL | Qt::Key_R},
               [=, &editor] { askToRepeat(editor, window); });
    addCommand(menu, {"fill_parameter", QObject::tr("&Fill a Parameter…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F},
               [=, &editor] { askToFill(editor, window); });
    addCommand(menu, {"quantise", QObject::tr("&Quantise to the Grid"), Qt::CTRL | Qt::Key_E}, [&editor] {
        editor.editScore(QObject::tr("Quantise"),
                         [&](Score& score) { quantise(score, editor.region(), editor.grid()); });
    });
    addCommand(menu, {"make_unique", QObject::tr("Make &Unique"), Qt::CTRL | Qt::Key_U}, [&editor] {
        editor.editScore(QObject::tr("Make unique"),
                         [&](Score& score) { makeUnique(score, editor.region()); });
    });
    addCommand(menu, {"select_bars", QObject::tr("Select the Whole &Bar"), Qt::CTRL | Qt::Key_B},
               [&editor] { editor.setRegion(selectedBars(editor)); });
}

void addTimePart(Editor& editor, QMenu* menu, QWidget* window) {
    addCommand(menu, {"tempo_change", QObject::tr("Change the &Tempo Here…")},
               [=, &editor] { askForTempo(editor, window); });
    addCommand(menu, {"meter_change", QObject::tr("Change the &Meter Here…")},
               [=, &editor] { askForMeter(editor, window); });
    addCommand(menu, {"marker", QObject::tr("Mar&ker…")}, [=, &editor] { askForMarker(editor, window); });
    menu->addSeparator();
    const auto addBars = [&](const Command& command, const QString& label, void (*change)(Score&, int, int)) {
        addCommand(menu, command, [=, &editor] {
            const TempoMap& map = editor.playback().tempoMap();
            const int first = map.barAt(editor.region().from);
            editor.editScore(label, [&](Score& score) {
                change(score, first, map.barAt(editor.region().to - 1) - first + 1);
            });
        });
    };
    addBars({"insert_bars", QObject::tr("&Insert Bars in All Tracks"), Qt::CTRL | Qt::SHIFT | Qt::Key_I},
            QObject::tr("Insert bars"), insertBars);
    addBars({"delete_bars", QObject::tr("&Delete Bars in All Tracks"), Qt::CTRL | Qt::SHIFT | Qt::Key_D},
            QObject::tr("Delete bars"), deleteBars);
}

void addMusicPart(Editor& editor, QMenu* menu, QWidget* window) {
    const auto choose = [=, &editor](const QString& title, const QString& filter) {
        const QString path =
            QFileDialog::getOpenFileName(window, title, QFileInfo(editor.document().path()).path(), filter);
        if (!path.isEmpty()) addMusic(editor, window, path);
    };
    addCommand(menu, {"soundtrack", QObject::tr("Choose the &Soundtrack…"), {}, "music"},
               [=] { choose(QObject::tr("Choose the soundtrack"), soundFilter()); });
    addCommand(menu, {"import_midi", QObject::tr("Import a &MIDI File…")}, [=] {
        choose(QObject::tr("Import a MIDI file"), QObject::tr("MIDI (*.mid *.midi *.rmi *.kar *.MID)"));
    });
    addCommand(menu, {"no_soundtrack", QObject::tr("&Remove the Soundtrack")}, [&editor] {
        editor.editScore(QObject::tr("Remove the soundtrack"),
                         [](Score& score) { score.soundtrack.clear(); });
    });
    menu->addSeparator();
    addCommand(menu, {"detect_tempo", QObject::tr("Detect the &Tempo"), {}, "wand"}, [=, &editor] {
        detectTempo(editor, window);
    })->setIconText(QObject::tr("Detect"));
    const auto scale = [&editor](double factor) {
        const FieldInfo& bpm = *findField(described<Tempo>().fields(), "bpm");
        editor.editScore(QObject::tr("Scale the tempo"), [&](Score& score) {
            for (Tempo& tempo : score.tempos) tempo.bpm = std::clamp(tempo.bpm * factor, bpm.min, bpm.max);
        });
    };
    addCommand(menu, {"halve_tempo", QObject::tr("&Halve the Tempo")}, [=] {
        scale(0.5);
    })->setIconText("÷2");
    addCommand(menu, {"double_tempo", QObject::tr("&Double the Tempo")}, [=] {
        scale(2);
    })->setIconText("×2");
    addCommand(menu, {"first_beat", QObject::tr("Set the &First Beat…")}, [=, &editor] {
        const auto values = askForFields(
            window, QObject::tr("First beat"), {*findField(described<ScoreInfo>().fields(), "offset")},
            {{"offset", editor.score().offset}}, editor.document().coordinates());
        if (values)
            editor.editScore(QObject::tr("Move the first beat"),
                             [&](Score& score) { described<ScoreInfo>().assign(score, *values); });
    });
}

void addLatency(Editor& editor, QMenu* menu) {
    const auto apply = [&editor] {
        editor.playback().setLatency(QSettings().value("latency_ms").toDouble() / 1000);
    };
    addCommand(menu, {"latency", QObject::tr("Latenc&y…")}, [=, &editor] {
        const FieldInfo field{
            .name = "latency",
            .label = QObject::tr("Sound is late by").toStdString(),
            .help =
                QObject::tr(
                    "The picture, the playhead and taps wait this long. Wireless headphones need 100 to 300.")
                    .toStdString(),
            .unit = "ms",
            .min = -50,
            .max = 500,
            .initial = 0.0};
        const auto values = askForFields(menu->parentWidget(), QObject::tr("Latency"), {field},
                                         {{field.name, QSettings().value("latency_ms").toDouble()}},
                                         editor.document().coordinates());
        if (values) QSettings().setValue("latency_ms", *values->get<double>(field.name));
        apply();
    });
    QObject::connect(&editor, &Editor::switched, menu, apply);
    apply();
}

}  // namespace

void addScoreCommands(Editor& editor, QMenu* menu) {
    QWidget* window = menu->parentWidget()->window();
    addMusicPart(editor, addPart(menu, "music", QObject::tr("&Music")), window);
    offerTargets(editor, addPart(menu, "new_track", QObject::tr("&New Track for")),
                 [&editor](ObjectId id) { addTrackFor(editor, id); });
    QMenu* track = addPart(menu, "track", QObject::tr("&Track"));
    QMenu* actions = addPart(menu, "actions", QObject::tr("&Selection"));
    addTrackPart(editor, track, window);
    addActionsPart(editor, actions, window);
    addTimePart(editor, addPart(menu, "time", QObject::tr("&Bars and Tempo")), window);
    menu->addSeparator();
    addCommand(menu, {"remap", QObject::tr("&Remap an Action…")},
               [=, &editor] { askToRemap(editor, window); });
    const auto refresh = [=, &editor] {
        for (QAction* action : track->actions() + actions->actions())
            action->setEnabled(!editor.score().tracks.empty());
    };
    QObject::connect(&editor, &Editor::levelChanged, menu, refresh);
    refresh();
}

void addListeningCommands(Editor& editor, QMenu* menu) {
    const auto seekTo = [&editor](Tick tick) {
        editor.playback().seek(editor.playback().tempoMap().secondsAt(tick));
    };
    const auto seekBars = [=, &editor](int by) {
        const TempoMap& map = editor.playback().tempoMap();
        const Tick now = map.tickAt(editor.playback().time());
        seekTo(map.startOf(map.barAt(by < 0 ? now - ticksPerQuarter / 2 : now) + std::max(by, 0)));
    };
    addCommand(menu, {"play_selection", QObject::tr("Play from the Selectio&n"), Qt::Key_F7}, [=, &editor] {
        seekTo(editor.region().from);
        editor.playback().play();
    });
    addCommand(menu, {"bar_back", QObject::tr("A &Bar Back"), Qt::CTRL | Qt::Key_Comma},
               [=] { seekBars(-1); });
    addCommand(menu, {"bar_on", QObject::tr("A Bar &On"), Qt::CTRL | Qt::Key_Period}, [=] { seekBars(1); });
    QAction* loop = addCommand(
        menu, {"loop", QObject::tr("Loop the Selected Ba&rs"), Qt::CTRL | Qt::Key_L, "loop"}, [&editor] {
            Runner::Listening listening = editor.playback().listening();
            listening.loop =
                listening.loop ? std::nullopt
                               : std::optional(std::pair(selectedBars(editor).from, selectedBars(editor).to));
            editor.playback().setListening(listening);
        });
    QAction* metronome = addCommand(
        menu, {"metronome", QObject::tr("&Metronome"), Qt::CTRL | Qt::Key_M, "metronome"}, [&editor] {
            editor.playback().setListening(
                {editor.playback().listening().loop, !editor.playback().listening().hasMetronome});
        });
    addCommand(menu, {"tap", QObject::tr("T&ap an Action In"), Qt::Key_F8, "tap"}, [&editor] {
        tapCue(editor);
    })->setAutoRepeat(false);
    QAction* score =
        addCommand(menu, {"with_score", QObject::tr("Play &with the Score"), Qt::SHIFT | Qt::Key_F7, "music"},
                   [&editor] { editor.playback().setPlaysScore(!editor.playback().playsScore()); });
    addLatency(editor, menu);
    for (QAction* each : {loop, metronome, score}) each->setCheckable(true);
    const auto refresh = [=, &editor] {
        loop->setChecked(editor.playback().listening().loop.has_value());
        metronome->setChecked(editor.playback().listening().hasMetronome);
        score->setChecked(editor.playback().playsScore());
    };
    QObject::connect(&editor, &Editor::playStateChanged, menu, refresh);
    refresh();
}

}  // namespace bulkhead
