#include "editor/document/shapes.h"
#include "simcore/formats/native.h"
#include "tests/support/window.h"

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aBrushStrokeIsOneUndoStepAndHasNoGaps() {
        TestWindow window(boxLevel({12, 8, 1}));
        const std::string before = writeNative(window.level());
        const QColor floor = window.colourAt({6, 2, 0});
        window.pick("Wall");
        window.press({2, 2, 0});
        window.moveTo({9, 2, 0});
        window.moveTo({9, 6, 0});
        window.release({9, 6, 0});
        for (int x = 2; x <= 9; ++x) QCOMPARE(window.tile({x, 2, 0}), "wall");
        QVERIFY(window.colourAt({6, 2, 0}) != floor);
        QCOMPARE(window.history().count(), 1);
        QVERIFY(window.isWindowModified());

        const std::string after = writeNative(window.level());
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(writeNative(window.level()), before);
        QVERIFY(!window.isWindowModified());
        window.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(writeNative(window.level()), after);
    }

    void escapeOrALostReleaseRollsAGestureBack() {
        TestWindow window(boxLevel({12, 8, 1}));
        window.pick("Wall");
        window.press({2, 2, 0});
        QCOMPARE(window.tile({2, 2, 0}), "wall");
        window.key(Qt::Key_Escape);
        window.release({2, 2, 0});
        window.press({3, 3, 0});
        window.moveTo({4, 3, 0}, Qt::NoButton);
        window.release({4, 3, 0});
        for (const Cell cell : {Cell{2, 2, 0}, Cell{3, 3, 0}}) QCOMPARE(window.tile(cell), "floor");
        QCOMPARE(window.history().count(), 0);
    }

    void paintingWhatIsThereIsNoUndoStep() {
        TestWindow window(boxLevel({4, 4, 1}));
        window.pick("Floor");
        window.drag({1, 1, 0}, {3, 3, 0});
        QCOMPARE(window.history().count(), 0);
    }

    void theBrushAndEraserWorkOnObjectsAndGas() {
        TestWindow window(boxLevel({6, 4, 1}));
        window.key(Qt::Key_B);
        window.pick("Thin window");
        window.key(Qt::Key_Z);
        window.click({2, 2, 0});
        window.click({2, 2, 0});
        QCOMPARE(window.level().objects.size(), 1);
        QVERIFY(
            window.editor().document().roles().of(window.level().objects.at({2, 2, 0})[0]).closedFaces() ==
            bit(Face::West));
        window.key(Qt::Key_E);
        window.click({2, 2, 0});
        QCOMPARE(window.level().objects.size(), 0);
        QCOMPARE(window.tile({2, 2, 0}), "floor");

        window.key(Qt::Key_B);
        window.pick("Vacuum");
        window.click({3, 3, 0});
        QTRY_COMPARE(window.pressureAt({3, 3, 0}), 0.0);
    }

    void shapesFollowThePointerAndAreOneStepEach() {
        TestWindow window(boxLevel({14, 10, 1}));
        const auto count = [&](const char* tile) {
            return window.level()
                .layers[0]
                .tiles.where([&](const Tile& each) { return each.top.type == tile; })
                .size();
        };
        window.pick("Wood");
        window.key(Qt::Key_P);
        window.press({2, 2, 0});
        window.moveTo({12, 9, 0});
        window.moveTo({4, 3, 0});
        window.release({4, 3, 0});
        QCOMPARE(count("wood"), 6);

        window.pick("Grass");
        window.key(Qt::Key_O);
        window.drag({8, 2, 0}, {12, 6, 0});
        QCOMPARE(count("grass"), 21);

        window.pick("Rock");
        window.key(Qt::Key_L);
        window.drag({5, 1, 0}, {7, 10, 0});
        QCOMPARE(count("rock"), 12);
        QVERIFY(roomAround(World(window.level()).air(), {1, 1, 0}).size() < 70);

        window.pick("Carpet");
        window.key(Qt::Key_F);
        window.click({1, 1, 0});
        QCOMPARE(window.tile({4, 10, 0}), "carpet");
        QCOMPARE(window.tile({14, 10, 0}), "floor");
        QCOMPARE(count("wood"), 6);
        QCOMPARE(window.history().count(), 4);
    }

    void aStationWithAVentOnATankCanBeBuiltFromNew() {
        TestWindow window;
        const DialogAnswer<QDialog> answer([](QDialog& dialog) { dialog.accept(); });
        window.find<QAction>("new")->trigger();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.key(Qt::Key_M);
        window.drag({5, 5, 0}, {15, 12, 0});
        window.pick("Door");
        window.click({15, 8, 0});
        window.key(Qt::Key_M);
        window.drag({15, 5, 0}, {22, 12, 0});
        QCOMPARE(window.tile({15, 8, 0}), "floor");
        for (const auto& [type, cell] :
             {std::pair{"Tank", Cell{7, 7, 0}}, {"Active vent", Cell{19, 11, 0}}}) {
            window.pick(type);
            TestWindow::type(window.find<QLineEdit>("layer"), "2");
            window.click(cell);
        }
        window.key(Qt::Key_U);
        window.drag({7, 7, 0}, {19, 11, 0});
        window.find<QAction>("add_deck")->trigger();
        QCOMPARE(window.editor().deck(), 1);

        World world(window.level());
        runFor(world, 10);
        QCOMPARE(world.air().lostToOutside().totalMoles(), 0.0);
        QCOMPARE(world.state().pipes.networks().size(), 1);
        QCOMPARE(world.state().pipes.networks()[0].litres, 6000.0 + 16 * 10);
        QVERIFY(world.air().pressureAt({19, 11, 0}) < 100 && world.air().pressureAt({7, 7, 0}) > 101);
    }

    void thePickerAndARightClickTakeFromTheMap() {
        Level level = drawnLevel({{"#..."}});
        put(level, {2, 0, 0}, "active_vent", {{"strength", 3.0}});
        TestWindow window(level);
        window.key(Qt::Key_I);
        window.click({2, 0, 0}, Qt::ShiftModifier);
        window.key(Qt::Key_B);
        window.click({3, 0, 0});
        QVERIFY(window.level().objects.at({3, 0, 0})[0].thing == level.objects.at({2, 0, 0})[0].thing);
        window.drag({0, 0, 0}, {0, 0, 0}, Qt::RightButton);
        window.click({1, 0, 0});
        QCOMPARE(window.tile({1, 0, 0}), "wall");
    }

    void objectsAreSelectedMovedTurnedCopiedAndDeleted() {
        Level level = boxLevel({10, 8, 1});
        const ObjectId door = put(level, {2, 2, 0}, "door");
        const ObjectId controller =
            put(level, {3, 3, 0}, "airlock_controller", {{"inner_door", door}, {"facing", "west"}});
        TestWindow window(level);
        window.drag({1, 1, 0}, {4, 4, 0});
        QCOMPARE(window.find<QComboBox>("facing")->currentIndex(), -1);
        window.drag({2, 2, 0}, {5, 2, 0});
        window.key(Qt::Key_Down);
        QCOMPARE(window.level().objects.find(controller)->cell, Cell({6, 4, 0}));
        window.key(Qt::Key_Z);
        QCOMPARE(window.level().objects.find(controller)->cell, Cell({5, 4, 0}));
        QCOMPARE(window.level().objects.find(door)->cell, Cell({6, 3, 0}));
        QCOMPARE(*window.level().objects.find(controller)->thing.fields.get<std::string>("facing"), "north");

        window.key(Qt::Key_J, Qt::ControlModifier);
        window.drag({6, 3, 0}, {6, 6, 0});
        QVERIFY(*window.level().objects.at({5, 7, 0})[0].thing.fields.get<ObjectId>("inner_door") ==
                window.level().objects.at({6, 6, 0})[0].id);
        window.key(Qt::Key_Delete);
        QCOMPARE(window.level().objects.size(), 2);
        QCOMPARE(window.history().count(), 6);
    }

    void aRightDragTakesAStampThatTurnsAndTiles() {
        TestWindow window(drawnLevel({{"#D.......", "..W......", ".........", "........."}}));
        window.key(Qt::Key_B);
        window.drag({0, 0, 0}, {2, 1, 0}, Qt::RightButton);
        window.key(Qt::Key_Z);
        window.click({5, 2, 0});
        QCOMPARE(window.row(1), ".....#...");
        QCOMPARE(window.objectAt({5, 2, 0}).object.thing.type, "door");
        QCOMPARE(window.objectAt({4, 3, 0}).object.thing.type, "window");
        QVERIFY(window.objectAt({5, 2, 0}).object.id != window.objectAt({1, 0, 0}).object.id);
        window.drag({5, 1, 0}, {6, 1, 0}, Qt::RightButton);
        window.key(Qt::Key_P);
        window.drag({3, 0, 0}, {8, 0, 0});
        QCOMPARE(window.row(0), "#..#.#.#.");
    }

    void randomModeMixesWhatIsChosenInThePalette() {
        TestWindow window(boxLevel({20, 20, 1}));
        window.pick("Wood");
        window.pick("Grass", Qt::ControlModifier);
        QVERIFY(window.find<QAction>("random")->isChecked());
        window.key(Qt::Key_F);
        window.click({5, 5, 0});
        const auto count = [&](const char* type) {
            return window.level()
                .layers[0]
                .tiles.where([&](const Tile& tile) { return tile.top.type == type; })
                .size();
        };
        QCOMPARE(count("wood") + count("grass"), 400);
        QVERIFY(count("wood") > 120 && count("grass") > 120);
    }

    void thinWindowsGoOnTheNearestEdge() {
        TestWindow window(boxLevel({6, 4, 1}));
        window.key(Qt::Key_N);
        QTest::mousePress(&window.view(), Qt::LeftButton, {},
                          window.view().viewport().toPixels({3.9, 1.5}).toPoint());
        window.moveTo({5, 4, 0});
        window.release({5, 4, 0});
        QCOMPARE(window.level().objects.size(), 4);
        QCOMPARE(roomAround(World(window.level()).air(), {1, 1, 0}).size(), 12);
    }

    void areasAndGasFillARoomUpToItsDoors() {
        Level level = drawnLevel({{"#######", "#..#..#", "#.....#", "#######"}});
        put(level, {3, 2, 0}, "door", {{"open", true}});
        TestWindow window(level);
        window.key(Qt::Key_A);
        const TextAnswer name("Galley");
        window.click({1, 1, 0});
        window.comeBack();
        QCOMPARE(window.level().areas.where([](const Thing& area) { return area.type == "Galley"; }).size(),
                 4);
        window.pick("Galley");
        window.drag({4, 1, 0}, {5, 1, 0});
        QCOMPARE(window.level().areas.at({5, 1, 0}).type, "Galley");
        window.pick("Cold room");
        window.click({4, 2, 0});
        QCOMPARE(window.level().gas.where([](const auto&) { return true; }).size(), 4);
        QVERIFY(window.level().gas.at({5, 1, 0}) && !window.level().gas.at({1, 1, 0}));
    }

    void traitsArePaintedOnTilesAndObjectsAndShown() {
        Level level = boxLevel({6, 4, 1});
        put(level, {4, 2, 0}, "crate");
        TestWindow window(level);
        const QColor bare = window.colourAt({2, 2, 0});
        window.pick("Holy");
        window.drag({1, 2, 0}, {2, 2, 0});
        window.click({4, 2, 0}, Qt::ShiftModifier);
        QVERIFY(window.colourAt({2, 2, 0}).red() > bare.red() + 80);
        QVERIFY(window.level().traits.at({2, 2, 0}) == Names{"holy"} &&
                window.level().traits.at({4, 2, 0}).empty());
        QVERIFY(window.objectAt({4, 2, 0}).object.thing.traits == Names{"holy"});
        window.drag({2, 2, 0}, {4, 2, 0}, Qt::RightButton);
        QVERIFY(window.level().traits.at({1, 2, 0}) == Names{"holy"} &&
                window.level().traits.at({2, 2, 0}).empty());
        QVERIFY(window.objectAt({4, 2, 0}).object.thing.traits.empty());
        window.pick("Wall");
        QVERIFY(!window.editor().overlay().overlay);
    }

    void anyToolThatLaysAWallMendsABreach() {
        TestWindow window(boxLevel({6, 4, 1}));
        window.pick("Wall");
        for (const Qt::Key tool : {Qt::Key_B, Qt::Key_L, Qt::Key_M}) {
            window.playback().poke(breachAt({3, 0, 0}));
            QTRY_COMPARE(window.playback().shownLevel().tileAt({3, 0, 0}).top.type, "breach");
            window.key(tool);
            window.drag({2, 0, 0}, {4, 0, 0});
            QTRY_COMPARE(window.playback().shownLevel().tileAt({3, 0, 0}).top.type, "wall");
        }
    }

    void aSecondClickReachesDownAStack() {
        Level level = boxLevel({3, 3, 1});
        const std::array ids{put(level, {2, 2, 0}, "pipe"), put(level, {2, 2, 0}, "table"),
                             put(level, {2, 2, 0}, "item")};
        TestWindow window(level);
        for (const int index : {2, 1, 0, 2}) {
            window.click({2, 2, 0});
            QVERIFY(window.editor().selection().objects.at(0).id == ids[index]);
        }
    }

    void thePaletteCanBeSearched() {
        TestWindow window;
        TestWindow::type(window.findChild<QDockWidget*>("palette_dock")->findChild<QLineEdit*>(), "glass d");
        QCOMPARE(window.editor().paint().thing.type, "glass_door");
        QVERIFY(window.find<QAction>("brush")->isChecked());
    }

    void noTwoShortcutsClash() {
        const TestWindow window;
        QSet<QKeySequence> seen;
        for (const QAction* action : window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!seen.contains(keys), qPrintable(keys.toString()));
                seen << keys;
            }
        }
        QVERIFY(seen.size() > 20);
    }
};

SUITE(ToolsTest);
#include "tools_test.moc"
