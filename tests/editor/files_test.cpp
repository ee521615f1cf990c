#include <csignal>
#include <sys/resource.h>

#include "simcore/formats/native.h"
#include "tests/support/window.h"

class FilesTest : public QObject {
    Q_OBJECT

    static QString copyOfAirlock(const Scratch& folder, const std::string& name) {
        return folder.write(name, require(readFile(sourcePath("tests/cases/airlock.dmm")))).c_str();
    }

private slots:
    void opensEditsAndSavesAMapInPlace() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(copyOfAirlock(folder, "Caf\xC3\xA9 lock.DMM")));
        QCOMPARE(window.editor().count(), 1);
        window.moveTo({1, 2, 0}, Qt::NoButton);
        QVERIFY(window.find<QLabel>("hovered")->text().startsWith("2, 1, 1"));

        const std::string before = folder.read("Caf\xC3\xA9 lock.DMM");
        window.pick("Wall");
        window.click({2, 1, 0});
        window.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folder.read("Caf\xC3\xA9 lock.DMM"), replaced(before, "abbbbbba", "ababbbba"));
        QVERIFY(!window.isWindowModified());
    }

    void savesTheDemoUnderANewNameTwiceTheSame() {
        const Scratch folder;
        TestWindow window;
        const DialogAnswer<QFileDialog> answer([&](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder.path("mine").c_str());
            static_cast<QDialog&>(dialog).accept();
        });
        QVERIFY(window.files().save());
        const std::string first = folder.read("mine.bulkhead");
        QVERIFY(window.files().save());
        QCOMPARE(folder.read("mine.bulkhead"), first);
        QCOMPARE(first, writeNative(window.level()));
    }

    void aFailedSaveSaysSoAndKeepsTheOldFileAndTheMark() {
        const Scratch folder;
        TestWindow window;
        const std::string old = writeNative(boxLevel({3, 3, 1}));
        QVERIFY(window.files().open(folder.write("l.bulkhead", old).c_str()));
        window.pick("Wall");
        window.click({1, 1, 0});

        // As on a disk that fills up part of the way through.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        const MessageAnswer answer(QMessageBox::Ok);
        setrlimit(RLIMIT_FSIZE, &tight);
        const bool saved = window.files().save();
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(!saved);
        VERIFY_CONTAINS(answer.text, "l.bulkhead was not saved");
        QCOMPARE(folder.read("l.bulkhead"), old);
        QCOMPARE(QDir(folder.path("").c_str()).entryList(QDir::Files).size(), 1);
        QVERIFY(window.isWindowModified());
    }

    void whatAMapCannotHoldIsSavedBesideIt() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(copyOfAirlock(folder, "a.dmm")));
        window.pick("Large powered vent");
        window.click({2, 1, 0});
        QVERIFY(window.files().save() && window.files().close(0) &&
                window.files().open(folder.path("a.dmm").c_str()));
        VERIFY_CONTAINS(folder.read("a.dmm"), "vent_pump/high_volume");
        QCOMPARE(window.objectAt({2, 1, 0}).role.type->name, "large_powered_vent");
    }

    void aSearchThatFindsNothingSaysSo() {
        TestWindow window;
        auto* search = window.find<QLineEdit>("palette_search");
        search->setText("no such thing");
        QVERIFY(window.findChild<QLabel*>("palette_no_match")->isVisible());
        search->setText("door");
        QVERIFY(!window.findChild<QLabel*>("palette_no_match")->isVisible());
    }

    void anAtomsVariablesAreEditedAndAnyPathCanBeTyped() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(copyOfAirlock(folder, "a.dmm")));
        TestWindow::type(window.find<QLineEdit>("palette_search"), "/obj/item/never/seen");
        window.click({2, 1, 0});
        window.key(Qt::Key_S);
        window.click({2, 1, 0});
        for (const char* bad :
             {"a = 1; b = 2", "a = \"open", "a = list(1", "a = two words", "a = 1}", "2a = 1", "a"}) {
            TestWindow::type(window.find<QLineEdit>("add_variable"), bad);
            QVERIFY2(
                window.objectAt({2, 1, 0}).object.thing.variables.empty() && window.find<QLabel>("problem"),
                bad);
        }
        TestWindow::type(window.find<QLineEdit>("add_variable"), "tags = list(\"a;}\" = 2)");
        TestWindow::type(window.find<QLineEdit>("add_variable"), "amount = 5");
        TestWindow::type(window.find<QLineEdit>("variable_amount"), "1e+007");
        QVERIFY(window.files().save());
        const Level saved = require(loadLevel(folder.path("a.dmm"), library())).level;
        QVERIFY(saved.objects.at({2, 1, 0})[0].thing ==
                Thing({"/obj/item/never/seen", {}, {{"amount", "1e+007"}, {"tags", "list(\"a;}\" = 2)"}}}));
    }

    void reloadsWhatAnotherProgramSavesAndAsksIfThereAreEdits() {
        const Scratch folder;
        const auto write = [&](const char* row) {
            return folder.write("l.bulkhead", writeNative(drawnLevel({{row}})));
        };
        TestWindow window;
        QVERIFY(window.files().open(write("#..").c_str()));
        write("#.#.");
        QTRY_COMPARE(window.row(0), "#.#.");
        QVERIFY(!window.isWindowModified());
        window.history().undo();
        QVERIFY(window.row(0) == "#.." && window.isWindowModified());

        folder.write("l.bulkhead", "{ half");
        QTRY_VERIFY(window.find<QLabel>("hint")->text().contains("cannot be read"));
        const MessageAnswer keep(QMessageBox::No);
        write("##.##");
        QTRY_VERIFY(!keep.text.empty());
        QCOMPARE(window.row(0), "#..");
        const MessageAnswer reload(QMessageBox::Yes);
        write(".#.#.#.");
        QTRY_COMPARE(window.row(0), ".#.#.#.");
    }

    void offersWhatACrashLeftAndNothingElse() {
        const Scratch folder;
        const std::string crashed = Recovery::folder().toStdString() + "/crashed";
        {
            TestWindow window;
            QVERIFY(window.files().open(copyOfAirlock(folder, "a.dmm")));
            window.pick("Wall");
            window.click({2, 1, 0});
            window.editor().add({drawnLevel({{"..."}})}, {});
            window.click({1, 0, 0});
            window.recovery().autosave();
            window.recovery().waitUntilWritten();
            TestWindow beside;
            beside.recovery().offer(&beside);
            QCOMPARE(beside.editor().count(), 1);
            std::filesystem::copy(std::filesystem::directory_iterator(toPath(Recovery::folder()))->path(),
                                  crashed);
            std::filesystem::remove(crashed + "/lock");
        }
        TestWindow window;
        const MessageAnswer answer(QMessageBox::Open);
        window.recovery().offer(&window);
        VERIFY_CONTAINS(answer.text, "a.dmm");
        QVERIFY(window.row(0) == ".#." && window.isWindowModified() && !std::filesystem::exists(crashed));
        window.editor().switchTo(1);
        QVERIFY(window.tile({2, 1, 0}) == "wall" && window.files().save());
        QVERIFY(require(loadLevel(folder.path("a.dmm"), library()))
                    .level.tileAt({2, 1, 0})
                    .top.type.ends_with("wall"));
    }

    void savesWhatIsStillBeingTyped() {
        const Scratch folder;
        TestWindow window;
        auto* name = window.find<QLineEdit>("name");
        name->selectAll();
        QTest::keyClicks(name, "Typed");
        QVERIFY(window.files().saveAs(folder.path("l.bulkhead").c_str()));
        VERIFY_CONTAINS(folder.read("l.bulkhead"), "Typed");
    }

    void asksBeforeOverwritingAnotherProgramsChanges() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(copyOfAirlock(folder, "a.dmm")));
        const std::string changed = folder.read("a.dmm") + "// pulled";
        folder.write("a.dmm", changed);
        const MessageAnswer answer(QMessageBox::Cancel);
        QVERIFY(!window.files().save());
        VERIFY_CONTAINS(answer.text, "Another program");
        QCOMPARE(folder.read("a.dmm"), changed);
    }

    void aSecondSaveKeepsTheKeysOfTheFirst() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(copyOfAirlock(folder, "a.dmm")));
        for (const auto& [tile, x] : {std::pair{"Wood", 5}, {"Carpet", 2}}) {
            window.pick(tile);
            window.click({x, 1, 0});
            QVERIFY(window.files().save());
        }
        VERIFY_CONTAINS(folder.read("a.dmm"), "abdbbcba");
    }

    void opensADroppedFileAndRemembersIt() {
        const Scratch folder;
        TestWindow window;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(copyOfAirlock(folder, "dropped.dmm"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enter);
        QCoreApplication::sendEvent(&window, &drop);
        QTRY_COMPARE(window.editor().document().title(), "dropped.dmm");
        QCOMPARE(Files::recent().first(), window.editor().document().path());
    }

    void remembersTheThemeAndTheLayout() {
        const auto reset = qScopeGuard([] { QSettings().clear(); });
        {
            TestWindow window;
            window.find<QAction>("light_theme")->trigger();
            QVERIFY(QApplication::palette().window().color().lightness() > 200);
            window.find<QDockWidget>("graph_dock")->hide();
            QVERIFY(window.close());
        }
        TestWindow window;
        QVERIFY(window.find<QAction>("light_theme")->isChecked() &&
                window.findChild<QDockWidget*>("graph_dock")->isHidden());
    }

    void aCutOffMapIsRefusedAndTheOpenLevelStays() {
        const Scratch folder;
        TestWindow window;
        const MessageAnswer answer(QMessageBox::Ok);
        QVERIFY(!window.files().open(folder.write("cut.dmm", "\"a\" = (/turf,\n/ar").c_str()));
        VERIFY_CONTAINS(answer.text, "cut.dmm:2:4: The file ends");
        QCOMPARE(window.editor().document().title(), "Demo station");
    }

    void asksBeforeClosingUnsavedWork() {
        TestWindow window;
        window.pick("Wall");
        window.click({1, 1, 0});
        const MessageAnswer cancel(QMessageBox::Cancel);
        QVERIFY(!window.close());
        VERIFY_CONTAINS(cancel.text, "Save your changes to Demo station?");
        const MessageAnswer discard(QMessageBox::Discard);
        QVERIFY(window.files().close(0));
        QCOMPARE(window.editor().document().title(), "Untitled");
    }
};

SUITE(FilesTest);
#include "files_test.moc"
