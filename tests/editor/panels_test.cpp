#include "editor/document/search.h"
#include "editor/document/shelf.h"
#include "editor/document/storage.h"
#include "editor/document/thing_edits.h"
#include "editor/widgets/commands.h"
#include "simcore/formats/native.h"
#include "tests/support/window.h"

namespace {

void clickCell(QAbstractItemView* view, int row, int column) {
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
}

}  // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void toolsLeaveLockedAndHiddenLayersAlone() {
        Level level = boxLevel({4, 4, 1});
        put(level, {2, 2, 0}, "crate");
        TestWindow window(level);
        const QColor crate = window.colourAt({2, 2, 0});
        auto* layers = window.inPanel<QTreeWidget>("layers", "layers");
        clickCell(layers, 0, 1);
        QVERIFY(window.colourAt({2, 2, 0}) != crate);
        clickCell(layers, 1, 2);
        window.pick("Wood");
        window.click({1, 1, 0});
        VERIFY_CONTAINS(window.find<QLabel>("hint")->text().toStdString(), "locked");
        window.key(Qt::Key_A, Qt::ControlModifier);
        window.key(Qt::Key_Delete);
        QCOMPARE(window.row(1), "#....#");
        QCOMPARE(window.level().objects.size(), 1);
        clickCell(layers, 0, 1);
        window.key(Qt::Key_Delete);
        QCOMPARE(window.level().objects.size(), 0);
    }

    void paintGoesOnTheCurrentLayer() {
        TestWindow window(boxLevel({4, 4, 1}));
        auto* layers = window.inPanel<QTreeWidget>("layers", "layers");
        window.run("add_tile_layer");
        window.pick("Wall");
        window.click({2, 1, 0});
        QCOMPARE(window.row(1), "#.#..#");
        clickCell(layers, 0, 0);
        window.find<QToolButton>("drop_layer")->click();
        QCOMPARE(window.row(1), "#....#");
    }

    void typesAreHiddenByPathPrefix() {
        Level level = boxLevel({4, 4, 1});
        level.profile = library().profileFor({});
        for (const char* type : {"/obj/structure/cable/layer1", "/obj/structure/cablecar", "crate"})
            put(level, {2, 2, 0}, type);
        TestWindow window(level);
        for (const char* type : {"/obj/structure/cable/", "Crate", "wall"})
            TestWindow::type(window.inPanel<QLineEdit>("layers", "hide_type"), type);
        window.key(Qt::Key_E);
        window.drag({0, 2, 0}, {3, 2, 0}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(window.row(2), "#   .#");
        QCOMPARE(window.level().objects.size(), 2);
        QCOMPARE(window.objectAt({2, 2, 0}).object.thing.type, "/obj/structure/cable/layer1");
    }

    void decksAreAddedMovedAndRemovedWithAllThatIsOnThem() {
        TestWindow window(drawnLevel({{"#D"}, {".V"}}));
        window.inPanel<QToolButton>("decks", "new_deck")->click();
        QCOMPARE(window.row(0, 0) + window.row(0, 1) + window.row(0, 2), "#.  ..");
        window.key(Qt::Key_PageUp);
        for (int i = 0; i < 2; ++i) window.find<QToolButton>("lower_deck")->click();
        QCOMPARE(window.objectAt({1, 0, 0}).object.thing.type, "active_vent");
        window.find<QToolButton>("drop_deck")->click();
        QCOMPARE(window.row(0, 0) + window.row(0, 1), "#.  ");
        QCOMPARE(window.objectAt({1, 0, 0}).object.cell, Cell({1, 0, 0}));
    }

    void resizesAndCrops() {
        TestWindow window(drawnLevel({{"#D", ".."}}));
        const FieldsAnswer size({{"width", "6"}, {"height", "4"}, {"anchor", "Centre"}});
        window.run("resize");
        window.comeBack();
        QCOMPARE(window.row(1), "  #.  ");
        QCOMPARE(window.level().objects.at({3, 1, 0}).size(), 1);
        const QPointF corner = window.editor().current().viewport.corner;
        window.editor().current().fitsView = false;
        window.run("autocrop");
        QVERIFY(window.editor().current().viewport.corner != corner);
        window.history().undo();
        QCOMPARE(window.editor().current().viewport.corner, corner);
        window.history().redo();
        QCOMPARE(window.row(0) + window.row(1), "#...");
        window.editor().select({.tiles = CellSet::rectangle({0, 0, 0}, {0, 1, 0})});
        window.run("crop");
        QCOMPARE(window.row(0) + window.row(1), "#.");
        QCOMPARE(window.level().objects.size(), 0);
    }

    void everyTemplateMakesAnAirtightLevel() {
        TestWindow window;
        for (const QString& name : Shelf::templates().names()) {
            const FieldsAnswer answer({{"template", name}, {"width", "40"}});
            window.run("new");
            QCOMPARE(window.level().size.width, 40);
            World world(window.level());
            runFor(world, 5);
            QVERIFY(world.air().total().totalMoles() > 0 && world.air().lostToOutside().totalMoles() == 0);
        }
        QVERIFY(window.editor().count() > 2);
    }

    void aChangedFieldLeavesNoOldVariableToBeFound() {
        Level level = drawnLevel({{".."}});
        level.profile = *library().profile("tgstation");
        Roles roles(level);
        const Thing door{.type = "/obj/machinery/door/airlock",
                         .variables = {{"dir", "4"}, {"name", "\"Bridge\""}}};
        Thing changed = door;
        setField(changed, roles, "name", std::string("Galley"));
        setFacing(changed, roles, Face::West);
        level.addObject(newObjectId(), {0, 0, 0}, door);
        level.addObject(newObjectId(), {1, 0, 0}, changed);
        TestWindow window(level);
        for (const char* old : {"name = Bridge", "dir = 4"})
            QCOMPARE(Search(Search::By::Field, old).find(window.level(), window.editor().reach()).count(), 1);
        QCOMPARE(givenName(changed), "Galley");
        setField(changed, roles, "name", std::string("Bridge"));
        setFacing(changed, roles, Face::East);
        QVERIFY(changed == door);
    }

    void findsReplacesAndDeletes() {
        Level level = drawnLevel({{"#D.D.V"}});
        put(level, {2, 0, 0}, "glass_door", {{"open", true}, {"name", "Café hatch"}});
        put(level, {4, 0, 0}, "altar");
        level.traits.set({0, 0, 0}, {"holy"});
        TestWindow window(level);
        window.key(Qt::Key_F, Qt::ControlModifier);
        const auto search = [&](const char* by, const QString& text) {
            window.find<QComboBox>("find_by")->setCurrentText(by);
            window.find<QLineEdit>("find_text")->setText(text);
            return window.find<QLabel>("found")->text();
        };
        const auto replace = [&](const char* text) {
            window.find<QLineEdit>("replace_text")->setText(text);
            window.find<QPushButton>("replace_all")->click();
        };
        QCOMPARE(search("Type", "door"), "Objects: 3. Tiles: 0.");
        QCOMPARE(search("Trait", "holy"), "Objects: 1. Tiles: 1.");
        QCOMPARE(search("Name", "CAFÉ"), "Objects: 1. Tiles: 0.");
        QTest::keyClick(window.find<QLineEdit>("find_text"), Qt::Key_Return);
        QCOMPARE(*window.editor().selection().focus, Cell({2, 0, 0}));
        QCOMPARE(search("Field", "open = false"), "Objects: 2. Tiles: 0.");
        replace("true");
        QVERIFY(window.objectAt({1, 0, 0}).field<bool>("open"));
        search("Type", "\"door\"");
        replace("Window");
        QVERIFY(window.objectAt({3, 0, 0}).object.thing == Thing{.type = "window"});
        search("Type", "floor");
        replace("crate");
        VERIFY_CONTAINS(window.find<QLabel>("found")->text().toStdString(), "no type that can");
        replace("wood");
        QCOMPARE(window.row(0), "#wwwww");
        search("Type", "window");
        window.find<QPushButton>("delete_all")->click();
        QCOMPARE(window.level().objects.size(), 3);
        QCOMPARE(window.history().count(), 4);
    }

    void goesToATileByNumbersAndByTheMinimap() {
        TestWindow window(boxLevel({100, 80, 2}));
        const auto middle = [&] { return window.view().viewport().cellAt(window.view().rect().center()); };
        const FieldsAnswer at(std::map<QString, QString>{{"at", "(70, 9, 2)"}});
        window.run("go_to");
        QCOMPARE(middle(), Cell({70, 9, 1}));
        auto* minimap = window.inPanel<QWidget>("minimap", "minimap");
        QTest::mouseClick(minimap, Qt::LeftButton, {}, minimap->rect().center());
        QVERIFY(std::abs(middle().x - 51) <= 1 && std::abs(middle().y - 41) <= 1);
    }

    void theHistoryGoesBackToAnyStep() {
        TestWindow window(drawnLevel({{"...."}}));
        window.pick("Wall");
        for (int x = 0; x < 3; ++x) window.click({x, 0, 0});
        clickCell(window.inPanel<QUndoView>("history", "history"), 1, 0);
        QCOMPARE(window.row(0), "#...");
    }

    void theCommandPaletteRunsWhatIsTyped() {
        TestWindow window;
        const DialogAnswer<QDialog> answer(
            [](QDialog& dialog) { TestWindow::type(dialog.findChild<QLineEdit*>(), "deck add"); });
        window.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window.level().size.decks, 3);
    }

    void aChangedShortcutIsTakenFromItsOwnerAndRemembered() {
        {
            TestWindow window;
            const DialogAnswer<QDialog> answer([](QDialog& dialog) {
                dialog.findChild<QLineEdit*>()->setText("Tools: Room");
                QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), Qt::Key_B);
                dialog.accept();
            });
            window.run("shortcuts");
        }
        TestWindow window;
        window.key(Qt::Key_B);
        QVERIFY(window.find<QAction>("room")->isChecked() &&
                window.find<QAction>("brush")->shortcut().isEmpty());
        QSettings().clear();
    }

    void eachWorkspaceRemembersItsOwnPanels() {
        const auto shows = [](TestWindow& window, const char* dock) {
            return !window.findChild<QDockWidget*>(dock)->isHidden();
        };
        {
            TestWindow window;
            window.key(Qt::Key_3, Qt::ControlModifier);
            QVERIFY(!shows(window, "palette_dock") && shows(window, "graph_dock"));
            window.run("panel_inspector");
            window.close();
        }
        TestWindow window;
        QVERIFY(!shows(window, "palette_dock") && !shows(window, "inspector_dock"));
        window.key(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(shows(window, "palette_dock") && shows(window, "inspector_dock"));
        QSettings().clear();
    }
};

SUITE(PanelsTest);

#include "panels_test.moc"
