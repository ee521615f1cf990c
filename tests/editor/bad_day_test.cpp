#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

#include "editor/document/storage.h"
#include "tests/support/window.h"

namespace {

constexpr int side = 96;

/// The victim lays them in reading order. It is -1 if there is a gap.
int wallsIn(const Level& level) {
    Roles roles(level);
    int count = 0;
    for (int i = 0; i < side * side; ++i) {
        if (roles.ofTile(level.tileAt(level.size.cellAt(i))).kind->name == "wall" && count++ != i) return -1;
    }
    return count;
}

/// A write past the limit fails part of the way, as on a full disk.
void withLittleRoom(const Scratch& /*folder*/, const std::function<void()>& work) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{5000, usual.rlim_max};
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    work();
    setrlimit(RLIMIT_FSIZE, &usual);
}

void withNoRightToWrite(const Scratch& folder, const std::function<void()>& work) {
    using std::filesystem::perms;
    constexpr uid_t nobody = 65534;
    std::filesystem::permissions(
        folder.path(""), perms::all & ~(perms::owner_write | perms::group_write | perms::others_write));
    // The superuser may write anywhere.
    const bool gaveUpRights = geteuid() == 0 && seteuid(nobody) == 0;
    work();
    if (gaveUpRights) std::ignore = seteuid(0);
    std::filesystem::permissions(folder.path(""), perms::owner_all);
}

}  // namespace

class BadDayTest : public QObject {
    Q_OBJECT

private slots:
    /// Is run by the next test, in a process of its own.
    void editsAndSavesUntilKilled() {
        if (!qEnvironmentVariableIsSet("BULKHEAD_VICTIM")) QSKIP("It is only a part of the next test");
        qputenv("XDG_DATA_HOME", qgetenv("BULKHEAD_VICTIM_HOME"));
        TestWindow window;
        QVERIFY(window.files().open(qEnvironmentVariable("BULKHEAD_VICTIM")));
        for (int count = wallsIn(window.level()) + 1; count < side * side; ++count) {
            window.editor().document().edit("Wall", [&](Level& level) {
                level.setTile(level.size.cellAt(count - 1), {{.type = "wall"}});
            });
            const bool saves = count % 3 == 0;
            if (saves) QVERIFY(window.files().save());
            if (!saves) window.recovery().autosave();
            window.recovery().waitUntilWritten();
            fmt::print("{} {}\n", saves ? "saved" : "kept", count);
            std::ignore = std::fflush(stdout);
        }
    }

    void aKillLeavesAWholeFileAndTheEditsSince() {
        const int rounds =
            qEnvironmentVariableIsSet("BULKHEAD_KILLS") ? qEnvironmentVariableIntValue("BULKHEAD_KILLS") : 8;
        std::mt19937 random(9);
        for (int round = 0; round < rounds; ++round) {
            const Scratch folder;
            const std::string path =
                folder.path(std::array{"a.bulkhead", "a.dmm", "a.tmx", "a.tmj"}[round % 4]);
            require(saveLevel(path.c_str(), Level::blank({side, side, 1}, library().catalogue), library()));
            QProcess victim;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("BULKHEAD_VICTIM", path.c_str());
            environment.insert("BULKHEAD_VICTIM_HOME", qEnvironmentVariable("XDG_DATA_HOME"));
            environment.insert("TMPDIR", folder.path("").c_str());
            victim.setProcessEnvironment(environment);
            victim.start(QCoreApplication::applicationFilePath(),
                         {"bad_day_test", "editsAndSavesUntilKilled"});
            QString said;
            while (!said.contains("saved ") && victim.waitForReadyRead(120'000)) said += victim.readAll();
            QThread::usleep(random() % 150'000);
            victim.kill();
            QVERIFY(victim.waitForFinished() && victim.exitStatus() == QProcess::CrashExit);
            said += victim.readAll();
            const auto last = [&](const QString& word) {
                return said.mid(said.lastIndexOf(word) + word.size()).section('\n', 0, 0).toInt();
            };

            const int inFile = wallsIn(require(loadLevel(path, library())).level);
            QVERIFY2(inFile == last("saved ") || inFile == last("saved ") + 3, qPrintable(said));
            TestWindow window;
            const MessageAnswer answer(QMessageBox::Open);
            window.recovery().offer(&window);
            QVERIFY(std::max(inFile, answer.text.empty() ? 0 : wallsIn(window.level())) >= last("kept "));
        }
    }

    void aFullDiskOrALockedFolderLosesNothing() {
        for (const char* name : {"a.bulkhead", "a.dmm", "a.tmx"}) {
            const Scratch folder;
            TestWindow window;
            QVERIFY(window.files().saveAs(folder.path(name).c_str()));
            const auto contents = [&] {
                std::map<std::string, std::string> files;
                for (const auto& entry : std::filesystem::directory_iterator(folder.path("")))
                    files[entry.path()] = require(readFile(entry));
                return files;
            };
            const auto before = contents();
            window.editor().document().edit("Edit", [](Level& level) {
                level.setTile({1, 1, 0}, {{.type = "wall"}});
                level.settings.name = "Changed";
            });
            for (const auto hinder : {withLittleRoom, withNoRightToWrite}) {
                const MessageAnswer answer(QMessageBox::Ok);
                bool isSaved = true;
                hinder(folder, [&] { isSaved = window.files().save(); });
                VERIFY_CONTAINS(answer.text, "Cannot write the file");
                QVERIFY(!isSaved && window.isWindowModified() && contents() == before);
            }
            QVERIFY(window.files().save() && contents() != before);
        }
    }
};

SUITE(BadDayTest);

#include "bad_day_test.moc"
