#include "simcore/checks/survey.h"
#include "tests/support/allocations.h"
#include "tests/support/suite.h"

namespace {

std::vector<Chance> chancesOf(const Level& level, Cell cell) {
    Roles roles(level);
    const Tracker tracker(level, roles);
    return Ambience(level, roles, tracker).chancesAt(cell);
}

}  // namespace

class AmbienceTest : public QObject {
    Q_OBJECT

private slots:
    void theTrackerAgreesWithAPlainScanAfterEdits() {
        std::mt19937 random(1);
        Level level = boxLevel({60, 50, 2});
        Surveyor surveyor({.findings = false});
        Roles roles(level);
        for (int round = 0; round < 300; ++round) {
            for (int i = 0; i < 4; ++i) editAtRandom(level, random);
            const Tracker& tracker = surveyor.follow(level).tracker;
            const Cell centre = level.size.cellAt(random() % level.size.count());
            const double radius = std::array{0.0, 1.5, 5.0, 6.0, 23.7}[round % 5];
            const auto isNear = [&](Cell cell) {
                return cell.z == centre.z && std::hypot(cell.x - centre.x, cell.y - centre.y) <= radius;
            };
            std::set<ObjectId> all;
            std::set<ObjectId> near;
            bool hasStoredBook = false;
            level.objects.forEach([&](const Object& object) {
                if (object.thing.type == "altar") all.insert(object.id);
                if (object.thing.type == "altar" && isNear(object.cell)) near.insert(object.id);
                hasStoredBook = hasStoredBook || (object.thing.type == "locker" && isNear(object.cell));
            });
            tracker.forEachOf(tracker.type("altar"), Tracker::Stored::LeftOut,
                              [&](const Tracker::Entry& entry) { QCOMPARE(all.erase(entry.id), 1); });
            tracker.forEachNear(tracker.type("altar"), centre, Disc(radius), Tracker::Stored::LeftOut,
                                [&](const Tracker::Entry& entry) { QCOMPARE(near.erase(entry.id), 1); });
            QVERIFY(all.empty() && near.empty());

            std::set<std::string> traits;
            for (std::size_t i = 0; i < level.size.count(); ++i) {
                for (const std::string& trait :
                     isNear(level.size.cellAt(i)) ? roles.traitsAt(level, level.size.cellAt(i)) : Names())
                    traits.insert(trait);
            }
            Tracker::Traits found;
            tracker.traitsNear(centre, Disc(radius), Tracker::Stored::LeftOut, found);
            for (const std::string& trait : level.catalogue->names(&Catalogue::traits)) {
                QCOMPARE(found.has(tracker.trait(trait)), traits.contains(trait));
                QCOMPARE(tracker.cellsNear(tracker.trait(trait), chunkOf(centre),
                                           Disc(radius))[indexInChunk(centre)],
                         traits.contains(trait));
            }
            tracker.traitsNear(centre, Disc(radius), Tracker::Stored::Included, found);
            QCOMPARE(found.has(tracker.trait("holy")), traits.contains("holy") || hasStoredBook);
        }
    }

    void aQueryAllocatesNothing() {
        Level level = boxLevel({40, 40, 1});
        put(level, {16, 16, 0}, "altar");
        Roles roles(level);
        const Tracker tracker(level, roles);
        Tracker::Traits traits = tracker.noTraits();
        int altars = 0;
        const std::size_t before = allocations();
        tracker.traitsNear({14, 14, 0}, Disc(6), Tracker::Stored::LeftOut, traits);
        tracker.forEachNear(tracker.type("altar"), {14, 14, 0}, Disc(20), Tracker::Stored::Included,
                            [&](const Tracker::Entry&) { ++altars; });
        tracker.forEachOf(tracker.type("altar"), Tracker::Stored::Included,
                          [&](const Tracker::Entry&) { ++altars; });
        QCOMPARE(allocations(), before);
        QVERIFY(before > 0 && altars == 2 && traits.has(tracker.trait("holy")));
    }

    void eachTileCheckSaysWhyItFails() {
        Level level = boxLevel({8, 1, 1});
        for (const int x : {1, 2, 3}) level.setTile({x, 1, 0}, {.top = {.type = "plating"}});
        put(level, {2, 1, 0}, "grille");
        put(level, {1, 1, 0}, "light");
        level.traits.set({3, 1, 0}, {"off_station"});
        const auto why = [&](const char* name, int x) {
            const std::vector<Chance> chances = chancesOf(level, {x, 1, 0});
            return std::ranges::find(chances, name, [](const Chance& chance) { return chance.config->name; })
                ->failure.value_or(Message("triggers"))
                .text();
        };
        QCOMPARE(why("maintenance", 1), "triggers");
        VERIFY_CONTAINS(why("maintenance", 2), "not bare");
        VERIFY_CONTAINS(why("maintenance", 4), "not bare");
        VERIFY_CONTAINS(why("station", 3), "off the main station");
        QCOMPARE(why("station", 7), "triggers");
        VERIFY_CONTAINS(why("station", 8), "Nothing within 6 tiles");
        VERIFY_CONTAINS(why("outdoors", 1), "not Ground");
    }

    void theWinnersFollowEditsAndAreTheLikeliest() {
        std::mt19937 random(2);
        Level level = boxLevel({40, 36, 1});
        Surveyor surveyor({.findings = false});
        for (int round = 0; round < 120; ++round) {
            editAtRandom(level, random);
            if (round == 60) level.settings.ambienceRadius = 18;
            const Survey& survey = surveyor.follow(level);
            Roles roles(level);
            for (int i = 0; i < 10; ++i) {
                const Cell cell = level.size.cellAt(random() % level.size.count());
                const std::vector<Chance> chances = Ambience(level, roles, survey.tracker).chancesAt(cell);
                const auto best = std::ranges::max_element(chances, {}, &Chance::probability);
                const bool isSilent = best->failure || level.tileAt(cell).top.type == "wall";
                QCOMPARE((*survey.winners.at(chunkOf(cell)))[indexInChunk(cell)],
                         isSilent ? 0 : best - chances.begin() + 1);
            }
        }
    }

    void manyDrawsGiveTheArticlesOdds() {
        Level level = boxLevel({5, 5, 1});
        for (const char* type : {"altar", "tank", "light", "listener"}) put(level, {2, 2, 0}, type);
        level.settings.ambiencePeriod = 0.5;
        World world(level, {.seed = 9});
        constexpr double draws = 20'000;
        std::map<std::string, double> shares;
        while (world.now() < draws * stepsPerAirTick) {
            world.step();
            for (const Event& event : world.events()) {
                shares[event.name] += 1 / draws;
                shares[event.clip] += 1 / draws;
            }
        }
        // Of the two with priority 3, the first counts as the highest.
        VERIFY_NEAR(shares["holy"], 0.8 + 0.2 / 3, 0.008);
        VERIFY_NEAR(shares["atmos"], 0.2 / 3, 0.006);
        VERIFY_NEAR(shares["station"], 0.2 / 3, 0.006);
        VERIFY_NEAR(shares["builtin:chapel_choir"], shares["builtin:chapel_bell"], 0.025);
    }

    void checksComeEachPeriodAndFollowTheAltar() {
        Level level = boxLevel({30, 3, 1});
        const ObjectId altar = put(level, {2, 2, 0}, "altar");
        put(level, {4, 2, 0}, "listener");
        World world(level);
        const auto heard = [&](double seconds) {
            std::vector<double> times;
            for (int i = 0; i < seconds * stepsPerSecond; ++i) {
                world.step();
                for (const Event& event : world.events()) times.push_back(event.time);
            }
            return times;
        };
        QCOMPARE(heard(280), std::vector({135.0, 270.0}));
        Level moved = level;
        moved.objects.move(altar, {2, 2, 0}, {25, 2, 0});
        world.applyEdit(level, moved);
        QVERIFY(heard(140).empty());
        QVERIFY(world.apply({.name = "put_listener", .arguments = {{"at", Cell{22, 2, 0}}}}) &&
                world.apply({.name = "check_ambience"}));
        QCOMPARE(world.events().back().name, "holy");
    }

    void anImportedStationHasAmbienceAtOnce() {
        SKIP_WITHOUT_CORPUS();
        for (const char* name : {"tg2025_MetaStation", "paradise_cyberiad"}) {
            const Level level =
                require(loadLevel(corpus() / "dmm/stations" / (std::string(name) + ".dmm"), library())).level;
            const Survey survey = Surveyor({.findings = false}).follow(level);
            const auto commonest = [&](const char* area) {
                std::map<int, int> counts;
                level.areas.where([&](const Thing& each) { return each.type.contains(area); })
                    .forEach([&](Cell cell) {
                        if (const int winner = (*survey.winners.at(chunkOf(cell)))[indexInChunk(cell)])
                            ++counts[winner - 1];
                    });
                return Ambience::configsOf(*level.catalogue)
                    [std::ranges::max_element(counts, {}, &std::pair<const int, int>::second)->first]
                        ->name;
            };
            QCOMPARE(commonest("/chapel"), "holy");
            QCOMPARE(commonest("/maintenance"), "maintenance");
            QCOMPARE(commonest("/atmos"), "atmos");
            QCOMPARE(commonest("/hallway"), "station");
        }
    }
};

SUITE(AmbienceTest);

#include "ambience_test.moc"
