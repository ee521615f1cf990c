#include "simcore/atmos/room.h"
#include "tests/support/rig.h"

namespace {

/// The share of the hot stream's excess heat that the cold stream gains through a chain of exchangers.
/// Pumps hold the flows. The hot stream runs east; the cold one passes the exchangers in reverse order.
double reclaimed(int exchangers, double coldRate, double* kilojoules = nullptr) {
    Rig rig;
    rig.level = boxLevel({30, 9, 1});
    const Fields hot{{"colours", Names{"hot"}}};
    const Fields cold{{"colours", Names{"cold"}}};
    rig.tank(1, 5, 1000, 1e6, Gas::Nitrogen, 500);
    rig.add(2, 5, "volume_pump", {{"rate", 1.0}});
    ObjectId last = ObjectId::None;
    for (int i = 0; i < exchangers; ++i) {
        const int x = 4 + 3 * i;
        // Unflipped, the second stream comes in from the south and leaves to the north.
        const bool goesNorth = (exchangers - 1 - i) % 2 == 0;
        for (const int side : {-1, 1}) rig.add(x + side, 5, "pipe", hot);
        last = rig.add(x, 5, "heat_exchanger", {{"flipped", !goesNorth}});
        for (int link = x; link >= x - 3 && i > 0; --link) rig.add(link, goesNorth ? 4 : 6, "pipe", cold);
    }
    const int end = 3 * exchangers + 1;
    rig.tank(end + 2, 5, 0, 1e6);
    rig.add(end, 6, "volume_pump", {{"facing", "north"}, {"rate", coldRate}});
    rig.tank(end, 7, 600, 1e6, Gas::Nitrogen, 300);
    const int way = exchangers % 2 ? -1 : 1;
    rig.add(4, 5 + way, "pipe", cold);
    rig.tank(4, 5 + 2 * way, 0, 1e6);

    rig.run(300);
    const Mixture before = rig.network(4, 5 + 2 * way).gas;
    rig.run(20);
    if (kilojoules) *kilojoules = rig.reading(last, "heat");
    return ((rig.network(4, 5 + 2 * way).gas - before).temperature() - 300) / 200;
}

}  // namespace

class MachinesTest : public QObject {
    Q_OBJECT

private slots:
    void aVolumePumpMovesItsLitres() {
        Rig rig;
        rig.tank(1, 1, 1000, 990);
        const ObjectId pump = rig.add(2, 1, "volume_pump", {{"rate", 5.0}});
        rig.tank(3, 1, 0);
        const double before = rig.moles(1, 1);
        rig.run(0.5);
        VERIFY_NEAR(rig.moles(3, 1), before * 5 / 1000, 1e-9);
        VERIFY_NEAR(rig.reading(pump, "flow"), before * 5 / 1000, 1e-9);
    }

    void aMachineWithItsEndsOnOneNetworkMakesNoGas() {
        for (const char* type : {"volume_pump", "valve", "pressure_regulator", "back_pressure_regulator",
                                 "filter", "mixer", "heat_exchanger"}) {
            Rig rig;
            rig.tank(1, 2, 90);
            for (int i = 0; i < 9; ++i) rig.add(2 + i % 3, 1 + i / 3, i == 4 ? type : "pipe");
            const Mixture before = rig.network(1, 2).gas;
            rig.run(30);
            QVERIFY2(rig.network(1, 2).gas == before && rig.world().state().isAtRest, type);
        }
    }

    void aValveMixesItsSidesOnlyWhileItIsOn() {
        Rig rig;
        rig.tank(1, 1, 1000, 1000, Gas::Oxygen);
        const ObjectId valve = rig.add(2, 1, "valve", {{"on", false}});
        rig.tank(3, 1, 200, 3000);
        rig.run(5);
        QCOMPARE(rig.network(3, 1).gas.moles[0], 0.0);
        QVERIFY(rig.world().apply({.name = "switch_on", .target = valve}));
        rig.run(0.5);
        VERIFY_NEAR(rig.pressure(1, 1), rig.pressure(3, 1), 1e-9);
        VERIFY_NEAR(rig.network(3, 1).gas.moles[0] / rig.network(1, 1).gas.moles[0], 3010.0 / 1010, 1e-9);
    }

    void valvesInARowPassAsMuchAsOne() {
        Rig rig;
        rig.tank(1, 1, 5000, 6000);
        for (int x = 2; x <= 4; ++x) rig.add(x, 1, "valve");
        rig.tank(5, 1, 0, 6000);
        rig.run(0.5);
        VERIFY_NEAR(rig.pressure(5, 1), 5000.0 * 6000 / 12060, 1e-6);
        rig.run(5);
        QVERIFY(rig.world().state().isAtRest);
    }

    void pumpingHotGasIntoColdDoesNotPassTheTarget() {
        for (const auto& [source, target] :
             {std::pair{Gas::Water, Gas::Volatiles}, {Gas::Volatiles, Gas::Water}}) {
            Rig rig;
            rig.tank(1, 1, 20000, 5000, source, 2000);
            rig.add(2, 1, "pressure_regulator", {{"target", 300.0}, {"rate", 1000.0}});
            rig.tank(3, 1, 100, 200, target, 40);
            for (int tick = 0; tick < 10; ++tick) {
                rig.run(0.5);
                QVERIFY(rig.pressure(3, 1) <= 300);
            }
            VERIFY_NEAR(rig.pressure(3, 1), 300, 0.05);
        }
    }

    void noMachinePassesItsLimitWithinATick() {
        const std::vector<std::pair<std::string, Fields>> machines{
            {"volume_pump", {{"limit", 150.0}}},
            {"pressure_regulator", {{"target", 150.0}}},
            {"filter", {{"limit", 150.0}}},
            {"mixer", {{"target", 150.0}}}};
        for (const auto& [type, fields] : machines) {
            Rig rig;
            rig.tank(1, 1, 40000, 1000, Gas::Oxygen, 900);
            rig.add(2, 1, type, fields);
            rig.tank(2, 2, 40000);
            rig.add(3, 1, "pipe");
            rig.run(0.5);
            QVERIFY2(rig.pressure(3, 1) <= 150 && rig.pressure(3, 1) > 149.9, type.c_str());
        }
        for (const char* type : {"active_vent", "large_powered_vent", "scrubber"}) {
            Rig rig;
            rig.add(5, 5, type, {{"pipe_limit", 150.0}});
            if (type == std::string("scrubber"))
                rig.level.gas.set(Rig::at(5, 5), GasSpec{.moles = {0, 0, 300}});
            rig.run(0.5);
            QVERIFY2(rig.pressure(5, 5) <= 150 && rig.pressure(5, 5) > 149.9, type);
        }

        Rig drain;
        drain.tank(1, 1, 1000, 10);
        drain.add(2, 1, "back_pressure_regulator", {{"target", 300.0}});
        drain.tank(3, 1, 0);
        drain.run(0.5);
        QVERIFY(drain.pressure(1, 1) >= 300 && drain.pressure(1, 1) < 300.1);

        Rig fill;
        fill.level = boxLevel({1, 1, 1});
        fill.level.gas.set(Rig::at(1, 1), airAt(97, 150));
        fill.tank(0, 1, 9000, 1000, Gas::Water, 1500);
        fill.add(1, 1, "active_vent", {{"mode", "outward"}});
        fill.run(0.5);
        QVERIFY(fill.world().air().at(Rig::at(1, 1)).pressure() <= standardPressure + 1e-4);
        VERIFY_NEAR(fill.world().air().at(Rig::at(1, 1)).pressure(), standardPressure, 0.01);
    }

    void aFilterSeparatesAndAMixerKeepsItsRatio() {
        Rig rig;
        rig.tank(1, 1, 3000, 1000, Gas::Nitrogen, 250);
        rig.tank(2, 2, 500, 1000, Gas::Oxygen, 400);
        rig.add(2, 1, "mixer", {{"side_percent", 21.0}, {"target", 400.0}});
        rig.add(3, 1, "pipe");
        rig.add(4, 1, "filter", {{"gas", "oxygen"}});
        rig.tank(4, 2, 0);
        rig.tank(5, 1, 0);
        rig.run(10);
        QVERIFY(rig.moles(4, 2) > 1);
        QCOMPARE(rig.network(4, 2).gas.moles[0], rig.moles(4, 2));
        QCOMPARE(rig.network(5, 1).gas.moles[0], 0.0);
        VERIFY_NEAR(rig.moles(4, 2) / rig.moles(5, 1), 21.0 / 79, 1e-9);
    }

    void aScrubberTakesOnlyItsGasesAndAPassiveVentEqualises() {
        Rig rig;
        rig.level = boxLevel({3, 1, 1});
        rig.level.gas.set(Rig::at(3, 1), GasSpec{.moles = {70, 200, 60}});
        rig.add(1, 1, "scrubber");
        rig.tank(1, 0, 0);
        rig.add(3, 1, "passive_vent");
        rig.run(400);
        VERIFY_NEAR(rig.network(1, 0).gas.moles[2], 60, 0.01);
        QCOMPARE(rig.network(1, 0).gas.moles[0], 0.0);
        VERIFY_NEAR(rig.pressure(3, 1), rig.world().air().at(Rig::at(3, 1)).pressure(), 0.01);
    }

    void aPoweredVentDrawsInProportionFromTheCellsInReach() {
        Rig rig;
        rig.level = boxLevel({9, 1, 1});
        rig.add(1, 1, "powered_vent", {{"exhaust", "outside"}});
        const double cell = rig.world().air().at(Rig::at(1, 1)).totalMoles();
        rig.run(0.5);
        VERIFY_NEAR(rig.world().air().lostToOutside().totalMoles(), cell * 20 / standardPressure, 0.01);
        VERIFY_NEAR(rig.world().air().pressureAt(Rig::at(1, 1)), standardPressure - 20.0 / 3, 1);
    }

    void heatersAndCoolersStopAtTheirTargets() {
        Rig rig;
        rig.level = drawnLevel({{"#####", "#.#.#", "#####"}});
        const ObjectId heater = rig.add(1, 1, "heater", {{"temperature", 320.0}});
        rig.add(3, 1, "pipe_cooler", {{"temperature", 100.0}});
        rig.tank(4, 1, 500);
        rig.run(0.5);
        VERIFY_NEAR(rig.reading(heater, "heat"), 5, 1e-3);
        rig.run(200);
        VERIFY_NEAR(rig.world().air().at(Rig::at(1, 1)).temperature(), 320, 0.01);
        VERIFY_NEAR(rig.network(4, 1).gas.temperature(), 100, 0.01);
        QVERIFY(rig.world().state().isAtRest);
        VERIFY_NEAR(imbalanceOf(rig.world().state()), 0, 1e-9);
    }

    void exchangersFollowTheEffectivenessFormula() {
        double kilojoules = 0;
        VERIFY_NEAR(reclaimed(1, 1, &kilojoules), 0.70, 0.005);
        VERIFY_NEAR(kilojoules, 0.70 * 200 * 20.6 * (1000 / (gasConstant * 500)) / 1000, 0.01);
        VERIFY_NEAR(reclaimed(2, 1), 0.823, 0.005);
        VERIFY_NEAR(reclaimed(3, 1), 0.875, 0.005);
        const double decay = std::exp(-2.33 * 0.5);
        const double atHalf = (1 - decay) / (1 - 0.5 * decay);
        VERIFY_NEAR(reclaimed(1, 0.5), atHalf, 0.005);
        VERIFY_NEAR(reclaimed(1, 2), atHalf / 2, 0.005);
    }

    void aVentThatIsOnForPartOfATickMovesThatPart() {
        Rig rig;
        rig.level = boxLevel({1, 1, 1});
        const ObjectId vent = rig.add(1, 1, "active_vent", {{"exhaust", "outside"}, {"on", false}});
        const double before = rig.world().air().pressureAt(Rig::at(1, 1));
        // A 32nd note at 120 beats a minute, across the end of a tick.
        for (const auto& [time, action] : {std::pair{0.46875, "switch_on"}, {0.53125, "switch_off"}}) {
            while (rig.world().now() < stepAt(time)) rig.world().step();
            QVERIFY(rig.world().apply({.name = action, .target = vent}, time));
        }
        rig.run(2);
        VERIFY_NEAR(before - rig.world().air().pressureAt(Rig::at(1, 1)), 10.0 / 8, 1e-3);
    }

    void aNearlyEmptyCellNeverGivesNan() {
        for (const double moles : {0.0, 1e-13, 2e-12, 1e-9, 1e-6}) {
            Rig rig;
            rig.level = boxLevel({3, 1, 1});
            for (int x = 1; x <= 3; ++x)
                rig.level.gas.set(Rig::at(x, 1), GasSpec{.moles = {moles, 0, moles, moles},
                                                         .temperature = x == 1 ? 3.0 : 2000});
            for (const char* type : {"active_vent", "large_powered_vent", "scrubber", "passive_vent",
                                     "heater", "cooler", "pipe_heater"}) {
                for (const int x : {1, 2}) rig.add(x, 1, type);
            }
            for (int tick = 0; tick < 100; ++tick) {
                rig.run(0.5);
                const Mixture held = rig.world().state().account(Account::Held);
                QVERIFY(std::isfinite(held.temperature()) && held.energy >= 0 &&
                        std::isfinite(rig.world().air().pressureAt(Rig::at(1, 1))));
            }
        }
    }
};

SUITE(MachinesTest);
#include "machines_test.moc"
