#pragma once

#include <QHash>
#include <QImage>
#include <QSvgRenderer>
#include <memory>

#include "editor/document/text.h"

namespace bulkhead {

/// One look of one cell's tile or object.
struct Sprite {
    /// A file of resources/sprites, one of the pictures that are drawn in code to join their neighbours, or
    /// an image as `pictureFrom` gives it.
    QString picture;
    QRgb colour = 0;
    Face facing = Face::South;
    /// A bit for each neighbour that it joins: north, east, south, west, then the corners from north-east.
    std::uint8_t joins = 0;
    /// Pipes only: from 1 to 5, or 0 for one that spans them all.
    std::uint8_t layer = 3;
    bool isOpen = false;
    /// A tile of a Tiled map, which is drawn in place of `picture`.
    QImage image{};

    friend bool operator==(const Sprite&, const Sprite&) = default;
    friend std::size_t qHash(const Sprite& sprite, std::size_t seed) {
        return qHashMulti(seed, sprite.picture, sprite.colour, static_cast<int>(sprite.facing), sprite.joins,
                          sprite.layer, sprite.isOpen,
                          qHashBits(sprite.image.constBits(), sprite.image.sizeInBytes()));
    }
};

enum class Joining : std::uint8_t {
    None,
    /// Fills the cell, and merges with neighbours on all eight sides.
    Slab,
    /// A line from the centre to each neighbour.
    Run,
    /// Turns to line up with the walls beside it.
    Door,
};

/// Where the middle of a pipe lies in its cell, and how thick it is, in cells.
constexpr double pipeOffset(int layer) {
    return layer == Port::everyLayer ? 0.5 : 0.5 + (layer - 3) * 0.15;
}
constexpr double pipeWidth(int layer) {
    return layer == Port::everyLayer ? 0.4 : 0.1;
}

Joining joiningOf(const QString& picture);
QRgb colourOf(const std::string& name);
/// Its own, or else one that follows from its name.
QRgb areaColour(const Thing& area);

QStringList builtInPictures();
/// An image file as text that a catalogue can hold, at no more than 128 pixels a side.
Result<std::string> pictureFrom(const QString& path);

class SpritePainter {
public:
    /// Premultiplied, and `size` pixels square.
    QImage paint(const Sprite& sprite, int size);

private:
    QSvgRenderer& drawing(const QString& picture, QRgb colour);

    QHash<std::pair<QString, QRgb>, std::shared_ptr<QSvgRenderer>> drawings_;
    QHash<QString, QImage> images_;
};

}  // namespace bulkhead
