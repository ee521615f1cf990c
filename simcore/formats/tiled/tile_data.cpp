#include "simcore/formats/tiled/tile_data.h"

#include <bit>
#include <libdeflate.h>
#include <memory>
#include <nettle/base64.h>
#include <zstd.h>

#include "simcore/base/text.h"

namespace simcore::tiled {

namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's numbers are little-endian.");

using Tiles = std::vector<std::uint32_t>;

std::optional<std::string> fromBase64(std::string_view text) {
    base64_decode_ctx context{};
    base64_decode_init(&context);
    std::string bytes(BASE64_DECODE_LENGTH(text.size()), '\0');
    std::size_t size = 0;
    if (!base64_decode_update(&context, &size, reinterpret_cast<std::uint8_t*>(bytes.data()), text.size(),
                              text.data()))
        return std::nullopt;
    bytes.resize(size);
    return bytes;
}

/// Nothing is ever decompressed past the size of `tiles`, and it must fill them.
bool unpack(std::string_view bytes, std::string_view compression, Tiles& tiles) {
    const std::size_t size = tiles.size() * sizeof tiles[0];
    if (compression == "zstd") return ZSTD_decompress(tiles.data(), size, bytes.data(), bytes.size()) == size;
    if (compression.empty()) {
        if (bytes.size() == size) std::ranges::copy(bytes, reinterpret_cast<char*>(tiles.data()));
        return bytes.size() == size;
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto inflate = compression == "gzip" ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    return inflate(inflater.get(), bytes.data(), bytes.size(), tiles.data(), size, nullptr) ==
           LIBDEFLATE_SUCCESS;
}

std::string pack(std::span<const std::uint32_t> tiles, std::string_view compression, int level) {
    const std::size_t size = tiles.size_bytes();
    if (compression.empty()) return {reinterpret_cast<const char*>(tiles.data()), size};
    if (compression == "zstd") {
        std::string bytes(ZSTD_compressBound(size), '\0');
        bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), tiles.data(), size,
                                   level < 0 ? ZSTD_CLEVEL_DEFAULT : level));
        return bytes;
    }
    // The library's usual 6 takes twice as long, for a twentieth less.
    constexpr int usualLevel = 3;
    constexpr int highestLevel = 9;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(level < 0 ? usualLevel : std::min(level, highestLevel)),
        libdeflate_free_compressor);
    std::string bytes(libdeflate_gzip_compress_bound(deflater.get(), size), '\0');
    const auto deflate = compression == "gzip" ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    bytes.resize(deflate(deflater.get(), tiles.data(), size, bytes.data(), bytes.size()));
    return bytes;
}

Tiles fromCsv(const Source& source, Element holder, std::size_t count) {
    const std::string_view text = holder.text().get();
    Tiles tiles;
    tiles.reserve(std::min(count, text.size() / 2 + 1));
    const auto isBlank = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
    const char* const end = text.data() + text.size();
    for (const char* next = std::find_if_not(text.data(), end, isBlank);
         next != end && tiles.size() <= count;) {
        const auto [last, error] = std::from_chars(next, end, tiles.emplace_back());
        next = std::find_if_not(last, end, isBlank);
        if (error != std::errc() || (next != end && *next != ','))
            source.fail(holder, Message("Tile {0} of this layer is not a whole number.", tiles.size()));
        if (next != end) next = std::find_if_not(next + 1, end, isBlank);
    }
    return tiles;
}

std::string toCsv(std::span<const std::uint32_t> tiles, int width) {
    std::string text = "\n";
    text.reserve(tiles.size() * 3);
    for (std::size_t row = 0; row < tiles.size(); row += width) {
        for (const std::uint32_t tile : tiles.subspan(row, width)) {
            const fmt::format_int digits(tile);
            text.append(digits.data(), digits.size()).push_back(',');
        }
        if (row + width == tiles.size()) text.pop_back();
        text += '\n';
    }
    return text;
}

}  // namespace

Tiles readTileData(const Source& source, Element data, Element holder, std::size_t count) {
    const std::string_view encoding = textOf(data, "encoding");
    const std::string_view compression = textOf(data, "compression");
    Tiles tiles;
    if (encoding == "csv") {
        tiles = fromCsv(source, holder, count);
    } else if (encoding.empty()) {
        for (const Element tile : holder.children("tile")) {
            const auto number = parseNumber<std::uint32_t>(tile.attribute("gid").as_string("0"));
            if (!number)
                source.fail(tile, Message("Tile {0} of this layer is not a whole number.", tiles.size() + 1));
            tiles.push_back(*number);
        }
    } else if (encoding == "base64") {
        if (!compression.empty() && compression != "zlib" && compression != "gzip" && compression != "zstd")
            source.fail(data, Message(R"("{0}" is not a compression that Tiled has.)", compression));
        const std::optional<std::string> bytes = fromBase64(holder.text().get());
        tiles.resize(count);
        if (!bytes || !unpack(*bytes, compression, tiles))
            source.fail(holder, Message("This layer's data is damaged, or does not hold {0} tiles.", count));
    } else {
        source.fail(data, Message(R"("{0}" is not an encoding that Tiled has.)", encoding));
    }
    if (tiles.size() > count) source.fail(holder, Message("This layer has more than its {0} tiles.", count));
    if (tiles.size() < count)
        source.fail(holder, Message("This layer has {0} tiles where {1} are needed.", tiles.size(), count));
    return tiles;
}

void writeTileData(Element data, Element holder, std::span<const std::uint32_t> tiles, int width, int level) {
    const std::string_view encoding = textOf(data, "encoding");
    if (encoding.empty()) {
        for (const std::uint32_t tile : tiles) {
            const Element element = holder.append_child("tile");
            if (tile != 0) set(element, "gid", tile);
        }
        return;
    }
    std::string text;
    if (encoding == "base64") {
        const std::string bytes = pack(tiles, textOf(data, "compression"), level);
        text.assign("\n   ").append(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0').append("\n  ");
        base64_encode_raw(&text[4], bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    } else {
        text = toCsv(tiles, width);
    }
    holder.text().set(text.data(), text.size());
}

}  // namespace simcore::tiled
