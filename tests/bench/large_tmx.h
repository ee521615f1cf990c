#pragma once

#include <QByteArray>
#include <fmt/ranges.h>
#include <random>
#include <string>

/// Two layers of patchy tiles, and tile objects and rectangles with a name, a class and a property.
inline std::string largeTmx(int side, int objects, bool isPacked) {
    std::mt19937 random(4);
    std::string text = fmt::format(
        "<map version='1.8' orientation='orthogonal' width='{0}' height='{0}' tilewidth='32' tileheight='32' "
        "nextobjectid='{1}'>\n"
        "<tileset firstgid='1' name='set' tilewidth='32' tileheight='32' tilecount='256' columns='16'><image "
        "source='set.png' width='512' height='512'/></tileset>\n",
        side, objects + 1);
    for (const int layer : {1, 2}) {
        std::vector<std::uint32_t> tiles(static_cast<std::size_t>(side) * side);
        for (std::size_t i = 1; i < tiles.size(); ++i)
            tiles[i] = random() % 4 != 0 ? tiles[i - 1] : random() % 257 * (random() % layer == 0 ? 1 : 0);
        const std::string data =
            isPacked ? qCompress(reinterpret_cast<const uchar*>(tiles.data()), std::ssize(tiles) * 4)
                           .mid(4)
                           .toBase64()
                           .toStdString()
                     : fmt::to_string(fmt::join(tiles, ","));
        text += fmt::format(
            "<layer id='{0}' name='L{0}' width='{1}' height='{1}'><data {2}>{3}</data></layer>\n", layer,
            side, isPacked ? "encoding='base64' compression='zlib'" : "encoding='csv'", data);
    }
    text += "<objectgroup id='3' name='Objects'>\n";
    for (int id = 1; id <= objects; ++id) {
        const auto place = [&] { return static_cast<double>(random() % (side * 128UL)) / 4; };
        text += fmt::format(
            "<object id='{0}' name='o{0}' type='thing' {1} x='{2}' y='{3}' width='32' "
            "height='32'><properties><property name='hp' type='int' value='{4}'/></properties></object>\n",
            id, id % 2 == 0 ? fmt::format("gid='{}'", 1 + id % 256) : "", place(), place(), id % 50);
    }
    return text + "</objectgroup>\n</map>\n";
}
