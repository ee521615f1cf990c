#include "editor/render/sprite.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QImageReader>
#include <QPainter>

#include "editor/document/resources.h"

namespace bulkhead {
namespace {

const QString imagePrefix = "data:image/png;base64,";
constexpr int largestImage = 128;

QImage imageIn(const QString& picture) {
    QBuffer bytes;
    bytes.setData(QByteArray::fromBase64(picture.mid(imagePrefix.size()).toLatin1()));
    QImageReader reader(&bytes, "png");
    return reader.size().width() <= largestImage && reader.size().height() <= largestImage ? reader.read()
                                                                                           : QImage();
}

bool joins(const Sprite& sprite, int side) {
    return sprite.joins >> side & 1;
}

/// Fills a square `inset` pixels in from the cell's edges, drawn out to each neighbour that it joins.
void fillSlab(QPainter& painter, const Sprite& sprite, int size, int inset, const QColor& colour) {
    const std::array edges{0, inset, size - inset, size};
    // By row and column of a 3 x 3 grid; -1 is the centre.
    constexpr std::array<std::array<int, 3>, 3> sides{{{7, 0, 4}, {3, -1, 1}, {6, 2, 5}}};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            if (sides[row][column] >= 0 && !joins(sprite, sides[row][column])) continue;
            painter.fillRect(edges[column], edges[row], edges[column + 1] - edges[column],
                             edges[row + 1] - edges[row], colour);
        }
    }
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void paintSlab(QPainter& painter, const Sprite& sprite, int size) {
    const QColor colour(sprite.colour);
    const auto slab = [&](double inset, const QColor& fill) {
        fillSlab(painter, sprite, size, qRound(inset * size), fill);
    };
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    if (sprite.picture == "wall") {
        slab(0, colour.darker(420));
        slab(0.05, colour);
        if (size >= 10) slab(0.2, colour.darker(165));
        if (size >= 20) slab(0.26, colour.darker(140));
    } else if (sprite.picture == "window") {
        slab(0.08, colour.darker(260));
        slab(0.13, colour.lighter(115));
        if (size >= 10) slab(0.21, withAlpha(colour, 150));
        if (size < 16) return;
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(255, 255, 255, 150), size / 26.0, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(0.36, 0.54) * size, QPointF(0.54, 0.36) * size);
        painter.drawLine(QPointF(0.5, 0.62) * size, QPointF(0.62, 0.5) * size);
    } else {
        slab(0.08, colour.darker(220));
        slab(0.12, colour.lighter(112));
        slab(0.18, colour);
    }
}

void paintRun(QPainter& painter, const Sprite& sprite, int size) {
    const bool isPipe = sprite.picture == "pipe";
    const double middle = size * pipeOffset(sprite.layer);
    const double width = isPipe ? std::max(1.5, size * pipeWidth(sprite.layer)) : size * 0.04;
    const std::array ends{QPointF(middle, 0), QPointF(size, middle), QPointF(middle, size),
                          QPointF(0, middle)};
    const auto stroke = [&](double half, const QColor& colour) {
        const QPointF centre(middle, middle);
        const QMarginsF margins(half, half, half, half);
        painter.fillRect(QRectF(centre, centre).marginsAdded(sprite.joins ? margins : margins * 2), colour);
        for (int side = 0; side < 4; ++side) {
            if (joins(sprite, side))
                painter.fillRect(QRectF(centre, ends[side]).normalized().marginsAdded(margins), colour);
        }
    };
    // Where strokes overlap they must not darken.
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour(sprite.colour);
    if (isPipe && size >= 16) stroke(width / 2 + size * 0.025, withAlpha(colour.darker(300), 150));
    stroke(width / 2, withAlpha(colour, isPipe ? 215 : 130));
}

}  // namespace

Joining joiningOf(const QString& picture) {
    if (picture == "wall" || picture == "window" || picture == "table") return Joining::Slab;
    if (picture == "pipe" || picture == "cable") return Joining::Run;
    if (picture == "door" || picture == "glass_door" || picture == "blast_door" || picture == "curtain")
        return Joining::Door;
    return Joining::None;
}

QRgb colourOf(const std::string& name) {
    const QColor colour = QColor::fromString(toQt(name));
    return colour.isValid() ? colour.rgb() : QColor(Qt::gray).rgb();
}

QStringList builtInPictures() {
    QStringList names{"wall", "window", "table", "pipe", "cable", "none"};
    for (const QFileInfo& file : QDir(":/sprites").entryInfoList()) {
        if (!file.baseName().endsWith("_open") && !file.baseName().startsWith("finding_"))
            names << file.baseName();
    }
    names.sort();
    return names;
}

Result<std::string> pictureFrom(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return std::unexpected(
            Error{Message("Cannot read the image: {0}.", reader.errorString().toStdString()),
                  {.file = path.toStdString()}});
    const int side = std::min(largestImage, std::max(image.width(), image.height()));
    image = image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_ARGB32);
    QBuffer png;
    image.copy((image.width() - side) / 2, (image.height() - side) / 2, side, side).save(&png, "png");
    return (imagePrefix + png.data().toBase64()).toStdString();
}

QImage SpritePainter::paint(const Sprite& sprite, int size) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    if (!sprite.image.isNull()) {
        const QImage own = sprite.image.scaled(
            size, size, Qt::KeepAspectRatio,
            size < sprite.image.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
        painter.drawImage((size - own.width()) / 2, (size - own.height()) / 2, own);
    } else if (const Joining joining = joiningOf(sprite.picture); joining == Joining::Slab) {
        paintSlab(painter, sprite, size);
    } else if (joining == Joining::Run) {
        paintRun(painter, sprite, size);
    } else if (sprite.picture != "none") {
        // Pictures are drawn facing south.
        painter.translate(size / 2.0, size / 2.0);
        painter.rotate(90 * (static_cast<int>(sprite.facing) - static_cast<int>(Face::South)));
        const QRectF square(-size / 2.0, -size / 2.0, size, size);
        if (sprite.picture.startsWith(imagePrefix)) {
            QImage& own = images_[sprite.picture];
            if (own.isNull()) own = imageIn(sprite.picture);
            // Pixel art stays crisp when it is enlarged.
            if (!own.isNull())
                painter.drawImage(square, own.scaled(size, size, Qt::IgnoreAspectRatio,
                                                     size < own.width() ? Qt::SmoothTransformation
                                                                        : Qt::FastTransformation));
            if (!own.isNull()) return image;
        }
        const QString picture = sprite.isOpen && QFile::exists(":/sprites/" + sprite.picture + "_open.svg")
                                    ? sprite.picture + "_open"
                                    : sprite.picture;
        drawing(picture, sprite.colour).render(&painter, square);
    }
    return image;
}

QSvgRenderer& SpritePainter::drawing(const QString& picture, QRgb colour) {
    std::shared_ptr<QSvgRenderer>& renderer = drawings_[{picture, colour}];
    if (!renderer) {
        QByteArray svg = resource("sprites/" + picture + ".svg");
        if (svg.isEmpty()) svg = resource("sprites/marker.svg");
        renderer =
            std::make_shared<QSvgRenderer>(svg.replace("currentColor", QColor(colour).name().toLatin1()));
    }
    return *renderer;
}

QRgb areaColour(const Thing& area) {
    const auto* own = area.fields.get<std::string>("colour");
    return own ? colourOf(*own)
               : QColor::fromHsv(static_cast<int>(TextHash()(areaName(area)) % 360), 120, 175).rgb();
}

}  // namespace bulkhead
