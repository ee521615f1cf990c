#include "simcore/scenario/curve.h"

#include <random>

#include "tests/support/suite.h"

class CurveTest : public QObject {
    Q_OBJECT

private slots:
    void anySpanIsSummedUpAsAPlainSearchWould() {
        std::mt19937 random(4);
        Curve curve;
        std::vector<float> plain;
        for (int round = 0; round < 60; ++round) {
            // It goes back, leaves a gap, or goes on.
            plain.resize(std::max<std::int64_t>(0, std::ssize(plain) + std::array{-700, 90, 0}[random() % 3]),
                         NAN);
            const bool isFlat = round / 10 % 2 == 0;
            for (auto left = random() % 3000 + 1; left > 0; --left) {
                plain.push_back(isFlat ? 5 : static_cast<float>(random() % 100'000));
                curve.append(std::ssize(plain) - 1, plain.back());
            }
            QCOMPARE(curve.size(), std::ssize(plain));
            for (int trial = 0; trial < 10; ++trial) {
                const auto from = static_cast<std::int64_t>(random() % plain.size());
                const auto to = from + static_cast<std::int64_t>(random() % (plain.size() - from + 1));
                Curve::Range range;
                for (std::int64_t tick = from; tick < to; ++tick) range.add({plain[tick], plain[tick]});
                QCOMPARE(curve.over(from, to).low, range.low);
                QCOMPARE(curve.over(from, to).high, range.high);
                QCOMPARE(curve.at(from), plain[from]);
            }
        }
    }

    void aCopyIsLeftAloneAndACrossingIsTheFirst() {
        Curve curve;
        for (int tick = 0; tick < 20'000; ++tick) curve.append(tick, tick % 9001 == 9000 ? 0 : 100);
        const Curve kept = curve;
        curve.cutAt(8500);
        QCOMPARE(kept.crossing(1), 9000);
        QVERIFY(!curve.crossing(1) && !kept.crossing(200));
    }

    void memoryIsBounded() {
        Curve curve;
        for (std::int64_t tick = 0; tick < 3 * Curve::mostKept; ++tick)
            curve.append(tick, static_cast<float>(tick));
        QVERIFY(curve.bytes() < 6 * Curve::mostKept);
        QVERIFY(std::isnan(curve.at(0)));
        QCOMPARE(curve.at(2 * Curve::mostKept), 2.0F * Curve::mostKept);
    }
};

SUITE(CurveTest);

#include "curve_test.moc"
