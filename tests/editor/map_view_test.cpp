#include "editor/render/map_renderer.h"
#include "tests/support/window.h"

class MapViewTest : public QObject {
    Q_OBJECT

private slots:
    void theWheelZoomsAtTheCursor() {
        TestWindow window;
        MapView& view = window.view();
        const QPointF cursor(200, 120);
        const Viewport before = view.viewport();
        QWheelEvent wheel(cursor, view.mapToGlobal(cursor), {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&view, &wheel);
        QTRY_VERIFY(view.viewport().scale > 2 * before.scale);
        VERIFY_NEAR((view.viewport().toCells(cursor) - before.toCells(cursor)).manhattanLength(), 0, 1e-6);
    }

    void theMiddleButtonAndSpacePan() {
        TestWindow window;
        const QPoint target = window.pixelOf({20, 15, 0});
        window.drag({10, 10, 0}, {20, 15, 0}, Qt::MiddleButton);
        QVERIFY((window.pixelOf({10, 10, 0}) - target).manhattanLength() <= 2);

        window.key(Qt::Key_B);
        const QPointF corner = window.view().viewport().corner;
        QTest::keyPress(&window.view(), Qt::Key_Space);
        window.drag({10, 10, 0}, {5, 5, 0});
        QTest::keyRelease(&window.view(), Qt::Key_Space);
        QVERIFY(window.view().viewport().corner != corner);
        QCOMPARE(window.history().count(), 0);
        QVERIFY(window.playback().state() == Playback::State::Stopped);
    }

    void pageKeysChangeTheDeckAndOpeningsShowTheOneBelow() {
        Level level = drawnLevel({{"#."}, {"oo"}});
        TestWindow window(level);
        window.key(Qt::Key_PageUp);
        window.key(Qt::Key_PageUp);
        QCOMPARE(window.editor().deck(), 1);
        QVERIFY(window.colourAt({0, 0, 1}) != window.colourAt({1, 0, 1}));
    }

    void wallsJoinTheirNeighboursAcrossChunksAndAfterEdits() {
        Level level = Level::blank({32, 1, 1}, library().catalogue);
        level.setTile({15, 0, 0}, {.top = {.type = "wall"}});
        MapRenderer renderer;
        QImage image(32 * 32, 32, QImage::Format_RGB32);
        const auto edgeIsLikeMiddle = [&] {
            renderer.render(image, {level, {}});
            return image.pixel(15 * 32 + 31, 16) == image.pixel(15 * 32 + 16, 16);
        };
        QVERIFY(!edgeIsLikeMiddle());
        level.setTile({16, 0, 0}, {.top = {.type = "wall"}});
        QVERIFY(edgeIsLikeMiddle());
    }

    void aRendererThatFollowsEditsDrawsWhatAFreshOneDoes() {
        std::mt19937 random(1);
        Level level = randomLevel({40, 30, 2}, 1);
        MapRenderer following;
        for (int round = 0; round < 40; ++round) {
            const Cell cell = level.size.cellAt(random() % level.size.count());
            level.setTile(cell, {.top = {.type = round % 2 ? "wall" : "open"}});
            put(level, cell, round % 3 ? "window" : "door");
            const Viewport viewport{{round * 0.37 - 3, -1.5}, 0.5 + round * 0.45, round % 2};
            QImage image(403, 301, QImage::Format_RGB32);
            QImage expected = image.copy();
            while (!following.render(
                image,
                {.level = level, .viewport = viewport, .spriteBudget = std::chrono::microseconds(200)})) {
            }
            MapRenderer().render(expected, {level, viewport});
            QCOMPARE(image, expected);
        }
    }

    void eachOverlayShowsWhatItNames() {
        // From the left: a hot room, a cold one, fuel, a tank on a pipe, and a room that leaks.
        Level level = drawnLevel({{"###############", "#.#.#.#..#.... ", "###############"}});
        level.gas.set({1, 1, 0}, airAt(101, 400));
        level.gas.set({3, 1, 0}, airAt(101, 200));
        level.gas.set({5, 1, 0}, GasSpec{.moles = {20, 0, 10, 40, 10, 10, 10}});
        put(level, {7, 1, 0}, "tank");
        put(level, {8, 1, 0}, "pipe");
        level.traits.set({1, 1, 0}, {"holy"});
        level.areas.set({1, 1, 0}, {.type = "Nook"});
        World world(level);
        runFor(world, 2);
        const auto survey = std::make_shared<const Survey>(Surveyor({}).follow(level));
        const auto picture = [&](const Overlay* overlay) {
            QImage image(15 * 32, 3 * 32, QImage::Format_RGB32);
            MapRenderer().render(image, {level, {}, &world.state(), {.overlay = overlay, .survey = survey}});
            return image;
        };
        const auto colour = [&](const char* id, int x) {
            return picture(Overlay::find(id)).pixelColor(x * 32 + 6, 32 + 6);
        };
        QVERIFY(colour("temperature", 1).lightness() > colour("temperature", 3).lightness() + 40);
        QCOMPARE(QSet<QRgb>({colour("breathable", 1).rgb(), colour("breathable", 3).rgb(),
                             colour("breathable", 5).rgb(), colour("breathable", 8).rgb()})
                     .size(),
                 4);
        QVERIFY(colour("volatiles", 5) != colour("volatiles", 8));
        QVERIFY(colour("fire", 5) != colour("fire", 8));
        QVERIFY(colour("wind", 13).green() > colour("wind", 8).green() + 60);
        QCOMPARE(colour("rooms", 10), colour("rooms", 13));
        QVERIFY(colour("rooms", 1) != colour("rooms", 3) || colour("rooms", 1) != colour("rooms", 5));
        QVERIFY(picture(Overlay::find("pipes")).pixelColor(8 * 32 + 4, 32 + 16).green() > 180);
        for (const Overlay& overlay : Overlay::all())
            QVERIFY2(picture(&overlay) != picture(nullptr), qPrintable(overlay.id));
    }

    void eachTypeHasAPictureOfItsOwnAndAnUnknownOneAMarker() {
        SpritePainter painter;
        const QImage marker = painter.paint({"marker", 0xffc9a0e8}, 32);
        QVERIFY(Raster(marker).used.isValid());
        const auto check = [&](const auto& entry) {
            if (entry.sprite == "none" || entry.sprite == "marker") return;
            const QImage image = painter.paint({toQt(entry.sprite), 0xffc9a0e8}, 32);
            QVERIFY2(Raster(image).used.isValid() && image != marker, entry.name.c_str());
        };
        std::ranges::for_each(library().catalogue->tiles, check);
        std::ranges::for_each(library().catalogue->objects, check);

        Level level = drawnLevel({{".."}});
        put(level, {0, 0, 0}, "/obj/never/heard/of");
        TestWindow window(level);
        QVERIFY(window.colourAt({0, 0, 0}).blue() > window.colourAt({1, 0, 0}).blue() + 50);
    }
};

SUITE(MapViewTest);
#include "map_view_test.moc"
