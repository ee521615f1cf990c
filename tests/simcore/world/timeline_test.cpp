#include "simcore/world/timeline.h"

#include "simcore/score/score_edits.h"
#include "simcore/world/event_names.h"
#include "tests/support/suite.h"

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void eachActionFiresOnceAndInOrderHoweverTimeIsCutUp() {
        std::mt19937 random(8);
        Level level = boxLevel({2, 2, 1});
        Cues cues;
        for (Tick tick = 0; cues.size() < 600; tick += static_cast<Tick>(random() % 4) * ticksPerSlot / 3)
            cues.push_back({tick, "note", {{"velocity", static_cast<std::int64_t>(cues.size() % 127)}}});
        addTrack(level, {}, cues);
        setTempo(level.score.edit(), {ticksPerWhole + 11, 173.3});
        const Schedule schedule(level.score);
        const auto anyTime = [&] {
            return random() % 2 == 0 ? schedule.entries()[random() % 600].time
                                     : static_cast<double>(random() % 9000) / 1000;
        };
        Timeline timeline({level, {}, {}, nullptr});
        for (int round = 0; round < 60; ++round) {
            std::array<double, 5> stops{};
            std::ranges::generate(stops, anyTime);
            std::ranges::sort(stops);
            timeline.seek(stops[0]);
            std::vector<std::pair<double, double>> fired;
            for (const double stop : stops) {
                timeline.advanceTo(stop, {.onEvent = [&](const Event& event) {
                                       fired.emplace_back(event.time, event.volume);
                                   }});
                // An edit elsewhere must not disturb it.
                setMarker(level.score.edit(), {0, fmt::to_string(random())});
                timeline.applyEdit(level);
            }
            std::vector<std::pair<double, double>> wanted;
            for (const Schedule::Entry& entry : schedule.entries()) {
                if (entry.time >= stops.front() && entry.time < stops.back())
                    wanted.emplace_back(
                        entry.time,
                        static_cast<double>(*entry.cue->arguments.get<std::int64_t>("velocity")) / 127);
            }
            QVERIFY(fired == wanted);
        }
    }

    void seekingEqualsPlayingUnderAnyBudget() {
        const Level level = demoStation();
        const TempoMap map(*level.score);
        const std::vector<TimedAction> pokes{
            {3.21, breachAt({20, 5, 0})},
            {9, {.name = "put_listener", .arguments = {{"at", Cell{12, 20, 0}}}}}};
        std::vector<std::uint64_t> hashes;
        Timeline straight({level, {}, pokes, nullptr}, 0);
        for (int bar = 0; bar < 22; ++bar) {
            straight.advanceTo(map.secondsAt(map.startOf(bar)), {});
            hashes.push_back(straight.world().hash());
        }
        QVERIFY(straight.world().state().bullets.hits() > 0);
        for (const std::size_t budget : {Timeline::defaultBudget, 5 * straight.world().state().bytes()}) {
            Timeline timeline({level, {.threads = 1}, pokes, nullptr}, budget);
            for (const int bar : {14, 2, 21, 13, 13, 0, 16, 15, 5, 19}) {
                timeline.seek(map.secondsAt(map.startOf(bar)));
                QCOMPARE(timeline.world().hash(), hashes[bar]);
                QVERIFY(timeline.checkpointBytes() <= budget);
            }
        }
    }

    void theDemoShowsEachSystemWithinThirtySeconds() {
        Timeline demo({demoStation(), {}, {}, nullptr}, 0);
        std::set<EventKind> kinds;
        demo.advanceTo(30, {.onEvent = [&](const Event& event) {
                           kinds.insert(event.kind);
                           QVERIFY2(std::ranges::contains(
                                        eventNames(event.kind, *demo.world().level().catalogue), event.name),
                                    event.name.c_str());
                       }});
        for (const EventKind kind :
             {EventKind::Ambience, EventKind::Break, EventKind::Impact, EventKind::Action})
            QVERIFY(kinds.contains(kind));
        QVERIFY(demo.world().air().pressureAt({14, 22, 0}) < 0.9 * standardPressure);
    }

    void seekingEqualsPlayingWithAllFiveSystemsAtWork() {
        const Action blind{.name = "switch_off", .target = Cell{27, 13, 0}};
        const Timeline::Route route{demoStation(), {}, {{24, blind}}, nullptr};
        Timeline straight(route, 0);
        std::vector<std::pair<double, std::uint64_t>> hashes;
        std::set<EventKind> kinds;
        // Round the blow-out, and much later.
        for (const double from : {23.0, 133.0}) {
            for (Step step = stepAt(from); step < stepAt(from + 4); ++step) {
                straight.advanceTo(secondsAt(step),
                                   {.onEvent = [&](const Event& event) { kinds.insert(event.kind); }});
                hashes.emplace_back(secondsAt(step), straight.world().hash());
            }
        }
        for (const EventKind kind :
             {EventKind::Ambience, EventKind::Break, EventKind::Impact, EventKind::Action})
            QVERIFY(kinds.contains(kind));
        constexpr std::size_t budget = 1 << 20;
        Timeline tight(route, budget);
        std::mt19937 random(2);
        for (int seek = 0; seek < 12; ++seek) {
            const auto [time, hash] = hashes[random() % hashes.size()];
            tight.seek(time);
            QCOMPARE(tight.world().hash(), hash);
            QVERIFY(tight.checkpointBytes() <= budget);
        }
    }

    void afterAnEditASeekReplaysTheEditedLevel() {
        Level level = demoStation();
        Timeline timeline({level, {}, {}, nullptr});
        const auto freshHash = [&](double time) {
            Timeline fresh({level, {}, {}, nullptr}, 0);
            fresh.seek(time);
            return fresh.world().hash();
        };
        timeline.seek(12);
        erase(level.score.edit(), {1, 1, 2 * ticksPerWhole, 3 * ticksPerWhole});
        VERIFY_NEAR(timeline.applyEdit(level), 8 * 60 / 124.0, 1e-9);
        timeline.seek(12);
        QCOMPARE(timeline.world().hash(), freshHash(12));
        level.setTile({13, 19, 0}, {{"wall"}});
        timeline.applyEdit(level);
        timeline.advanceTo(14, {});
        timeline.seek(15);
        QCOMPARE(timeline.world().hash(), freshHash(15));
        timeline.seek(9);
        timeline.resume(*Timeline::reach(timeline.routeTo(4.5), 4.5, {}));
        QCOMPARE(timeline.world().hash(), freshHash(4.5));
    }

    void pokesSurviveASeekAndANewOneDropsLaterOnes() {
        Timeline timeline({boxLevel({5, 5, 1}), {}, {}, nullptr});
        timeline.seek(4.26);
        QVERIFY(timeline.poke(breachAt({0, 2, 0}), {}));
        timeline.seek(9);
        const std::uint64_t breached = timeline.world().hash();
        timeline.seek(1);
        QCOMPARE(timeline.world().level().tileAt({0, 2, 0}).top.type, "wall");
        QVERIFY(!timeline.poke({.name = "nonsense"}, {}));
        timeline.seek(9);
        QCOMPARE(timeline.world().hash(), breached);
        timeline.seek(2);
        QVERIFY(timeline.poke({.name = "clear_bullets"}, {}));
        timeline.seek(9);
        VERIFY_NEAR(timeline.world().air().pressureAt({1, 2, 0}), standardPressure, 0.01);
    }
};

SUITE(TimelineTest);

#include "timeline_test.moc"
