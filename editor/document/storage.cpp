#include "editor/document/storage.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUrl>

#include "editor/render/tile_sheet.h"
#include "simcore/formats/extras.h"
#include "simcore/formats/native.h"
#include "simcore/world/standard_library.h"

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

QByteArray resource(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString profileFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/bulkhead/profiles";
}

Result<Library> userLibrary() {
    Library library = standardLibrary();
    return addProfiles(library, toPath(profileFolder())).map([&] { return library; });
}

LevelFile demoLevel(const Library& library) {
    return {require(readNative(resource("demo.bulkhead").toStdString(), "demo.bulkhead", library)),
            Format::Native};
}

Result<QString> examplePath(const QString& name) {
    return attempt("", [&] {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                          "/bulkhead");
        folder.mkpath("examples");
        QStringList files{"demo.bulkhead"};
        for (const QString& file : QDir(":/examples").entryList()) files << "examples/" + file;
        for (const QString& file : files) {
            if (!folder.exists(file)) require(saveBytes(folder.filePath(file), resource(file).toStdString()));
        }
        return folder.filePath("examples/" + name);
    });
}

QString Shelf::usersFolder() const {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/bulkhead/" + folder_;
}

QString Shelf::pathOf(const QString& name) const {
    // Any text can be a name, and none leads out of the folder.
    return usersFolder() + '/' + QUrl::toPercentEncoding(name, " ", ".") + ".bulkhead";
}

QStringList Shelf::names() const {
    QStringList names;
    for (const QString& folder : {":/" + folder_, usersFolder()}) {
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"*.bulkhead"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
            names << QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
    }
    names.removeDuplicates();
    return names;
}

bool Shelf::isUsersOwn(const QString& name) const {
    return QFile::exists(pathOf(name));
}

Result<Level> Shelf::load(const QString& name, const Library& library) const {
    if (isUsersOwn(name))
        return loadLevel(toPath(pathOf(name)), library).map([](const LevelFile& file) { return file.level; });
    const QString file = folder_ + '/' + name + ".bulkhead";
    return readNative(resource(file).toStdString(), file.toStdString(), library);
}

Result<> Shelf::store(const QString& name, const Level& level) const {
    QDir().mkpath(usersFolder());
    return saveBytes(pathOf(name), writeNative(level));
}

bool Shelf::remove(const QString& name) const {
    return QFile::remove(pathOf(name));
}

}  // namespace bulkhead
