#include "editor/beat/music_files.h"

#include <QFileInfo>

#include "editor/widgets/background.h"
#include "editor/widgets/widgets.h"
#include "simcore/audio/tempo_finder.h"
#include "simcore/base/files.h"
#include "simcore/formats/midi_import.h"

namespace bulkhead {

namespace {

void importMidi(Editor& editor, QWidget* window, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const auto imported = resultOf(window, QObject::tr("Importing %1…").arg(name), Cancel::Allowed,
                                   [file = path.toStdString(), before = editor.level()] {
                                       return attempt(file, [&] {
                                           Level level = before;
                                           const int unmatched = importSong(
                                               level, require(readMidi(require(readFile(file)), file)));
                                           return std::pair(level.score, unmatched);
                                       });
                                   });
    if (!imported) return;
    if (!*imported) {
        ask(window, QMessageBox::Critical,
            QObject::tr("%1 could not be imported.\n\n%2").arg(name, toQt(imported->error())));
        return;
    }
    const double oldTempo = editor.score().tempos.front().bpm;
    editor.document().edit(QObject::tr("Import %1").arg(name),
                           [&](Level& level) { level.score = (*imported)->first; });
    const int unmatched = (*imported)->second;
    const double tempo = editor.score().tempos.front().bpm;
    emit editor.notice(
        (unmatched > 0
             ? QObject::tr("Imported %1. It has no part for %n earlier track(s), whose notes were kept.",
                           nullptr, unmatched)
             : QObject::tr("Imported %1. Give a track its target, and then map its pitches."))
            .arg(name) +
        (tempo == oldTempo ? QString() : ' ' + QObject::tr("The tempo is now %1 BPM.").arg(tempo)));
}

}  // namespace

bool isMusicFile(const QString& path) {
    return isMidiFile(toPath(path)) ||
           QStringList{"wav", "flac", "ogg", "opus", "mp3"}.contains(QFileInfo(path).suffix().toLower());
}

void addMusic(Editor& editor, QWidget* window, const QString& path) {
    if (isMidiFile(toPath(path))) {
        importMidi(editor, window, path);
        return;
    }
    const std::string file = wholePath({}, toPath(path));
    if (const auto problem = soundProblem(file, longestSoundtrackSeconds)) {
        ask(window, QMessageBox::Critical,
            QObject::tr("It cannot be the soundtrack.\n\n%1").arg(toQt(*problem)));
        return;
    }
    editor.editScore(QObject::tr("Set the soundtrack"), [&](Score& score) { score.soundtrack = file; });
    if (editor.score().bars() == 0) {
        detectTempo(editor, window);
    } else {
        emit editor.notice(QObject::tr("The score keeps its tempo. Detect finds the song's."));
    }
}

void detectTempo(Editor& editor, QWidget* window) {
    if (editor.score().soundtrack.empty()) {
        emit editor.notice(QObject::tr("Choose a soundtrack first."));
        return;
    }
    const QString question = QObject::tr("The score has %1 tempos. Replace them with one steady tempo?")
                                 .arg(editor.score().tempos.size());
    if (editor.score().tempos.size() > 1 && ask(window, QMessageBox::Question, question,
                                                QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    const auto found = resultOf(window, QObject::tr("Finding the tempo…"), Cancel::Allowed,
                                [loading = editor.playback().loadSoundtrack()] {
                                    const auto& soundtrack = loading.wait();
                                    return soundtrack ? findPulse((*soundtrack)->recording)
                                                      : std::unexpected(Message("{0}", soundtrack.error()));
                                });
    if (!found) return;
    if (!*found) {
        emit editor.notice(toQt(found->error()));
        return;
    }
    const Pulse pulse = **found;
    editor.editScore(QObject::tr("Detect the tempo"), [&](Score& score) {
        score.tempos = {{0, pulse.bpm}};
        score.offset = pulse.offset;
    });
    emit editor.notice(QObject::tr("%1 BPM, with the first beat at %2 s.").arg(pulse.bpm).arg(pulse.offset));
}

}  // namespace bulkhead
