#include "editor/document/resources.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>

#include "editor/document/storage.h"
#include "simcore/formats/native.h"
#include "simcore/world/standard_library.h"

namespace bulkhead {

QByteArray resource(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString profileFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/bulkhead/profiles";
}

Result<Library> userLibrary() {
    Library library = standardLibrary();
    return addProfiles(library, toPath(profileFolder())).transform([&] { return library; });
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

}  // namespace bulkhead
