#include "simcore/world/soundscape.h"
#include "tests/support/listening.h"
#include "tests/support/rig.h"

namespace {

TimedAction pushAt(double time, ObjectId body, Vec2 velocity) {
    return {time, {"push", body, {{"velocity", velocity}}}};
}

}  // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private slots:
    void aConstructionThatLandsFlatMakesOneImpactForEachMaterial_data() {
        QTest::addColumn<int>("materials");
        for (const int materials : {1, 2}) QTest::addRow("%d", materials) << materials;
    }
    void aConstructionThatLandsFlatMakesOneImpactForEachMaterial() {
        QFETCH(int, materials);
        Level level = boxLevel({24, 14, 1});
        for (int i = 0; i < 200; ++i)
            put(level, {2 + i % 20, 2 + i / 20, 0}, "plate",
                {{"elevation", 0.8}, {"material", i % materials == 0 ? "metal" : "wood"}});
        const Take take(scenarioOf(level, 4));
        QCOMPARE(take.count(EventKind::Impact), materials);
        QCOMPARE(std::ssize(take.events), materials);
        const double landing = std::sqrt(2 * 0.8 / 9.81);
        VERIFY_NEAR(take.events[0].time, landing, 0.03);
        // The sound is those clips and no more.
        Mixer mixer;
        for (const Event& event : take.events)
            mixer.play({std::make_shared<const Clip>(require(loadClip(event.clip))),
                        static_cast<float>(event.volume), 0, event.pitch});
        std::vector<float> alone(std::size_t{8} * sampleRate);
        mixer.render(alone);
        QCOMPARE(loudnessOf(take.between(0, landing - 0.03)), 0);
        VERIFY_NEAR(loudnessOf(take.sound) / loudnessOf(alone), 1, 0.01);
    }

    void aBodyAtRestIsSilentUnharmedAndFallsAsleep() {
        Level level = boxLevel({9, 3, 1});
        std::vector<TimedAction> nudges;
        int x = 0;
        for (const char* type : {"crate", "barrel", "canister", "cart", "ball", "plate"})
            nudges.push_back(pushAt(0, put(level, {++x, 2, 0}, type), {0, 0}));
        const Take take(scenarioOf(level, 5, nudges));
        QCOMPARE(take.count(EventKind::Action), std::ssize(take.events));
        QCOMPARE(loudnessOf(take.sound), 0);
        const Motion last = require(runScenario(scenarioOf(level, 5, nudges))).motion;
        QVERIFY(!last.bodies.isAnyAwake() && !World(level).state().bodies.isAnyAwake());
        for (const Cow<Assembly>& assembly : last.bodies.all())
            QVERIFY(!assembly->hasMoved && std::ranges::none_of(*assembly->attachments, &Attachment::damage));
    }

    void aSlideOverSeamsIsOneLoopAndNoImpacts() {
        for (const char* type : {"crate", "block", "canister"}) {
            Level level = boxLevel({40, 5, 1});
            for (int x = 1; x <= 40; x += 2) level.setTile({x, 3, 0}, {{"wood"}});
            const std::vector push{pushAt(0.1, put(level, {8, 3, 0}, type, {{"height", 0.5}}), {14, 0})};
            const Take take(scenarioOf(level, 6, push));
            QCOMPARE(take.count(EventKind::Impact), 0);
            QCOMPARE(take.count(EventKind::Slide), 1);
            QCOMPARE(take.count(EventKind::Roll), 0);
            for (int tenth = 3; tenth < 24; ++tenth)
                QVERIFY(loudnessOf(take.between(tenth / 10.0, tenth / 10.0 + 0.1)) > 0.01);
            QCOMPARE(loudnessOf(take.between(4.5, 6)), 0);
        }
    }

    void withoutContinuousContactsImpactsStillSound() {
        Level level = boxLevel({6, 3, 1});
        level.settings.hasContinuousContacts = false;
        const Take take(scenarioOf(level, 3, {pushAt(0, put(level, {4, 2, 0}, "block"), {8, 0})}));
        QCOMPARE(take.count(EventKind::Slide), 0);
        QVERIFY(take.count(EventKind::Impact) >= 1);
        QCOMPARE(loudnessOf(take.between(0, 0.5)), 0);
        QVERIFY(loudnessOf(take.between(0.5, 1.5)) > 0.005);
    }

    void aRollingBarrelSoundsItsRollAndNoSlide() {
        Level level = boxLevel({40, 5, 1});
        const ObjectId barrel = put(level, {12, 3, 0}, "barrel", {{"facing", "east"}});
        std::vector<TimedAction> pushes;
        for (int step = 0; step < 120; ++step) pushes.push_back(pushAt(secondsAt(step), barrel, {0.06, 0}));
        Scenario scenario = scenarioOf(level, 5, pushes);
        const Take take(scenario);
        QCOMPARE(take.count(EventKind::Roll), 1);
        QCOMPARE(take.count(EventKind::Slide) + take.count(EventKind::Impact), 0);
        QVERIFY(loudnessOf(take.between(2, 5)) > 0.01);
        AudioMaterial silent = *level.catalogue->find(&Catalogue::audioMaterials, "metal");
        silent.roll.clear();
        scenario.source.level.catalogue.edit().audioMaterials = {silent};
        QCOMPARE(loudnessOf(Take(scenario).sound), 0);
    }

    void aHeavierPartSoundsLowerAndAFasterOneLouder() {
        const auto dropped = [](const char* material, double mass, double elevation) {
            Level level = boxLevel({3, 3, 1});
            put(level, {2, 2, 0}, "block",
                {{"material", material}, {"mass", mass}, {"height", 0.3}, {"elevation", elevation}});
            return Take(scenarioOf(level, 2));
        };
        for (const char* material : {"metal", "wood", "glass", "rubber", "plastic"}) {
            double last = sampleRate;
            for (const double mass : {2.0, 10.0, 50.0, 250.0}) {
                const double hertz = brightnessOf(dropped(material, mass, 1).sound);
                QVERIFY2(hertz < 0.9 * std::exchange(last, hertz), material);
            }
            const Take heavy = dropped(material, 250, 1);
            VERIFY_CONTAINS(heavy.events.at(0).clip, fmt::format("{}_low", material));
            QVERIFY(loudnessOf(dropped(material, 20, 1.2).sound) >
                    1.5 * loudnessOf(dropped(material, 20, 0.1).sound));
        }
    }

    void noClipPlaysTwiceRunningAndVoicesKeepToThePool() {
        Level level = boxLevel({20, 10, 1});
        for (int i = 0; i < 200; ++i)
            put(level, {1 + i % 20, 1 + i / 20, 0}, "canister", {{"elevation", 0.1 + 0.001 * i}});
        for (const bool takes : {false, true}) {
            level.settings.takesQuietestVoice = takes;
            World world(level);
            SoundStore store;
            Soundscape soundscape(world, store, Soundscape::Loads::Awaited);
            std::string last;
            int impacts = 0;
            int most = 0;
            while (world.now() < 150) {
                world.step();
                for (const Event& event : world.events()) {
                    soundscape.hear(event);
                    QVERIFY(event.kind != EventKind::Impact || std::exchange(last, event.clip) != event.clip);
                    impacts += event.kind == EventKind::Impact ? 1 : 0;
                }
                most = std::max(most, soundscape.mixer().voicesInUse());
                for (const float sample : soundscape.renderTo(secondsAt(world.now())))
                    QVERIFY(std::abs(sample) < 0.96F);
            }
            QCOMPARE(impacts, 200);
            QCOMPARE(most, Mixer::voiceCount);
            QCOMPARE(soundscape.mixer().voicesInUse(), 0);
            QCOMPARE(soundscape.mixer().requestsDropped(), takes ? 0 : 200 - Mixer::voiceCount);
        }
    }

    void soundsFadeWithDistanceAndInThinAirAndMachinesAreHeard() {
        const auto heard = [](int x, double kilopascals, const char* type, const Fields& fields) {
            Level level = boxLevel({30, 1, 1});
            for (int each = 1; each <= 30; ++each) level.gas.set({each, 1, 0}, airAt(kilopascals));
            put(level, {1, 1, 0}, "listener");
            put(level, {x, 1, 0}, type, fields);
            return loudnessOf(Take(scenarioOf(level, 2)).sound);
        };
        const Fields lifted{{"elevation", 0.5}};
        QVERIFY(heard(2, 100, "block", lifted) > 3 * heard(29, 100, "block", lifted));
        QVERIFY(heard(2, 100, "block", lifted) > 5 * heard(2, 0.1, "block", lifted));
        QVERIFY(heard(3, 100, "active_vent", {{"exhaust", "outside"}}) > 0.005);
        QCOMPARE(heard(3, 100, "active_vent", {{"exhaust", "outside"}, {"on", false}}), 0);
    }

    void nothingFastPassesAWallADoorOrAThinWindow() {
        std::mt19937 random(6);
        for (int round = 0; round < 48; ++round) {
            Level level = boxLevel({9, 3, 1});
            for (int y = 1; y <= 3; ++y) {
                if (round % 4 == 0) level.setTile({6, y, 0}, {{"wall"}});
                if (round % 4 == 1) put(level, {6, y, 0}, "door");
                if (round % 4 >= 2)
                    put(level, {round % 4 + 3, y, 0}, "thin_window",
                        {{"facing", round % 4 == 2 ? "east" : "west"}, {"breaks_at", 0.0}});
            }
            const ObjectId thrown = put(level, {2, 2, 0}, std::array{"crate", "barrel", "ball"}[round % 3]);
            const Vec2 velocity{15.0 + static_cast<double>(random() % 60),
                                static_cast<double>(random() % 11) - 5};
            const Motion last =
                require(runScenario(scenarioOf(level, 1.5, {pushAt(0, thrown, velocity)}))).motion;
            QVERIFY(!last.bodies.all().empty());
            for (const Cow<Assembly>& assembly : last.bodies.all()) {
                const Cell cell = cellAround(assembly->bodies[0].pose.getOrigin());
                QVERIFY2((Extent{5, 3, 1}.contains(cell - Cell{1, 1, 0})),
                         fmt::format("{}: {} {} {}", round, cell.x, cell.y, cell.z).c_str());
            }
        }
    }

    void aHardBlowBreaksAWindowAndACrateAndASoftOneDoesNot() {
        for (const double speed : {4.0, 25.0}) {
            Level level = drawnLevel({{"######", "#...__", "######"}});
            put(level, {3, 1, 0}, "tinted_window");
            const ObjectId crate = put(level, {2, 1, 0}, "crate");
            World world(level);
            QVERIFY(world.apply(pushAt(0, crate, {speed, 0}).action));
            const bool isHard = speed > 10;
            const std::vector<Event> breaks = eventsWithin(world, 3, EventKind::Break);
            QCOMPARE(std::ranges::count(breaks, "tinted_window", &Event::name), isHard ? 1 : 0);
            QCOMPARE(std::ranges::contains(breaks, "wood", &Event::name), isHard);
            QCOMPARE(world.air().pressureAt({1, 1, 0}) < 90, isHard);
            QCOMPARE(Roles(world.level()).barriersAt(world.level(), {3, 1, 0}).empty(), isHard);
        }
    }

    void damageSpreadsFromWhereItStrikesAndSplitsABody() {
        Level level = boxLevel({7, 3, 1});
        for (int x = 1; x <= 5; ++x) put(level, {x, 2, 0}, "plate", {{"strength", 60.0}});
        Assembly row = *World(level).state().bodies.all()[0];
        QCOMPARE(row.attachments->size(), 4);
        QVERIFY(!spreadDamage(row, {50, 0, 0, 0, 0}));
        QVERIFY(std::ranges::is_sorted(*row.attachments, std::greater(), &Attachment::damage) &&
                row.attachments->back().damage > 0);
        QCOMPARE(spreadDamage(row, {50, 0, 0, 0, 0}), 0);
        Heap heap;
        heap.add(row, [](const Part&) { return false; });
        QCOMPARE(heap.assemble().size(), 2);
        QCOMPARE(heap.assemble()[1].bodies[0].mass, 240);
    }

    void aCartRollsOnItsAxlesFurtherThanACrateSlides() {
        Level level = boxLevel({30, 5, 1});
        const ObjectId cart = put(level, {2, 2, 0}, "cart", {{"facing", "east"}});
        const ObjectId crate = put(level, {2, 4, 0}, "crate");
        const Frame last =
            require(runScenario(scenarioOf(level, 8, {pushAt(0, cart, {4, 0}), pushAt(0, crate, {4, 0})})))
                .last;
        QVERIFY(last.level.objects.find(crate)->cell.x <= 3 && last.level.objects.find(cart)->cell.x > 9);
        QCOMPARE(last.level.objects.find(cart)->cell.y, 2);
    }

    void bodiesFallThroughOpeningsAndTakeTheirTraitsAlong() {
        Level level = drawnLevel({{"#####", "#...#", "#####"}, {"#####", "#o..#", "#####"}});
        const ObjectId over = put(level, {1, 1, 1}, "canister");
        const ObjectId later = put(level, {3, 1, 1}, "crate");
        World world(level);
        runFor(world, 4);
        QCOMPARE(world.level().objects.find(over)->cell, (Cell{1, 1, 0}));
        QCOMPARE(Roles(level).traitsAt(world.level(), {1, 1, 0}), Names{"atmos"});
        QVERIFY(!world.state().bodies.isAnyAwake());
        QVERIFY(world.apply({.name = "set_tile", .arguments = {{"type", "open"}, {"at", Cell{3, 1, 1}}}}));
        runFor(world, 2);
        QCOMPARE(world.level().objects.find(later)->cell.z, 0);
    }

    void aBreachDragsACrateOutAndItIsLost() {
        Level level = boxLevel({10, 10, 1});
        const ObjectId near = put(level, {2, 5, 0}, "crate");
        const ObjectId far = put(level, {10, 10, 0}, "canister");
        World world(level);
        for (int y = 4; y < 8; ++y) QVERIFY(world.apply(breachAt({0, y, 0})));
        runFor(world, 40);
        QVERIFY(!world.level().objects.find(near));
        QCOMPARE(world.level().objects.find(far)->cell, (Cell{10, 10, 0}));
    }

    void seekingWithBodiesInFlightEqualsPlaying() {
        Level level = boxLevel({12, 8, 1});
        std::mt19937 random(9);
        std::vector<TimedAction> pokes;
        for (int i = 0; i < 24; ++i) {
            const ObjectId id = put(level, {1 + i % 6 * 2, 1 + i / 6 * 2, 0},
                                    std::array{"crate", "barrel", "cart", "ball", "canister"}[i % 5]);
            pokes.push_back(
                pushAt(0.23 * i, id,
                       {static_cast<double>(random() % 21) - 10, static_cast<double>(random() % 21) - 10}));
        }
        pokes.push_back({6, breachAt({0, 4, 0})});
        Timeline straight({level, {}, pokes, nullptr}, 0);
        std::vector<std::uint64_t> hashes;
        for (Step step = 0; step < 480; ++step) {
            straight.advanceTo(secondsAt(step), {});
            hashes.push_back(straight.world().hash());
        }
        QVERIFY(straight.world().state().bodies.isAnyAwake() &&
                straight.world().state().bodies.all().size() > 24);
        Timeline timeline({level, {}, pokes, nullptr});
        for (const Step step : {479, 61, 300, 299, 7, 435, 150, 391}) {
            timeline.seek(secondsAt(step));
            QCOMPARE(timeline.world().hash(), hashes[step]);
        }
    }

    void theDemosBeatBlowsOutTheCargoBay() {
        World world(demoStation());
        std::map<EventKind, int> counts;
        double lowest = standardPressure;
        while (world.now() < stepAt(60)) {
            world.step();
            for (const Event& event : world.events())
                counts[event.kind] += event.kind != EventKind::Break || event.name != "window" ? 1 : 0;
            lowest = std::min(lowest, world.air().pressureAt({14, 14, 0}));
        }
        for (const EventKind kind :
             {EventKind::Impact, EventKind::Slide, EventKind::Roll, EventKind::Break, EventKind::Firelock})
            QVERIFY2(counts[kind] > 0, eventKindNames[static_cast<std::size_t>(kind)].data());
        runFor(world, 240);
        // The bay's own vent goes on feeding it.
        QVERIFY(lowest < 99 && world.air().pressureAt({14, 22, 0}) < 15);
        VERIFY_NEAR(world.air().pressureAt({14, 14, 0}), standardPressure, 1);
    }
};

SUITE(BodiesTest);

#include "bodies_test.moc"
