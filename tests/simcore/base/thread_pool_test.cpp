#include "simcore/base/thread_pool.h"

#include "tests/support/suite.h"

class ThreadPoolTest : public QObject {
    Q_OBJECT

private slots:
    void callsEachIndexOnce() {
        for (const int threads : {1, 2, 5}) {
            ThreadPool pool(threads);
            std::mt19937 random(threads);
            for (int round = 0; round < 2000; ++round) {
                std::vector<int> calls(random() % 200);
                pool.forEach(static_cast<int>(calls.size()), [&](int index) { ++calls[index]; });
                QCOMPARE(std::ranges::count(calls, 1), std::ssize(calls));
            }
        }
    }
};

SUITE(ThreadPoolTest);
#include "thread_pool_test.moc"
