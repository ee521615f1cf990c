#include "simcore/formats/native.h"
#include "simcore/level/roles.h"
#include "tests/support/suite.h"

class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void eachVersionHasAFixtureThatOpensWhole() {
        for (int version = 1; version <= nativeVersion; ++version) {
            const std::filesystem::path path = sourcePath(fmt::format("tests/versions/{}.bulkhead", version));
            const Level level = require(loadLevel(path, library())).level;
            QVERIFY(level.size == Extent({48, 30, 2}) && level.objects.size() == 406);
            QCOMPARE(level.score->tempos[0].bpm, 124.0);
            QCOMPARE(level.probes->at(1).name, "Hall");
            QCOMPARE(Roles(level).ofTile(level.tileAt({0, 0, 0})).kind->name, "wood");
            QCOMPARE(level.objects.at({1, 0, 0})[0].thing.fields.get<std::int64_t>("coins")[0], 12);
            QCOMPARE(level.gas.at({0, 0, 0}).value_or(GasSpec()).temperature, 80.0);
            if (version == nativeVersion)
                QCOMPARE(writeNative(level, path.parent_path()), require(readFile(path)));
        }
    }
};

SUITE(VersionsTest);

#include "versions_test.moc"
