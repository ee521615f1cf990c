#include "editor/document/storage.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include "editor/render/tile_sheet.h"
#include "simcore/formats/extras.h"

namespace bulkhead {

void failToWrite(const QString& path, const QString& cause) {
    fail(Message("Cannot write the file: {0}.", cause.toStdString()), {.file = path.toStdString()});
}

void openToWrite(QSaveFile& file) {
    // Saving renames a new file over the old one, which would destroy a device or a pipe.
    if (const QFileInfo old(file.fileName()); old.exists() && !old.isFile() && !old.isDir())
        failToWrite(file.fileName(), QObject::tr("It is a device or a pipe"));
    if (!file.open(QIODevice::WriteOnly)) failToWrite(file.fileName(), file.errorString());
}

namespace {

void writeInto(QSaveFile& file, std::string_view bytes) {
    openToWrite(file);
    const auto size = static_cast<qint64>(bytes.size());
    // `commit` alone misses an error in the last buffered write.
    if (file.write(bytes.data(), size) != size || !file.flush())
        failToWrite(file.fileName(), file.errorString());
}

}  // namespace

Result<> saveBytes(const QString& path, std::string_view bytes) {
    return attempt("", [&] {
        QSaveFile file(path);
        writeInto(file, bytes);
        if (!file.commit()) failToWrite(file.fileName(), file.errorString());
    });
}

Result<Saved> saveLevel(const QString& path, const Level& level, const Library& library) {
    return attempt(path.toStdString(), [&] {
        Saved saved{require(formatOf(toPath(path))), FileKeys::of(level)};
        const Written written = require(writeLevel(level, toPath(path), library));
        // Reading a map back gives its new keys, and shows that it can be read before the old file goes.
        if (saved.format == Format::Dmm)
            saved.keys.dmm = require(readDmm(written.bytes, "", library, level.profile)).dmm;
        if (saved.format == Format::Tmx || saved.format == Format::Tmj)
            saved.keys.tiledIds = written.tiledIds;
        saved.hasExtras = !written.extras.empty();
        // The map is replaced last, and nothing is until it has been written.
        const QString beside = toQt(extrasPathOf(toPath(path)).string());
        QSaveFile file(path);
        writeInto(file, written.bytes);
        if (!written.sheet.swatches.empty())
            require(saveBytes(toQt(written.sheet.file), pictureOf(written.sheet, level).toStdString()));
        if (saved.hasExtras) require(saveBytes(beside, written.extras));
        if (!file.commit()) failToWrite(file.fileName(), file.errorString());
        if (!saved.hasExtras && saved.format != Format::Native) QFile::remove(beside);
        return saved;
    });
}

}  // namespace bulkhead
