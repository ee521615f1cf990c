#include "simcore/level/catalogue_edits.h"
#include "simcore/patterns/volley.h"
#include "tests/support/rig.h"

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void headingsAndVolleys() {
        for (int degrees = -800; degrees < 800; degrees += 7) {
            VERIFY_NEAR(headingVector(degrees).x, std::sin(degrees * std::numbers::pi / 180), 1e-12);
            VERIFY_NEAR(turnedBy(headingVector(degrees), headingVector(40)).y,
                        -std::cos((degrees + 40) * std::numbers::pi / 180), 1e-12);
        }
        using enum Volley::Shape;
        QCOMPARE((Volley{Ring, 4}.headings(9)), (std::vector<double>{0, 90, 180, 270}));
        QCOMPARE((Volley{Fan, 3, 40}.headings(9)), (std::vector<double>{-20, 0, 20}));
        QCOMPARE((Volley{Spiral, 2, 0, 10}.headings(3)), (std::vector<double>{30, 210}));
        QCOMPARE((Volley{Stepwise, 3, 40}.headings(5)), (std::vector<double>{20}));
    }

    void bulletsAccelerateAndCurveAsSetUp() {
        Rig rig;
        const ObjectId straight = rig.add(
            2, 2, "emitter",
            {{"count", std::int64_t{1}}, {"speed", 2.0}, {"acceleration", 4.0}, {"colour", "#102030"}});
        const ObjectId bending = rig.add(
            8, 3, "emitter", {{"count", std::int64_t{1}}, {"speed", std::numbers::pi}, {"curve", 180.0}});
        for (const ObjectId id : {straight, bending}) QVERIFY(rig.world().apply({"fire", id}));
        rig.run(1);
        const std::span<const Bullet> bullets = rig.world().state().bullets.all();
        VERIFY_NEAR(bullets[0].x, 2.5 + 2 + 2, 0.05);
        QCOMPARE(bullets[0].colour, 0x102030);
        VERIFY_NEAR(bullets[1].x, 8.5, 0.1);
        VERIFY_NEAR(bullets[1].y, 3.5 + 2, 0.05);
    }

    void wallsDoorsAndThinWindowsStopTheFastestBullets_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("hits");
        for (const auto& [type, hits] : {std::pair{"light", 1},
                                         {"air_curtain", 1},
                                         {"firelock", 1},
                                         {"door", 0},
                                         {"window", 0},
                                         {"thin_window", 0},
                                         {"wall", 0}})
            QTest::newRow(type) << type << hits;
    }
    void wallsDoorsAndThinWindowsStopTheFastestBullets() {
        QFETCH(QString, type);
        QFETCH(int, hits);
        Rig rig;
        const ObjectId gun = rig.add(2, 2, "emitter", {{"speed", 50.0}, {"facing", "west"}});
        rig.add(12, 2, "listener");
        if (type == "wall") rig.level.setTile({7, 2, 0}, {{"wall"}});
        if (type != "wall") rig.add(7, 2, type.toStdString());
        QVERIFY(rig.world().apply({"aimed", gun, {{"count", std::int64_t{1}}}}));
        QVERIFY(rig.world().apply({"fan", gun, {{"count", std::int64_t{200}}, {"spread", 300.0}}}));
        QCOMPARE(eventsWithin(rig.world(), 0.5, EventKind::Hit).size(), hits);
        QCOMPARE(rig.world().state().bullets.hits(), hits);
        QVERIFY(rig.world().state().bullets.isEmpty());
    }

    void anEnemySpawnsMovesSpinsFlaresAndFiresFromWhereItIs() {
        Rig rig;
        const ObjectId enemy = rig.add(1, 1, "enemy", {{"present", false}});
        const ObjectId model = rig.add(1, 2, "emitter", {{"count", std::int64_t{7}}, {"speed", 0.0}});
        addTrack(
            rig.level, enemy,
            {{0, "fire"},
             {ticksPerQuarter, "spawn", {{"to", Cell{2, 5, 0}}}},
             {ticksPerQuarter, "move_to", {{"to", Cell{10, 5, 0}}, {"seconds", 2.0}, {"easing", "in"}}}});
        addTrack(rig.level, enemy,
                 {{ticksPerQuarter, "spin", {{"rate", 30.0}}},
                  {2 * ticksPerQuarter, "flare", {{"seconds", 2.0}}},
                  {3 * ticksPerQuarter, "fire_like", {{"emitter", model}}}});
        const Motion atFirst = rig.world().motion(0);
        QVERIFY(atFirst.bullets.all().empty() && atFirst.figures.empty() && atFirst.bodies.touches().empty());
        for (const Cow<Assembly>& assembly : atFirst.bodies.all())
            QVERIFY(!assembly->hasMoved && !assembly->parts->front().isShaped);
        rig.run(1.6);
        const Motion motion = rig.world().motion(1.5);
        VERIFY_NEAR(motion.figures.at(0).at.x, 2.5 + 8.0 / 8, 1e-9);
        VERIFY_NEAR(motion.figures[0].heading, 90 + 30, 1e-9);
        VERIFY_NEAR(motion.figures[0].flare, 0.75, 1e-9);
        QCOMPARE(motion.bullets.all().size(), 7);
        VERIFY_NEAR(motion.bullets.all()[0].x, 3.5, 1e-5);
    }

    void aScoreDrivesDoorsLightsBreachesAndDeclaredActions() {
        Rig rig;
        addEntry(rig.level, CatalogueList::named("actions"), "wobble", nullptr);
        rig.level.catalogue.edit().actions[0].types = {"table"};
        const ObjectId door = rig.add(3, 3, "door");
        addTrack(rig.level, door, {{0, "open"}, {1, "wobble"}});
        addTrack(rig.level, rig.add(4, 4, "light"), {{0, "flash", {{"seconds", 9.0}}}});
        addTrack(rig.level, rig.add(5, 5, "table"), {{2, "wobble"}});
        addTrack(rig.level, {}, {{3, "breach", {{"at", Cell{0, 4, 0}}}}});
        std::string names;
        for (const Event& event : eventsWithin(rig.world(), 1, EventKind::Action)) names += event.name + ' ';
        QCOMPARE(names, "open flash wobble breach ");
        QVERIFY(*rig.world().deviceValues(door).get<bool>("open"));
        QCOMPARE(rig.world().motion(1).figures.size(), 1);
        QVERIFY(rig.world().air().pressureAt({1, 4, 0}) < 99);
    }
};

SUITE(PatternsTest);

#include "patterns_test.moc"
