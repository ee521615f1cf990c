#include "editor/document/storage.h"

#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>

#include "simcore/formats/native.h"
#include "simcore/world/standard_library.h"

namespace bulkhead {

Result<> saveBytes(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // `commit` alone misses an error in the last buffered write.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.flush() &&
        file.commit())
        return {};
    return tl::unexpected(Error{Message("Cannot write the file: {0}.", file.errorString().toStdString()),
                                {.file = path.toStdString()}});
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

}  // namespace bulkhead
