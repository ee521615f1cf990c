#include <set>

#include "tests/support/rig.h"

class PipesTest : public QObject {
    Q_OBJECT

private slots:
    void runsOnOtherLayersOrInOtherColoursDoNotJoin() {
        Rig rig;
        for (int i = 1; i <= 5; ++i) {
            rig.add(i, 3, "pipe", {{"layer", std::int64_t{2}}});
            rig.add(3, i, "pipe", {{"layer", std::int64_t{4}}});
            rig.add(i + 7, 1, "pipe", {{"colours", Names{"red"}}});
            rig.add(i + 7, 2, "pipe", {{"colours", Names{"blue"}}});
        }
        for (const auto& [x, y] : {std::pair{1, 3}, {3, 1}, {8, 1}, {8, 2}})
            QCOMPARE(rig.network(x, y).litres, 50.0);
        rig.edit([&] {
            rig.add(2, 2, "pipe", {{"layer", std::int64_t{0}}});
            rig.add(7, 1, "pipe");
            rig.add(7, 2, "pipe");
        });
        QCOMPARE(rig.network(1, 3).litres, 110.0);
        QCOMPARE(rig.network(8, 1).litres, 120.0);
    }

    void onlyRisersJoinDecks() {
        Rig rig;
        rig.level = boxLevel({5, 1, 2});
        for (const int z : {0, 1}) {
            put(rig.level, {1, 1, z}, "pipe");
            put(rig.level, {3, 1, z}, "riser");
        }
        QCOMPARE(rig.network(1, 1).litres, 10.0);
        QCOMPARE(rig.network(3, 1).litres, 20.0);
    }

    void splittingDividesGasByVolumeAndReleasesOnlyThatSegmentsShare() {
        Rig rig;
        rig.tank(1, 1, 1000, 100);
        for (int x = 2; x <= 6; ++x) rig.add(x, 1, "pipe");
        rig.run(1);
        const double perLitre = rig.moles(1, 1) / 150;
        const double room = rig.world().air().total().totalMoles();
        QVERIFY(
            rig.world().apply({.name = "remove", .arguments = {{"type", "pipe"}, {"at", Rig::at(3, 1)}}}));
        VERIFY_NEAR(rig.moles(1, 1), 110 * perLitre, 1e-9);
        VERIFY_NEAR(rig.moles(6, 1), 30 * perLitre, 1e-9);
        VERIFY_NEAR(rig.world().air().total().totalMoles() - room, 10 * perLitre, 1e-4);

        rig.edit([&] { rig.add(3, 1, "pipe"); });
        VERIFY_NEAR(rig.moles(6, 1), 140 * perLitre, 1e-9);
    }

    void changingAPipeLeavesOtherNetworksUntouched() {
        Rig rig;
        for (int x = 1; x <= 5; ++x) {
            for (const int y : {1, 3}) rig.add(x, y, "pipe");
        }
        const auto other = rig.network(1, 3).members;
        rig.edit([&] { rig.add(6, 1, "pipe"); });
        QVERIFY(rig.network(1, 3).members.shares(other));
    }

    void aPipeBurstsIntoItsRoomPastItsLimit() {
        for (const double kilopascals : {61500.0, 63000.0}) {
            Rig rig;
            rig.tank(1, 1, kilopascals);
            rig.add(2, 1, "pipe");
            rig.add(3, 1, "pipe");
            const bool isPastLimit = rig.pressure(1, 1) - standardPressure > 60795;
            QCOMPARE(isPastLimit, kilopascals > 62000);
            const double room = rig.world().air().total().totalMoles();
            const double stored = rig.moles(1, 1);
            QCOMPARE(eventsWithin(rig.world(), 300, EventKind::Burst).size(), isPastLimit ? 1 : 0);
            VERIFY_NEAR(rig.world().air().total().totalMoles() - room, isPastLimit ? stored : 0,
                        stored * 0.01);
        }
    }

    void aTankRoomCrushesAnEmptyPipe() {
        Rig rig;
        rig.level = boxLevel({1, 1, 1});
        rig.level.gas.set(Rig::at(1, 1), airAt(70000));
        rig.add(1, 1, "pipe");
        QCOMPARE(eventsWithin(rig.world(), 2, EventKind::Burst).size(), 1);
        QVERIFY(rig.pressure(1, 1) > 69000);
    }

    void networksAfterRandomEditsAreThoseOfAFreshWorld() {
        std::mt19937 random(1);
        Rig rig;
        rig.level = boxLevel({20, 6, 1});
        const Names types{"pipe", "pipe", "pipe", "valve", "filter", "tank", "heat_exchanger"};
        for (int round = 0; round < 400; ++round) {
            const int x = 10 + static_cast<int>(random() % 10);
            const int y = 1 + static_cast<int>(random() % 6);
            rig.edit([&] {
                rig.level.objects.setStack(Rig::at(x, y), {});
                Fields fields = described<Placement>().values({"", allFaces[random() % 4]});
                fields.set("layer", std::int64_t{random() % 5 == 0 ? 2 : 3});
                if (random() % 4 != 0) rig.add(x, y, types[random() % types.size()], fields);
            });
            const auto partition = [](const Pipes& pipes) {
                std::set<std::set<Pipes::Key>> networks;
                for (const Pipes::Network& network : pipes.networks())
                    networks.emplace(network.members->begin(), network.members->end());
                networks.erase(std::set<Pipes::Key>());
                return networks;
            };
            QVERIFY(partition(rig.world().state().pipes) == partition(World(rig.level).state().pipes));
        }
    }
};

SUITE(PipesTest);
#include "pipes_test.moc"
