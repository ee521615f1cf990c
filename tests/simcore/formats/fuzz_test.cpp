#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void eachSeedIsAccepted() {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(sourcePath("tests/fuzz/seeds"))) {
            if (entry.is_regular_file())
                QVERIFY2(tryInput(entry.path().parent_path().filename().string(), require(readFile(entry))),
                         entry.path().c_str());
        }
    }

    void whatOnceCrashedNoLongerDoes() {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(sourcePath("tests/fuzz/crashes"))) {
            if (entry.is_regular_file())
                QVERIFY_THROWS_NO_EXCEPTION(
                    tryInput(entry.path().parent_path().filename().string(), require(readFile(entry))));
        }
    }
};

SUITE(FuzzTest);

#include "fuzz_test.moc"
