#include "editor/render/tile_sheet.h"

#include <QBuffer>
#include <QPainter>

#include "editor/render/scene.h"

namespace bulkhead {

QByteArray pictureOf(const TileSheet& sheet, const Level& level) {
    const auto count = static_cast<int>(sheet.swatches.size());
    QImage image(sheet.columns * sheet.tileWidth,
                 (count + sheet.columns - 1) / sheet.columns * sheet.tileHeight,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    Roles roles(level);
    SpritePainter sprites;
    for (int i = 0; i < count; ++i) {
        const Thing thing{.type = sheet.swatches[i].name};
        Sprite sprite =
            spriteOf(sheet.swatches[i].isObject ? roles.ofObject(thing) : roles.ofTileThing(thing));
        if (joiningOf(sprite.picture) == Joining::Run) sprite.joins = 0b1111;
        painter.drawImage(QRect(i % sheet.columns * sheet.tileWidth, i / sheet.columns * sheet.tileHeight,
                                sheet.tileWidth, sheet.tileHeight),
                          sprites.paint(sprite, std::max(sheet.tileWidth, sheet.tileHeight)));
    }
    painter.end();
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

}  // namespace bulkhead
