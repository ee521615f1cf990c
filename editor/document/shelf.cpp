#include "editor/document/shelf.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

#include "editor/document/resources.h"
#include "editor/document/storage.h"
#include "simcore/formats/native.h"

namespace bulkhead {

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
        return loadLevel(toPath(pathOf(name)), library).transform([](const LevelFile& file) {
            return file.level;
        });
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
