#include <QSignalSpy>

#include "tests/support/window.h"

class SurveyTest : public QObject {
    Q_OBJECT

private slots:
    void findingsFollowEditsAndCanBeVisitedFixedAndAccepted() {
        const Scratch folder;
        TestWindow window(boxLevel({8, 6, 1}));
        const auto title = [&] { return window.findChild<QDockWidget*>("findings_dock")->windowTitle(); };
        window.key(Qt::Key_E);
        window.click({3, 0, 0});
        window.click({4, 7, 0});
        QTRY_COMPARE(title(), "Findings (2)");
        auto* list = window.inPanel<QTableView>("findings", "findings");
        list->selectRow(0);
        QCOMPARE(*window.editor().selection().focus, Cell({3, 0, 0}));
        QTRY_VERIFY(window.find<QPushButton>("fix")->isEnabled());
        window.find<QPushButton>("fix")->click();
        QCOMPARE(window.tile({3, 0, 0}), "wall");
        QTRY_COMPARE(title(), "Findings (1)");
        list->selectRow(0);
        window.find<QPushButton>("accept")->click();
        QTRY_COMPARE(title(), "Findings");

        QVERIFY(window.files().saveAs(folder.path("map.dmm").c_str()));
        QVERIFY(!require(loadLevel(folder.path("map.dmm"), library())).level.accepted.at({4, 7, 0}).empty());
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(title(), "Findings (1)");
        QVERIFY(window.files().save() && !std::filesystem::exists(folder.path("map.dmm.extras")));
    }

    void theAmbienceOverlayAndOddsFollowPaintedTraits() {
        TestWindow window(boxLevel({24, 8, 1}));
        window.run("overlay_ambience");
        QTRY_VERIFY(window.colourAt({6, 2, 0}).lightness() < 50);
        window.pick("Holy");
        window.click({3, 2, 0});
        QTRY_VERIFY(window.colourAt({6, 2, 0}).lightness() > 120);
        QVERIFY(window.colourAt({10, 2, 0}).lightness() < 50);
        window.key(Qt::Key_S);
        window.click({6, 2, 0});
        const QAbstractItemModel* odds = window.find<QTableView>("odds")->model();
        QCOMPARE(odds->index(0, 0).data().toString() + odds->index(0, 1).data().toString(), "Chapel100%");
        VERIFY_CONTAINS(odds->index(1, 3).data().toString().toStdString(), "not bare");
    }

    void walkingIsSteeredByKeysAndHeard() {
        Level level = drawnLevel({{"############", "#.D........#", "############"},
                                  {"############", "####o#######", "############"}});
        const ObjectId altar = put(level, {10, 1, 0}, "altar");
        TestWindow window(level);
        std::string heard;
        connect(&window.editor(), &Editor::ambienceHeard, [&](const Event& event) { heard = event.clip; });
        window.key(Qt::Key_V);
        window.click({1, 1, 0});
        for (int i = 0; i < 3; ++i) window.key(Qt::Key_Right);
        window.key(Qt::Key_C);
        QTRY_VERIFY(heard.starts_with("builtin:chapel"));
        QTRY_VERIFY_WITH_TIMEOUT(window.playback().voicesInUse() > 0, 60'000);
        window.key(Qt::Key_PageUp);
        QTRY_COMPARE(window.editor().deck(), 1);
        QCOMPARE(window.history().count(), 0);
        QVERIFY(window.level().objects.find(altar) && window.level().objects.size() == 2);
    }

    void itemsAreStoredInTheInspectorAndThenNotNear() {
        Level level = boxLevel({4, 4, 1});
        put(level, {2, 2, 0}, "locker");
        TestWindow window(level);
        window.click({2, 2, 0});
        QMenu* menu = window.find<QPushButton>("items")->menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        (*std::ranges::find(actions, "Bible", &QAction::text))->trigger();
        QVERIFY(window.objectAt({2, 2, 0}).field<Names>("items") == Names{"bible"});
        QTRY_VERIFY(window.editor().surveying().isCurrent());
        QCOMPARE((*window.editor().surveying().shown()->winners.at({}))[indexInChunk({2, 2, 0})], 0);
    }

    void aClipIsImportedAuditionedAndKeptByARelativePath() {
        const Scratch folder;
        const std::string wave(
            "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\4\0\0\0abcd", 48);
        TestWindow window(boxLevel({4, 4, 1}));
        const QSignalSpy started(&window.speaker(), &Speaker::started);
        window.run("configs");
        const FileAnswer file(folder.write("sound/drip.wav", wave));
        window.find<QToolButton>("add_clip")->menu()->actions().first()->trigger();
        window.find<QWidget>("clips")->findChild<QListWidget*>()->setCurrentRow(2);
        window.find<QToolButton>("audition")->click();
        QTRY_COMPARE(started.size(), 1);
        QVERIFY(started[0][0].toString().endsWith("drip.wav"));
        QVERIFY(window.files().saveAs(folder.path("a.bulkhead").c_str()));
        VERIFY_CONTAINS(folder.read("a.bulkhead"), ", \"sound/drip.wav");
    }

    void theEyeSeesStaticAndFollowsAMobUntilItLeavesCoverage() {
        Level level = boxLevel({30, 5, 1});
        put(level, {2, 1, 0}, "camera");
        put(level, {3, 3, 0}, "crew", {{"name", "Ada"}, {"route", put(level, {29, 3, 0}, "waypoint")}});
        put(level, {25, 1, 0}, "creature");
        TestWindow window(level);
        const QColor floor = window.colourAt({5, 5, 0});
        Eye& eye = window.view().eye();
        window.key(Qt::Key_Q);
        window.click({14, 1, 0});
        window.key(Qt::Key_Up);
        QCOMPARE(*eye.cell(), Cell({14, 0, 0}));
        QTRY_COMPARE(window.colourAt({5, 5, 0}), floor);
        QVERIFY(window.colourAt({20, 5, 0}) != floor);

        auto* mobs = window.find<QTableView>("mobs");
        QTRY_COMPARE(mobs->model()->rowCount(), 1);
        QTest::mouseClick(mobs->viewport(), Qt::LeftButton, {}, {10, 10});
        QCOMPARE(*eye.cell(), Cell({3, 3, 0}));
        window.playback().setSpeed(5);
        window.playback().play();
        QTRY_VERIFY(eye.followed() == ObjectId::None);
        QVERIFY(eye.cell()->x <= 9 && eye.cell()->x > 3);
        QCOMPARE(mobs->model()->rowCount(), 0);
    }

    void whilePlayingOnlyMobsThatACameraSeesAreFramed() {
        Level level = boxLevel({20, 5, 1});
        put(level, {2, 1, 0}, "camera");
        for (const int x : {4, 18}) put(level, {x, 3, 0}, "creature");
        TestWindow window(level);
        const auto isFramed = [&](Cell cell) {
            const QPoint corner = window.view().viewport().rectOf(cell).topLeft().toPoint();
            return window.view().grab().toImage().pixelColor(corner + QPoint(2, 0)) == QColor(255, 238, 150);
        };
        QVERIFY(!isFramed({4, 3, 0}));
        window.playback().play();
        QTRY_VERIFY(isFramed({4, 3, 0}));
        QVERIFY(!isFramed({18, 3, 0}));
    }

    void suggestedCamerasCoverTheSelectionAndItsArea() {
        Level level = boxLevel({28, 9, 1});
        level.areas.fill(CellSet::rectangle({1, 1, 0}, {28, 9, 0}), {.type = "Hall"});
        TestWindow window(level);
        window.run("overlay_coverage");
        const QAbstractItemModel* areas = window.find<QTableView>("coverage")->model();
        QTRY_COMPARE(areas->index(0, 1).data().toString(), "0%");
        const QColor blind = window.colourAt({27, 2, 0});
        window.key(Qt::Key_A, Qt::ControlModifier);
        window.run("suggest_cameras");
        QCOMPARE(window.level().objects.size(), 2);
        QTRY_COMPARE(areas->index(0, 1).data().toString(), "100%");
        QVERIFY(window.colourAt({27, 2, 0}).lightness() > blind.lightness() + 30);
        QCOMPARE(window.history().count(), 1);
    }
};

SUITE(SurveyTest);

#include "survey_test.moc"
