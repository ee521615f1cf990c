#include <QSignalSpy>

#include "editor/beat/arrangement.h"
#include "editor/beat/measure_grid.h"
#include "tests/support/listening.h"
#include "tests/support/window.h"

/// In the Beat workspace, with the keyboard in the arrangement.
class BeatWindow : public TestWindow {
public:
    explicit BeatWindow(const Level& level) : TestWindow(level) {
        run("workspace_beat");
        find<Arrangement>("arrangement")->setFocus();
    }

    const Score& score() { return editor().score(); }
    using TestWindow::press;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(keyboard(), key, modifiers);
        QTest::qWait(1);
    }
    void keys(const std::string& text) {
        for (const char letter : text) {
            QTest::keyClick(keyboard(), letter == '\n' ? '\r' : letter);
            QTest::qWait(1);
        }
    }
    void clickLane(int track, Tick tick) {
        auto* lanes = find<Arrangement>("arrangement");
        QTest::mouseClick(lanes->viewport(), Qt::LeftButton, {}, lanes->pointOf(track, tick));
    }
    /// The slot and the name of each cue.
    std::string spelled(int track) {
        std::string text;
        for (const Cue& cue : cuesOf(score(), playback().tempoMap(), track, 0, 99 * ticksPerWhole))
            text += fmt::format("{}{} ", cue.tick / ticksPerSlot, cue.action);
        return text;
    }

private:
    QWidget* keyboard() {
        return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : focusWidget();
    }
};

class BeatTest : public QObject {
    Q_OBJECT

private slots:
    void aNewUserLoadsASongAndPutsASpiralOnEvery32ndOfBar3() {
        const Scratch folder;
        BeatWindow window(boxLevel({9, 9, 1}));
        QVERIFY(window.files().open(
            folder.write("song.wav", waveFile(drumLoop(131.5, 0.4, 12, 8000), 8000)).c_str()));
        // On a slow machine a progress dialog has come and gone, and there is no window manager to do this.
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        VERIFY_NEAR(window.score().tempos[0].bpm, 131.5, 0.1);
        QTRY_VERIFY(window.playback().soundtrack());
        window.run("new_track_emitter");
        window.clickLane(0, 2 * ticksPerWhole);
        window.keys("spi\n");
        const Cues& cues = window.score().tracks.at(0)->at(2)->cues;
        QCOMPARE(std::ranges::count(cues, "spiral", &Cue::action), 32);
        QCOMPARE(cues.back().tick, 31 * ticksPerSlot);
        window.playback().seek(window.playback().tempoMap().secondsAt(2 * ticksPerWhole + 4 * ticksPerSlot));
        QTRY_COMPARE(window.playback().motion().bullets.all().size(), 12);

        // The paused station follows an edit.
        window.press(Qt::Key_Right);
        window.keys("5\n");
        QTRY_COMPARE(window.playback().motion().bullets.all().size(), 20);
        QVERIFY(window.files().saveAs(folder.path("a.bulkhead").c_str()));
        QVERIFY(require(loadLevel(folder.path("a.bulkhead"), library())).level.score == window.level().score);
        window.history().setIndex(0);
        QVERIFY(window.score() == Score() && window.level().objects.size() == 0);
    }

    void theKeyboardAloneEditsSlots() {
        BeatWindow window(scoredLevel(2, 0));
        window.press(Qt::Key_Return);
        window.keys("ring\n");
        window.press(Qt::Key_Insert);
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_Escape);
        QCOMPARE(window.spelled(0), "0ring ");
        window.find<MeasureGrid>("measure_grid")->setFocus();
        window.press(Qt::Key_Insert);
        window.keys("fan\n");
        window.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(window.spelled(0), "0fan 0ring ");
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Down, Qt::AltModifier);
        window.press(Qt::Key_C, Qt::ControlModifier);
        window.press(Qt::Key_Down, Qt::ControlModifier);
        window.press(Qt::Key_PageDown);
        window.press(Qt::Key_V, Qt::ControlModifier);
        window.press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(window.spelled(0) + window.spelled(1), "0fan 1ring 33ring 34ring ");
        window.keys("none\n");
        window.press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window.spelled(1), "65ring ");
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(window.spelled(0) + window.spelled(1), "0fan 1ring 65ring ");
        window.press(Qt::Key_Delete);
        QCOMPARE(window.spelled(0), "0fan 1ring ");
        QCOMPARE(window.level().objects.size(), 2);
    }

    void aClickInASelectedBarEditsOnlyThatSlot() {
        BeatWindow window(scoredLevel(1, 0));
        window.clickLane(0, 0);
        auto* grid = window.find<MeasureGrid>("measure_grid");
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                          grid->visualRect(grid->measure().index(3, MeasureModel::ActionName)).center());
        window.keys("fan\n");
        QCOMPARE(window.spelled(0), "3fan ");
    }

    void repeatAndFillMakeASequence() {
        BeatWindow window(scoredLevel(1, 1));
        {
            const FieldsAnswer every(std::map<QString, QString>{{"every", "8"}});
            window.run("repeat");
        }
        window.run("select_bars");
        const FieldsAnswer ramp({{"count 1", "10"}, {"count 2", "40"}});
        window.run("fill_parameter");
        QCOMPARE(window.spelled(0), "0ring 8ring 16ring 24ring ");
        QCOMPARE(*window.score().tracks[0]->at(0)->cues[2].arguments.get<std::int64_t>("count"), 30);
    }

    void aTileIsPickedOnTheMapAndABadValueIsRefused() {
        BeatWindow window(boxLevel({9, 9, 1}));
        window.run("new_track_enemy");
        window.find<Arrangement>("arrangement")->setFocus();
        window.keys("move to\n");
        window.click({7, 2, 0});
        const auto arguments = [&] { return window.score().tracks[0]->at(0)->cues.at(0).arguments; };
        QCOMPARE(*arguments().get<Cell>("to"), (Cell{7, 2, 0}));
        for (int i = 0; i < 2; ++i) window.press(Qt::Key_Right);
        window.keys("-1\n");
        QVERIFY(!arguments().find("seconds"));
        VERIFY_CONTAINS(window.find<QLabel>("hint")->text().toStdString(), "at least 0");
        window.keys("0,1\n");
        QCOMPARE(*arguments().get<double>("seconds"), 0.1);
        window.keys("7");
        window.press(Qt::Key_Escape);
        QCOMPARE(*arguments().get<double>("seconds"), 0.1);
    }

    void draggingMovesOrCopiesAMeasureAndTheButtonsMute() {
        BeatWindow window(scoredLevel(2, 1));
        Arrangement& lanes = *window.find<Arrangement>("arrangement");
        const auto drag = [&](QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
            QTest::mousePress(lanes.viewport(), Qt::LeftButton, modifiers, from);
            QMouseEvent event(QEvent::MouseMove, to, lanes.mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                              modifiers);
            QCoreApplication::sendEvent(lanes.viewport(), &event);
            QTest::mouseRelease(lanes.viewport(), Qt::LeftButton, modifiers, to);
        };
        drag(lanes.pointOf(0, 0), lanes.pointOf(0, ticksPerWhole), {});
        QVERIFY(window.editor().region().length() == 2 * ticksPerWhole && window.history().count() == 0);
        window.clickLane(0, 0);
        drag(lanes.pointOf(0, 0), lanes.pointOf(1, ticksPerWhole), {});
        drag(lanes.pointOf(1, ticksPerWhole), lanes.pointOf(1, 3 * ticksPerWhole), Qt::ControlModifier);
        QCOMPARE(window.spelled(0) + window.spelled(1), "32ring 96ring ");
        QCOMPARE(window.score().measures().size(), 1);
        window.run("make_unique");
        QCOMPARE(window.score().measures().size(), 2);
        QTest::mouseClick(lanes.viewport(), Qt::LeftButton, {}, lanes.scoreLayout().muteButton(1).center());
        QVERIFY(window.score().tracks[1]->isMuted);
        drag({lanes.pointOf(0, ticksPerWhole).x(), 9}, {lanes.pointOf(0, 2 * ticksPerWhole).x(), 9},
             Qt::ShiftModifier);
        QVERIFY(window.playback().listening().loop == std::pair(ticksPerWhole, 3 * ticksPerWhole));
        drag({lanes.pointOf(0, 0).x(), 9}, {lanes.pointOf(0, 3 * ticksPerWhole).x(), 9}, {});
        QCOMPARE(window.playback().time(), 6.0);
    }

    void aLostActionIsFlaggedAndRemappedEverywhere() {
        Level level = scoredLevel(0, 0);
        for (int x = 1; x < 3; ++x)
            addTrack(level, put(level, {x, 1, 0}, "emitter"),
                     {{0, "whirl", {{"arms", std::int64_t{4}}}}, {ticksPerWhole, "fire"}});
        BeatWindow window(level);
        const MeasureModel& model = window.find<MeasureGrid>("measure_grid")->measure();
        QVERIFY(model.index(0, MeasureModel::ActionName).data(MeasureModel::ProblemRole).toBool());
        const DialogAnswer<QDialog> answer([](QDialog& dialog) {
            for (const auto& [name, text] : {std::pair{"to", "Spiral"}, {"whirl count", "Arms"}})
                emit dialog.findChild<QComboBox*>(name)->activated(
                    dialog.findChild<QComboBox*>(name)->findText(text));
            dialog.accept();
        });
        window.run("remap");
        for (const Cow<Track>& track : window.score().tracks)
            QVERIFY((track->at(0)->cues == Cues{{0, "spiral", {{"count", std::int64_t{4}}}}}));
        QVERIFY(!model.index(0, MeasureModel::ActionName).data(MeasureModel::ProblemRole).toBool());
    }

    void aMidiFileIsImportedAndItsPitchesAreMapped() {
        BeatWindow window(scoredLevel(1, 0));
        const FileAnswer file(sourcePath("tests/fuzz/seeds/midi/type1.mid"));
        window.run("import_midi");
        QVERIFY(window.score().tracks.size() > 1);
        window.editor().editScore(
            "", [](Score& score) { score.tracks[1].edit().target = score.tracks[0]->target; });
        window.editor().setRegion({1, 1, 0, ticksPerSlot});
        const auto firstAction = [&] { return window.score().tracks[1]->at(0)->cues.at(0).action; };
        QCOMPARE(firstAction(), "note");
        const FieldsAnswer spiral(std::map<QString, QString>{{":action", "Spiral"}});
        window.run("map_pitches");
        QCOMPARE(firstAction(), "spiral");

        QString firstPitch;
        const DialogAnswer<QDialog> look([&](QDialog& dialog) {
            firstPitch = dialog.findChild<QComboBox*>(":from")->itemText(0);
            dialog.reject();
        });
        window.run("map_pitches");
        QVERIFY2(firstPitch.endsWith("→ Spiral"), qPrintable(firstPitch));
        window.history().undo();
        QCOMPARE(firstAction(), "note");
    }

    void aGameActionIsDeclaredInTheCatalogueAndThenOffered() {
        BeatWindow window(scoredLevel(1, 0));
        window.run("catalogue");
        window.find<QTabBar>("lists")->setCurrentIndex(5);
        const TextAnswer name("Screen shake");
        window.find<QToolButton>("new_entry")->click();
        const FieldsAnswer field(std::map<QString, QString>{{"name", "force"}});
        window.find<QToolButton>("add_field")->click();
        window.find<QDialog>("catalogue_dialog")->close();
        window.comeBack();
        window.find<Arrangement>("arrangement")->setFocus();
        window.keys("shak\n");
        window.press(Qt::Key_Right);
        window.keys("2.5\n");
        QVERIFY((window.score().tracks[0]->at(0)->cues == Cues{{0, "screen_shake", {{"force", 2.5}}}}));
    }

    void aLoopFiresEachActionOnceAPassAndTakesInAnEdit() {
        Level level = scoredLevel(1, 0);
        setTempo(level.score.edit(), {0, 777});
        ScoreDraft(level.score.edit())
            .replace(0, 0, 3 * ticksPerWhole,
                     {{ticksPerWhole - 1, "ring"},
                      {ticksPerWhole, "fan"},
                      {2 * ticksPerWhole - 1, "aimed"},
                      {2 * ticksPerWhole, "ring"}});
        BeatWindow window(level);
        std::string heard;
        connect(&window.playback(), &Playback::happened, [&](const std::vector<Event>& events) {
            for (const Event& event : events)
                heard += event.kind == EventKind::Action ? event.name.substr(0, 1) : "";
        });
        window.clickLane(0, ticksPerWhole);
        window.run("loop");
        window.press(Qt::Key_Space);
        QTRY_VERIFY(heard.size() >= 3);
        window.press(Qt::Key_Space);
        QTest::qWait(100);
        window.press(Qt::Key_Space);
        QTRY_VERIFY(heard.size() >= 6);
        window.editor().editScore({}, [](Score& score) {
            ScoreDraft draft(score);
            draft.edit(0, 0).cues[0].action = "fire";
            draft.edit(0, 1).cues[1].action = "spiral";
        });
        QTRY_VERIFY(std::ranges::count(heard, 's') >= 3);
        QVERIFY2(QRegularExpression("^(fa){3,}(fs){3,}f?$").match(heard.c_str()).hasMatch(), heard.c_str());
    }

    void aSeekIsSilentAndTheSwitchPlaysTheStationAlone() {
        BeatWindow window(demoStation());
        const QSignalSpy happened(&window.playback(), &Playback::happened);
        window.playback().seek(25);
        QTRY_VERIFY_WITH_TIMEOUT(!window.playback().motion().bullets.all().empty(), 60'000);
        QVERIFY(happened.isEmpty() && window.playback().voicesInUse() == 0 &&
                window.playback().stream()->written() == 0);
        QVERIFY(window.playback().shownLevel().objects.at({14, 25, 0}).empty());
        window.run("with_score");
        window.playback().seek(25);
        QTRY_COMPARE(window.playback().frame()->step, 25 * stepsPerSecond);
        QTRY_VERIFY(window.playback().motion().bullets.all().empty() &&
                    !window.playback().shownLevel().objects.at({14, 25, 0}).empty());
    }

    void aTapLandsOnTheSlotNearestThePlayhead() {
        BeatWindow window(scoredLevel(1, 1));
        window.playback().seek(1.02);
        window.press(Qt::Key_F8);
        QCOMPARE(window.spelled(0), "0ring 16ring ");
    }

    void aSoundtrackThatChangesOrGoesIsFollowed() {
        const Scratch folder;
        Level level = scoredLevel(1, 1);
        level.score.edit().soundtrack = folder.write("a.wav", waveFile(drumLoop(100, 0, 1, 8000), 8000));
        BeatWindow window(level);
        const auto seconds = [&] {
            return window.playback().soundtrack() ? window.playback().soundtrack()->recording.seconds() : 0;
        };
        QTRY_COMPARE(seconds(), 1.0);
        folder.write("a.wav", waveFile(drumLoop(100, 0, 2, 8000), 8000));
        QTRY_COMPARE(seconds(), 2.0);
        std::filesystem::remove(folder.path("a.wav"));
        QTRY_VERIFY(window.playback().soundtrackProblem().contains("a.wav"));
        window.playback().play();
        QTRY_VERIFY_WITH_TIMEOUT(!window.playback().motion().bullets.all().empty(), 60'000);
    }
};

SUITE(BeatTest);

#include "beat_test.moc"
