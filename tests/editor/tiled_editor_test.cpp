#include "editor/panels/tile_picker.h"
#include "editor/render/tiled_images.h"
#include "tests/simcore/formats/tiled_samples.h"
#include "tests/support/window.h"

namespace {

QString writeTiledRoom(const Scratch& folder) {
    QImage sheet(32, 32, QImage::Format_RGB32);
    QPainter painter(&sheet);
    const std::array colours{Qt::red, Qt::green, Qt::blue, Qt::yellow};
    for (int i = 0; i < 4; ++i) painter.fillRect(i % 2 * 16, i / 2 * 16, 16, 16, colours[i]);
    sheet.save(folder.path("set.png").c_str());
    return folder.write("a.tmx", tiledRoom).c_str();
}

void pickTiles(TestWindow& window, int first, int last) {
    auto* picker = window.find<TilePicker>("tile_picker");
    QTest::mousePress(picker, Qt::LeftButton, {}, picker->rectOf(first).center());
    QMouseEvent move(QEvent::MouseMove, picker->rectOf(last).center(), {}, Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(picker, &move);
    QTest::mouseRelease(picker, Qt::LeftButton, {}, picker->rectOf(last).center());
}

}  // namespace

class TiledEditorTest : public QObject {
    Q_OBJECT

private slots:
    void paintsWithATilesetAndSaves() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(writeTiledRoom(folder)));
        QCOMPARE(window.colourAt({0, 1, 0}), QColor(Qt::red));
        pickTiles(window, 3, 3);
        window.click({2, 2, 0});
        QCOMPARE(window.colourAt({2, 2, 0}), QColor(Qt::yellow));
        pickTiles(window, 0, 1);
        window.click({3, 0, 0});
        QVERIFY(window.files().save());
        VERIFY_CONTAINS(folder.read("a.tmx"), "0,0,4,0,0\n");
        VERIFY_CONTAINS(folder.read("a.tmx"), "1,2,");
        QVERIFY(!std::filesystem::exists(folder.path("a.tmx.extras")) &&
                !std::filesystem::exists(folder.path("a.tmx.tiles.png")));
    }

    void picksSayWhatTilesStandFor() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(writeTiledRoom(folder)));
        pickTiles(window, 3, 3);
        auto* meaning = window.find<QComboBox>("meaning");
        meaning->setCurrentText("Window");
        emit meaning->activated(meaning->currentIndex());
        QCOMPARE(window.objectAt({1, 0, 0}).role.type->name, "window");
        QVERIFY(window.files().save());
        QCOMPARE(require(loadLevel(folder.path("a.tmx"), library())).level.objects.at({1, 0, 0}).size(), 1U);
        window.history().undo();
        QVERIFY(window.level().objects.at({1, 0, 0}).empty() && meaning->currentText() == "Scenery");
    }

    void editsPropertiesAndRefusesWhatTiledCouldNotRead() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(writeTiledRoom(folder)));
        window.click({1, 1, 0});
        TestWindow::type(window.find<QLineEdit>("add_variable"), "hit points = 12");
        TestWindow::type(window.find<QLineEdit>("variable_int:hit points"), "many");
        QCOMPARE(window.find<QLabel>("problem")->text(), "This must be a whole number.");
        QVERIFY(window.files().save());
        VERIFY_CONTAINS(folder.read("a.tmx"), "<property name=\"hit points\" type=\"int\" value=\"12\"/>");
    }

    void turningAStampTurnsItsPictures() {
        QImage picture(2, 2, QImage::Format_ARGB32_Premultiplied);
        for (int i = 0; i < 4; ++i) picture.setPixel(i % 2, i / 2, qRgb(i, 0, 0));
        const std::map<Turn, QTransform> turns{{Turn::Right, QTransform().rotate(90)},
                                               {Turn::Left, QTransform().rotate(-90)},
                                               {Turn::FlipAcross, QTransform::fromScale(-1, 1)},
                                               {Turn::FlipDown, QTransform::fromScale(1, -1)}};
        for (unsigned flips = 0; flips < 16; flips += 2) {
            for (const auto& [turn, transform] : turns) {
                Thing tile{.type = "set:0"};
                tiled::setFlips(tile, flips);
                Turning(turn, {1, 1, 1}).turnTile(tile);
                QCOMPARE(flipped(picture, tiled::flipsOf(tile)),
                         flipped(picture, flips).transformed(transform));
            }
        }
    }

    void pastingBringsTheTilesetAlong() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(writeTiledRoom(folder)));
        window.run("select_all");
        window.run("copy");
        window.editor().add({Level::blank({8, 8, 1}, library().catalogue)}, {});
        window.run("paste_in_place");
        QCOMPARE(window.colourAt({0, 1, 0}), QColor(Qt::red));
        std::filesystem::create_directory(folder.path("else"));
        QVERIFY(window.files().saveAs(folder.path("else/b.tmj").c_str()));
        VERIFY_CONTAINS(folder.read("else/b.tmj"), "../set.png");
        QCOMPARE(require(loadLevel(folder.path("else/b.tmj"), library())).level.objects.size(), 2U);
    }

    void pastingKeepsAnOrdinaryObjectThatLayOnATileLayer() {
        const Scratch folder;
        TestWindow window;
        Level level = Level::blank({3, 3, 1}, library().catalogue);
        level.objects.add({{.id = newObjectId(), .cell = {2, 1, 0}, .layer = 1, .thing = {.type = "crate"}}});
        window.editor().add({level}, {});
        window.run("select_all");
        window.run("copy");
        QVERIFY(window.files().open(writeTiledRoom(folder)));
        const std::size_t before = window.level().objects.size();
        window.run("paste_in_place");
        QCOMPARE(window.level().objects.size(), before + 1);
    }

    void newObjectsKeepTheirNumbersFromSaveToSave() {
        const Scratch folder;
        TestWindow window;
        QVERIFY(window.files().open(writeTiledRoom(folder)));
        window.inPanel<QTreeWidget>("palette", "palette");
        window.pick("Crate");
        for (const int x : {2, 1}) {
            window.click({x, 1, 0});
            QVERIFY(window.files().save());
        }
        QCOMPARE(require(loadLevel(folder.path("a.tmx"), library())).level.objects.at({2, 1, 0})[0].id,
                 ObjectId{2});
        QVERIFY(!QImage(folder.path("a.tmx.tiles.png").c_str()).isNull());
    }

    void followsAChangeToAnExternalTileset() {
        const Scratch folder;
        const std::string tileset =
            "<tileset tilewidth='16' tileheight='16'><tile id='0' type='wall'/></tileset>";
        folder.write("set.tsx", tileset);
        TestWindow window;
        QVERIFY(window.files().open(
            folder
                .write("a.tmx",
                       "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
                       "<tileset firstgid='1' source='set.tsx'/><layer><data "
                       "encoding='csv'>1</data></layer></map>")
                .c_str()));
        folder.write("set.tsx", replaced(tileset, "wall", "carpet"));
        QTRY_COMPARE(window.level().meaningOf(window.level().tileAt({}).top), "carpet");
    }
};

SUITE(TiledEditorTest);

#include "tiled_editor_test.moc"
