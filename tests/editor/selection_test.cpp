#include "editor/document/shapes.h"
#include "editor/document/storage.h"
#include "simcore/atmos/room.h"
#include "simcore/formats/dmm.h"
#include "simcore/formats/native.h"
#include "tests/support/window.h"

class SelectionTest : public QObject {
    Q_OBJECT

private slots:
    void boxWandAndSameTileAddAndTakeAway() {
        TestWindow window(drawnLevel({{"..#..", "..#..", "#####", "....."}}));
        const auto count = [&] { return window.editor().selection().tiles.size(); };
        window.key(Qt::Key_W);
        window.click({0, 0, 0});
        QCOMPARE(count(), 4);
        window.click({4, 3, 0}, Qt::ShiftModifier);
        QCOMPARE(count(), 9);
        window.key(Qt::Key_W, Qt::ShiftModifier);
        window.click({4, 0, 0});
        QCOMPARE(count(), 13);
        window.key(Qt::Key_R);
        window.drag({0, 0, 0}, {4, 0, 0}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(count(), 9);
        window.pick("Wood");
        window.key(Qt::Key_P);
        window.drag({0, 0, 0}, {4, 2, 0});
        QCOMPARE(window.row(0) + window.row(1), "..#..ww#ww");
        window.key(Qt::Key_I, Qt::ControlModifier);
        window.key(Qt::Key_Delete);
        QCOMPARE(window.row(0) + window.row(1), "     ww ww");
    }

    void aDraggedSelectionTakesEverythingWithIt() {
        Level level = drawnLevel({{"#D    ", ".V    "}});
        level.traits.set({0, 1, 0}, {"holy"});
        level.areas.set({0, 1, 0}, {.type = "Nook"});
        const ObjectId door = level.objects.at({1, 0, 0})[0].id;
        TestWindow window(level);
        window.key(Qt::Key_R);
        window.drag({0, 0, 0}, {1, 1, 0});
        window.drag({0, 0, 0}, {3, 0, 0});
        QCOMPARE(window.row(0), "   #. ");
        QCOMPARE(window.level().objects.find(door)->cell, Cell({4, 0, 0}));
        QVERIFY(window.level().traits.at({3, 1, 0}) == Names{"holy"} &&
                window.level().areas.at({3, 1, 0}).type == "Nook");
        QCOMPARE(window.history().count(), 1);
        for (int i = 0; i < 3; ++i) window.key(Qt::Key_Right);
        QCOMPARE(window.row(0), "    #.");
    }

    void aMovedSelectionFloatsOverWhatItPassesAndUndoBringsItBack() {
        TestWindow window(drawnLevel({{".##D.  "}}));
        window.editor().select({.tiles = CellSet::rectangle({0, 0, 0}, {0, 0, 0})});
        for (int i = 0; i < 6; ++i) window.key(Qt::Key_Right);
        QCOMPARE(window.row(0), " ##.. .");
        QCOMPARE(window.level().objects.size(), 1);
        window.history().setIndex(1);
        QCOMPARE(window.editor().selection().tiles.first(), Cell({1, 0, 0}));
        window.key(Qt::Key_Left);
        QCOMPARE(window.row(0), ".##..  ");
        window.editor().hideType("wall", true);
        window.key(Qt::Key_Right);
        QCOMPARE(window.row(0), ".##..  ");
    }

    void withTheBrushInHandTheBrushTurnsAndNotTheSelection() {
        TestWindow window(drawnLevel({{"#..", "..."}}));
        window.key(Qt::Key_A, Qt::ControlModifier);
        window.pick("Chair");
        window.key(Qt::Key_Z);
        QVERIFY(window.history().count() == 0 && window.editor().paint().thing.fields.find("facing"));
    }

    void turnsAndFlipsCarryFacesAndPipes_data() {
        QTest::addColumn<int>("turn");
        for (int turn = 0; turn < 4; ++turn) QTest::addRow("%d", turn) << turn;
    }
    void turnsAndFlipsCarryFacesAndPipes() {
        QFETCH(const int, turn);
        Level level = randomLevel({9, 6, 1}, 5);
        std::mt19937 random(turn);
        const std::array facings{"north", "east", "south", "west"};
        for (int i = 0; i < 90; ++i) {
            const Cell cell{1 + static_cast<int>(random() % 9), 1 + static_cast<int>(random() % 6), 0};
            Fields fields{{"facing", facings[random() % 4]}};
            if (i % 4 != 0) fields.set("shape", std::array{"bend", "tee", "end", "straight"}[random() % 4]);
            put(level, cell, i % 4 != 0 ? "pipe" : "filter", fields);
        }
        put(level, {3, 3, 0}, "door", {{"span_east", std::int64_t{3}}});
        Roles roles(level);
        const Level stamp = takeStamp(level, Reach(level, roles), wholeDeck(level.size, 0), {});
        const Turning turning(static_cast<Turn>(turn), stamp.size);
        const World before(stamp);
        const World after(turnedStamp(stamp, static_cast<Turn>(turn)));
        std::map<int, int> networks;
        for (std::size_t i = 0; i < stamp.size.count(); ++i) {
            const Cell cell = stamp.size.cellAt(i);
            for (int side = 0; side < 4; ++side)
                QCOMPARE(after.air().isOpen(turning.of(cell), turning.of(allFaces[side])),
                         before.air().isOpen(cell, allFaces[side]));
            for (const Pipes::Segment& segment : before.state().pipes.at(cell)) {
                const int network = after.state()
                                        .pipes.find({turning.of(cell), segment.key.owner, segment.key.port})
                                        ->network;
                QCOMPARE(networks.try_emplace(segment.network, network).first->second, network);
            }
        }
        QCOMPARE(after.state().pipes.networks().size(), before.state().pipes.networks().size());
    }

    void fourTurnsOfASelectionChangeNothing() {
        Level level = Level::blank({12, 12, 1}, library().catalogue);
        level.setTile({3, 4, 0}, {.top = {.type = "wall"}});
        put(level, {7, 5, 0}, "thin_window", {{"facing", "east"}});
        TestWindow window(level);
        window.key(Qt::Key_R);
        window.drag({3, 4, 0}, {7, 5, 0});
        window.key(Qt::Key_X);
        QCOMPARE(window.tile({7, 4, 0}), "wall");
        QVERIFY(window.objectAt({3, 5, 0}).facing() == Face::West);
        window.key(Qt::Key_X);
        for (int i = 0; i < 4; ++i) window.key(Qt::Key_Z);
        QCOMPARE(writeNative(window.level()), writeNative(level));
    }

    void ss13AtomsTurnByPathAndVariables() {
        Thing light{.type = "/obj/machinery/light/directional/north"};
        Thing corner{.type = "/obj/effect/turf_decal", .variables = {{"dir", "5"}, {"pixel_y", "24"}}};
        const Turning turning(Turn::Right, {1, 1, 1});
        QVERIFY(turning.turnAtom(light) && turning.turnAtom(corner));
        QCOMPARE(light.type, "/obj/machinery/light/directional/east");
        QVERIFY(corner.variables == Variables({{"dir", "6"}, {"pixel_x", "24"}}));
    }

    void theClipboardCrossesDecksAndDocumentsAndBringsItsTypes() {
        Level level = boxLevel({4, 3, 2});
        level.catalogue.edit().traits.emplace_back().name = "eerie";
        ObjectType idol;
        idol.name = "idol";
        idol.traits = {"eerie"};
        level.catalogue.edit().objects.push_back(idol);
        const ObjectId door = put(level, {1, 1, 0}, "door");
        put(level, {2, 1, 0}, "idol");
        put(level, {2, 2, 0}, "airlock_controller", {{"inner_door", door}});
        TestWindow window(level);
        window.key(Qt::Key_R);
        window.drag({0, 0, 0}, {2, 2, 0});
        window.key(Qt::Key_C, Qt::ControlModifier);
        window.key(Qt::Key_PageUp);
        window.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(window.objectAt({2, 2, 1}).field<ObjectId>("inner_door") ==
                window.objectAt({1, 1, 1}).object.id);
        QVERIFY(window.objectAt({1, 1, 1}).object.id != door);

        // As another window would receive it.
        auto* data = new QMimeData;
        data->setData("application/x-bulkhead",
                      QGuiApplication::clipboard()->mimeData()->data("application/x-bulkhead"));
        QGuiApplication::clipboard()->setMimeData(data);
        window.editor().add({Level::blank({8, 8, 1}, library().catalogue)}, {});
        window.key(Qt::Key_V, Qt::ControlModifier);
        window.click({4, 4, 0});
        QCOMPARE(window.row(3), "   ###  ");
        const Level reopened = require(readNative(writeNative(window.level()), "", library()));
        QVERIFY(Roles(reopened).traitsAt(reopened, {5, 4, 0}) == Names{"eerie"} &&
                reopened.catalogue->find(&Catalogue::traits, "eerie"));
    }

    void whatIsCutAndPastedKeepsItsLinks() {
        Level level = boxLevel({6, 3, 1});
        const ObjectId door = put(level, {1, 1, 0}, "door");
        TestWindow window(level);
        window.click({1, 1, 0});
        window.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(window.level().objects.size(), 0);
        window.key(Qt::Key_V, Qt::ControlModifier);
        window.click({3, 2, 0});
        window.click({5, 2, 0});
        QVERIFY(window.objectAt({3, 2, 0}).object.id == door && window.objectAt({5, 2, 0}).object.id != door);
    }

    void aNamedStampIsThereInTheNextWindow() {
        {
            TestWindow window(drawnLevel({{"#V."}}));
            window.key(Qt::Key_A, Qt::ControlModifier);
            const TextAnswer name("../nook & <b>");
            window.run("keep_stamp");
        }
        TestWindow window(drawnLevel({{"     "}}));
        window.pick("../nook & <b>");
        window.click({2, 0, 0});
        QCOMPARE(window.row(0), " #.. ");
        QCOMPARE(window.level().objects.size(), 1);
    }

    void theBuiltInAirlockCyclesWhereverItIsStamped() {
        TestWindow window(Level::blank({20, 16, 1}, library().catalogue));
        window.key(Qt::Key_M);
        window.drag({2, 2, 0}, {10, 12, 0});
        window.pick("Airlock");
        window.key(Qt::Key_Z);
        window.click({12, 7, 0});
        World world(window.level());
        QVERIFY(world.apply({.name = "cycle", .target = Cell{11, 8, 0}}));
        runFor(world, 120);
        QVERIFY(world.level().objects.at({13, 7, 0})[0].thing.fields.find("open"));
        QVERIFY(world.air().pressureAt({5, 5, 0}) > 100);
        // The air of the outer door's own cell, and under 1 kPa in each of the chamber's six.
        QVERIFY(world.air().lostToOutside().totalMoles() <
                airAt(standardPressure + 6).mixture().totalMoles());
    }
};

SUITE(SelectionTest);

#include "selection_test.moc"
