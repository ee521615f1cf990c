#include "simcore/reflect/action.h"
#include "tests/support/suite.h"

namespace {

struct Lamp {
    enum class Shade : std::uint8_t { Warm, Cold };
    bool on = true;
    int bulbs = 2;
    double watts = 40;
    Shade shade = Shade::Cold;

    void aim(std::string& log, Cell at, Shade wanted, double seconds) {
        shade = wanted;
        log = fmt::format("{} {}", at.x, seconds);
    }

    static Description<Lamp> describe() {
        return Description<Lamp>()
            .field(&Lamp::on, {.name = "on"})
            .field(&Lamp::bulbs, {.name = "bulbs", .min = 1, .max = 4})
            .field(&Lamp::watts, {.name = "watts", .min = 0})
            .field(&Lamp::shade, {.name = "shade", .choices = {"warm", "cold"}});
    }
};

std::string lampProblem(const Fields& values) {
    const auto checked = checkFields(described<Lamp>().fields(), values);
    return checked ? "" : checked.error().text();
}

}  // namespace

class DescriptionTest : public QObject {
    Q_OBJECT

private slots:
    void takesTypesAndDefaultsFromMembers() {
        const Fields expected{{"on", true}, {"bulbs", std::int64_t{2}}, {"watts", 40.0}, {"shade", "cold"}};
        for (const FieldInfo& field : described<Lamp>().fields())
            QVERIFY(field.initial == *expected.find(field.name));
        QVERIFY(described<Lamp>().statedValues(Lamp()).empty());
    }

    void readsAndWritesMembers() {
        const Lamp lamp = described<Lamp>().make(
            *checkFields(described<Lamp>().fields(), {{"watts", std::int64_t{7}}, {"shade", "warm"}}));
        QCOMPARE(lamp.watts, 7.0);
        QVERIFY(lamp.shade == Lamp::Shade::Warm);
        QVERIFY(described<Lamp>().statedValues(lamp) == Fields({{"watts", 7.0}, {"shade", "warm"}}));
    }

    void saysWhyAValueDoesNotFit() {
        QCOMPARE(lampProblem({{"bulbs", std::int64_t{5}}}), R"("bulbs" must be at most 4, not 5.)");
        QCOMPARE(lampProblem({{"bulbs", 1.5}}), R"("bulbs" must be a whole number.)");
        QCOMPARE(lampProblem({{"watts", std::nan("")}}), R"("watts" must be a finite number.)");
        QCOMPARE(lampProblem({{"shade", "hot"}}), R"("shade" must be one of warm, cold; not "hot".)");
        QCOMPARE(lampProblem({{"wats", 1.0}}), R"(Unknown key "wats". Did you mean "watts"?)");
    }

    void deducesAnActionsParameters() {
        const Method<Lamp, std::string> aim(&Lamp::aim,
                                            {.name = "aim",
                                             .parameters = {{.name = "at"},
                                                            {.name = "shade", .choices = {"warm", "cold"}},
                                                            {.name = "for", .initial = 2.5}}});
        QVERIFY(aim.info.parameters[0].type() == FieldType::Tile);
        QCOMPARE(checkFields(aim.info.parameters, {{"shade", "warm"}}).error().text(), R"("at" is missing.)");

        Lamp lamp;
        std::string log;
        aim.call(lamp, log, *checkFields(aim.info.parameters, {{"at", Cell{3, 0, 0}}, {"shade", "warm"}}));
        QCOMPARE(log, "3 2.5");
        QVERIFY(lamp.shade == Lamp::Shade::Warm);
    }
};

SUITE(DescriptionTest);
#include "description_test.moc"
