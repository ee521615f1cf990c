#include "simcore/formats/native.h"
#include "simcore/level/catalogue_edits.h"
#include "tests/support/window.h"

namespace {

void addEntryNamed(TestWindow& window, int list, const QString& label) {
    window.run("catalogue");
    window.find<QTabBar>("lists")->setCurrentIndex(list);
    const TextAnswer name(label);
    window.find<QToolButton>("new_entry")->click();
}

}  // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void aTypeWithItsOwnImageAndFieldIsPaintedAndSaved() {
        const Scratch folder;
        QImage image(300, 300, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        QVERIFY(image.save(folder.path("idol.png").c_str()));
        TestWindow window(boxLevel({4, 4, 1}));
        addEntryNamed(window, 1, "Stone idol");
        const FileAnswer file(folder.path("idol.png"));
        window.find<QPushButton>("sprite")->menu()->actions().first()->trigger();
        const FieldsAnswer field({{"name", "weight"}, {"min", "2,5"}});
        window.find<QToolButton>("add_field")->click();
        window.find<QDialog>("catalogue_dialog")->close();
        window.comeBack();
        window.pick("Stone idol");
        TestWindow::type(window.find<QLineEdit>("weight"), "40");
        window.click({2, 2, 0});
        window.moveTo({0, 0, 0}, Qt::NoButton);
        QCOMPARE(window.colourAt({2, 2, 0}), QColor(Qt::magenta));

        TestWindow other(require(readNative(writeNative(window.level()), "", library())));
        QCOMPARE(other.colourAt({2, 2, 0}), QColor(Qt::magenta));
        QCOMPARE(other.objectAt({2, 2, 0}).field<double>("weight"), 40.0);
    }

    void aNewFieldIsAskedOnlyWhatItsTypeUses() {
        TestWindow window(boxLevel({4, 4, 1}));
        addEntryNamed(window, 1, "Idol");
        const DialogAnswer<QDialog> answer([](QDialog& dialog) {
            const auto closer = qScopeGuard([&] { dialog.reject(); });
            QVERIFY(dialog.findChild<QLineEdit*>("min") && !dialog.findChild<QLineEdit*>("choices"));
            auto* type = dialog.findChild<QComboBox*>("type");
            emit type->activated(type->findText("Text"));
            QVERIFY(!dialog.findChild<QLineEdit*>("min") && dialog.findChild<QLineEdit*>("choices"));
        });
        window.find<QToolButton>("add_field")->click();
    }

    void renamingUpdatesEveryUseAndDeletingSaysWhere() {
        Level level = boxLevel({4, 4, 1});
        level.catalogue.edit().traits.emplace_back().name = "damp";
        level.catalogue.edit().ambience.emplace_back().name = "drips";
        level.catalogue.edit().ambience[0].traits = {"damp"};
        level.traits.set({1, 1, 0}, {"damp", "holy"});
        level.addObject(newObjectId(), {3, 2, 0}, {.type = "crate", .traits = {"damp"}});
        TestWindow window(level);
        window.run("catalogue");
        window.find<QTabBar>("lists")->setCurrentIndex(2);
        const MessageAnswer refusal(QMessageBox::Ok);
        window.find<QToolButton>("remove_entry")->click();
        for (const char* place : {"1, 1, 1", "3, 2, 1", "drips"}) VERIFY_CONTAINS(refusal.text, place);

        TestWindow::type(window.find<QDialog>("catalogue_dialog")->findChild<QLineEdit*>("name"), "wet");
        QVERIFY(!writeNative(window.level()).contains("damp"));
        QVERIFY(window.level().traits.at({1, 1, 0}) == Names({"holy", "wet"}));
        QVERIFY(window.level().catalogue->ambience[0].traits == Names{"wet"});
        QCOMPARE(window.history().count(), 1);
    }

    void objectsLoseTheFieldsThatTheirTypeLoses() {
        Level level = boxLevel({4, 4, 1});
        put(level, {2, 2, 0}, "door", {{"open", true}, {"name", "Hatch"}});
        TestWindow window(level);
        window.run("catalogue");
        window.find<QTabBar>("lists")->setCurrentIndex(1);
        emit window.find<QComboBox>("behaviour")->activated(0);
        QVERIFY(window.objectAt({2, 2, 0}).object.thing.fields == Fields({{"name", "Hatch"}}));
        QCOMPARE(errorOf(readNative(writeNative(window.level()), "", library())), "no error");
    }

    void undoNeverTakesFromASharedFileWhatOtherLevelsUse() {
        const Scratch folder;
        Level level = boxLevel({4, 4, 1});
        shareCatalogue(level, folder.write("shared.json", "{}"));
        TestWindow window;
        for (const char* name : {"a.bulkhead", "b.bulkhead"})
            QVERIFY(window.files().open(folder.write(name, writeNative(level)).c_str()));
        window.editor().document().edit("", [](Level& edited) {
            addEntry(edited, CatalogueList::named("objects"), "gizmo", nullptr);
            put(edited, {1, 1, 0}, "gizmo");
        });
        QVERIFY(window.files().save() && window.files().saveAs(folder.path("c.bulkhead").c_str()));
        for (const int tab : {1, 0}) {
            window.editor().switchTo(tab);
            QVERIFY(window.level().catalogue->find(&Catalogue::objects, "gizmo"));
            window.history().setIndex(0);
            QVERIFY(window.files().save());
            QCOMPARE(errorOf(loadLevel(folder.path("b.bulkhead"), library())), "no error");
        }
    }

    void levelsShareACatalogueThroughRenamesAndMoves() {
        const Scratch folder;
        std::filesystem::create_directories(folder.path("maps/old"));
        TestWindow window(boxLevel({4, 4, 1}));
        addEntryNamed(window, 0, "Moss");
        const FileAnswer file(folder.path("shared.json"));
        window.run("share_new");
        window.editor().document().edit(
            "", [](Level& level) { level.setTile({1, 1, 0}, {.top = {.type = "moss"}}); });
        QVERIFY(window.files().saveAs(folder.path("maps/old/a.bulkhead").c_str()) &&
                window.files().saveAs(folder.path("maps/b.bulkhead").c_str()));
        VERIFY_CONTAINS(folder.read("maps/b.bulkhead"), "\"shared\": \"../shared.json\"");

        TestWindow::type(window.find<QDialog>("catalogue_dialog")->findChild<QLineEdit*>("name"), "lichen");
        QVERIFY(window.files().save());
        QCOMPARE(require(loadLevel(folder.path("maps/old/a.bulkhead"), library()))
                     .level.tileAt({1, 1, 0})
                     .top.type,
                 "lichen");
        std::filesystem::remove(folder.path("shared.json"));
        VERIFY_CONTAINS(errorOf(loadLevel(folder.path("maps/b.bulkhead"), library())), "shared.json");
    }
};

SUITE(CatalogueTest);

#include "catalogue_test.moc"
