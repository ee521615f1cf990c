#include <set>

#include "simcore/level/changes.h"
#include "tests/support/suite.h"

class LevelTest : public QObject {
    Q_OBJECT

private slots:
    void theBoundsOfCellsAreTight() {
        std::mt19937 random(3);
        const auto number = [&] { return static_cast<int>(random() % 70) - 20; };
        for (int round = 0; round < 200; ++round) {
            Cell low{number(), number(), number()};
            Cell high = low;
            CellSet cells;
            cells.insert(low);
            for (int i = 0; i < round % 6; ++i) {
                const Cell cell{number(), number(), low.z + i % 2};
                cells.insert(cell);
                low = {std::min(low.x, cell.x), std::min(low.y, cell.y), low.z};
                high = {std::max(high.x, cell.x), std::max(high.y, cell.y), std::max(high.z, cell.z)};
            }
            QVERIFY(cells.bounds() == std::pair(low, high));
        }
    }

    void aCopyDoesNotSeeLaterEdits() {
        Level level = boxLevel({40, 40, 2});
        const Level copy = level;
        level.setTile({5, 5, 1}, {.top = {.type = "wood"}});
        put(level, {5, 5, 0}, "crate");
        QCOMPARE(copy.tileAt({5, 5, 1}).top.type, "open");
        QCOMPARE(copy.objects.size(), 0);
        // Untouched chunks are the same storage.
        QCOMPARE(&copy.layers[0].tiles.chunk({1, 1, 1}), &level.layers[0].tiles.chunk({1, 1, 1}));
    }

    void changesAreExactlyTheCellsThatDiffer() {
        std::mt19937 random(1);
        Level level = boxLevel({40, 40, 2});
        for (int round = 0; round < 50; ++round) {
            const Level before = level;
            std::set<Cell> touched;
            for (int i = 0; i < 20; ++i) {
                const Cell cell = level.size.cellAt(random() % level.size.count());
                const std::string name = fmt::format("n{}_{}", round, i);
                const std::array<std::function<void()>, 5> edits{
                    [&] { level.setTile(cell, {.top = {.type = name}}); }, [&] { put(level, cell, name); },
                    [&] { level.areas.set(cell, {.type = name}); }, [&] { level.traits.set(cell, {name}); },
                    [&] { level.gas.set(cell, airAt(1 + round * 20 + i)); }};
                edits[random() % edits.size()]();
                touched.insert(cell);
            }
            std::set<Cell> found;
            changesBetween(before, level).cells.forEach([&](Cell cell) { found.insert(cell); });
            QVERIFY(found == touched);
        }
    }

    void anEditThatIsPutBackIsNoChange() {
        const Level before = boxLevel({3, 3, 1});
        Level level = before;
        level.setTile({1, 1, 0}, {.top = {.type = "wall"}});
        level.objects.remove(put(level, {1, 1, 0}, "crate"), {1, 1, 0});
        level.setTile({1, 1, 0}, {.top = {.type = "floor"}});
        QVERIFY(changesBetween(before, level).empty());
    }

    void objectsKeepTheirOrderInAStack() {
        Level level = boxLevel({3, 3, 1});
        for (const char* type : {"table", "item", "light"}) {
            put(level, {2, 2, 0}, type);
            put(level, {1, 2, 0}, "crate");
        }
        level.objects.replace(level.objects.at({2, 2, 0})[1].id, {2, 2, 0}, {.type = "plant"});
        Names types;
        for (const Object& object : level.objects.at({2, 2, 0})) types.push_back(object.thing.type);
        QCOMPARE(types, Names({"table", "plant", "light"}));
    }

    void theHighestLayerCounts() {
        Level level = boxLevel({3, 3, 1});
        level.layers.push_back({{.id = 3, .name = "Upper"}});
        level.layers.back().tiles.set({1, 1, 0}, {.top = {.type = "wall"}});
        QCOMPARE(level.tileAt({1, 1, 0}).top.type, "wall");
        QVERIFY(!World(level).air().holdsAir({1, 1, 0}));
        level.setTile({1, 1, 0}, {});
        QCOMPARE(level.tileAt({1, 1, 0}).top.type, "");
    }

    void newIdsDoNotRepeat() {
        std::set<ObjectId> ids;
        for (int i = 0; i < 10000; ++i) ids.insert(newObjectId());
        std::thread([&] { ids.insert(newObjectId()); }).join();
        QCOMPARE(ids.size(), 10001);
    }
};

SUITE(LevelTest);
#include "level_test.moc"
