#include <QStandardPaths>

#include "editor/render/map_renderer.h"
#include "tests/support/programs.h"

namespace {

Finished askTiled(const char* program, const Names& arguments) {
    return runProgram(program, arguments, {{"QT_QPA_PLATFORM", "offscreen"}});
}

std::vector<std::filesystem::path> orthogonalMaps() {
    std::vector<std::filesystem::path> maps;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus() / "tiled")) {
        if (formatOf(entry) && require(readFile(entry)).contains("\"orthogonal\"")) maps.push_back(entry);
    }
    return maps;
}

/// Empty if no channel of any pixel is off by more than rounding.
std::string differenceFromRasterizer(const std::filesystem::path& map, const Scratch& folder) {
    Level level = require(loadLevel(map, library())).level;
    Names arguments{map, folder.path("theirs.png")};
    for (Layer& layer : level.layers) {
        if (layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Group) continue;
        layer.visible = false;
        arguments.insert(arguments.end(), {"--hide-layer", layer.name});
    }
    askTiled("tmxrasterizer", arguments);
    const QImage theirs =
        QImage(folder.path("theirs.png").c_str()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (theirs.isNull()) return " was not drawn";
    QImage ours(theirs.size(), theirs.format());
    ours.fill(0);
    // Of an infinite map, it draws the blocks of 16 tiles that have any.
    Cell corner;
    if (level.tiled->isInfinite) {
        CellSet used;
        for (const Layer& layer : level.layers) used |= layer.tiles.where([](const Tile&) { return true; });
        corner = cellInChunk(chunkOf(used.bounds().first), 0);
    }
    bulkhead::MapRenderer().render(ours,
                                   {level, {QPointF(corner.x, corner.y), 1.0 * level.tiled->tileWidth, 0}});
    if (ours == theirs) return {};
    const std::span mine(ours.constBits(), ours.sizeInBytes());
    const auto off =
        std::ranges::mismatch(mine, std::span(theirs.constBits(), mine.size()), [](int a, int b) {
            return a - b <= 3 && b - a <= 3;
        }).in1;
    const auto pixel = (off - mine.begin()) / 4;
    return off == mine.end() ? ""
                             : fmt::format(" differs at {}, {}", pixel % ours.width(), pixel / ours.width());
}

}  // namespace

class TiledJudgesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        if (QStandardPaths::findExecutable("tiled").isEmpty()) QSKIP("Tiled is not installed");
    }

    void tiledExportsTheCopyAsItDoesTheOriginal() {
        SKIP_WITHOUT_CORPUS();
        const Scratch folder;
        const auto exported = [&](const std::string& map) {
            std::filesystem::remove(folder.path("exported.tmx"));
            askTiled("tiled", {"--export-map", "tmx", map, folder.path("exported.tmx")});
            return folder.read("exported.tmx");
        };
        const auto maps = orthogonalMaps();
        QVERIFY(maps.size() > 25);
        for (const std::filesystem::path& map : maps) {
            const std::string copy = folder.path("copy" + map.extension().string());
            QCOMPARE(cli({"convert", map, folder.path("between.bulkhead")}).status, 0);
            QCOMPARE(cli({"convert", folder.path("between.bulkhead"), copy}).status, 0);
            QVERIFY2(exported(copy) == exported(map), map.c_str());
        }
    }

    void tileLayersLookAsTmxrasterizerDrawsThem() {
        SKIP_WITHOUT_CORPUS();
        const Scratch folder;
        for (const std::filesystem::path& map : orthogonalMaps()) {
            const std::string difference = differenceFromRasterizer(map, folder);
            QVERIFY2(difference.empty(), (map.string() + difference).c_str());
        }
    }

    void soDoTallTurnedTintedAndSpacedTiles() {
        const Scratch folder;
        QImage sheet(42, 62, QImage::Format_ARGB32);
        std::mt19937 random(1);
        for (int i = 0; i < sheet.width() * sheet.height(); ++i)
            sheet.setPixel(i % sheet.width(), i / sheet.width(),
                           i % 5 == 0 ? 0xffff00ff : random() | 0xff000000);
        sheet.save(folder.path("set.png").c_str());
        std::string tiles = "0";
        for (int i = 1; i < 36; ++i) tiles += fmt::format(",{}", (1 + random() % 4) | random() % 8 << 29U);
        for (const char* order : {"right-down", "left-up"}) {
            const std::string map = fmt::format(
                "<map orientation='orthogonal' renderorder='{}' width='6' height='6' tilewidth='16' "
                "tileheight='16'>"
                "<tileset firstgid='1' name='s' tilewidth='16' tileheight='26' margin='2' "
                "spacing='4'><tileoffset x='3' y='-2'/>"
                "<image source='set.png' trans='ff00ff'/></tileset><layer name='a' width='6' "
                "height='6'><data encoding='csv'>{}</data></layer>"
                "<group opacity='0.5'><layer name='b' width='6' height='6' tintcolor='#80ff40'><data "
                "encoding='csv'>{},0</data></layer></group></map>",
                order, tiles, tiles.substr(2));
            QCOMPARE(differenceFromRasterizer(folder.write("a.tmx", map), folder), "");
        }
    }

    void tiledReadsAnExportedLevelAndBulkheadReadsItBack() {
        const Scratch folder;
        const std::string demo = sourcePath("resources/demo.bulkhead");
        for (const auto& [name, format] : {std::pair{"a.tmx", "tmx"}, {"a.json", "json"}}) {
            QCOMPARE(cli({"convert", demo, folder.path(name)}).status, 0);
            QCOMPARE(askTiled("tiled", {"--export-map", format, folder.path(name), folder.path(name)}).status,
                     0);
            QCOMPARE(cli({"diff", demo, folder.path(name)}).out, cli({"diff", demo, demo}).out);
        }
    }
};

SUITE(TiledJudgesTest);

#include "tiled_judges_test.moc"
