#pragma once

#include <QByteArray>
#include <QSaveFile>
#include <QStringList>

#include "editor/document/file_keys.h"
#include "editor/document/text.h"
#include "simcore/formats/level_file.h"

namespace bulkhead {

/// The one way that either program writes a file. Afterwards it is wholly old or wholly new.
Result<> saveBytes(const QString& path, std::string_view bytes);

[[noreturn]] void failToWrite(const QString& path, const QString& cause);

struct Saved {
    Format format = Format::Native;
    FileKeys keys;
    bool hasExtras = false;
};

/// In the format of the path's extension, with the file beside it if that needs one.
Result<Saved> saveLevel(const QString& path, const Level& level, const Library& library);

/// A file that is built into the program, such as "sprites/door.svg". Empty if there is none.
QByteArray resource(const QString& name);

/// Where users put profiles of their own.
QString profileFolder();
/// The standard library, with the user's profiles.
Result<Library> userLibrary();

LevelFile demoLevel(const Library& library);
/// The path of a built-in example, in a folder of the user's. Those that are not there yet are copied first.
Result<QString> examplePath(const QString& name);

/// Levels that are kept by name for reuse: those built in, then the user's own.
class Shelf {
public:
    static Shelf stamps() { return Shelf("stamps"); }
    static Shelf templates() { return Shelf("templates"); }

    QStringList names() const;
    bool isUsersOwn(const QString& name) const;
    Result<Level> load(const QString& name, const Library& library) const;
    Result<> store(const QString& name, const Level& level) const;
    bool remove(const QString& name) const;

private:
    explicit Shelf(QString folder) : folder_(std::move(folder)) {}
    QString usersFolder() const;
    QString pathOf(const QString& name) const;

    QString folder_;
};

/// Throws a `Failure` if it cannot.
void openToWrite(QSaveFile& file);

}  // namespace bulkhead
