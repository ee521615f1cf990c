#pragma once

#include <QByteArray>

#include "editor/document/text.h"
#include "simcore/formats/level_file.h"

namespace bulkhead {

/// A file that is built into the program, such as "sprites/door.svg". Empty if there is none.
QByteArray resource(const QString& name);

/// Where users put profiles of their own.
QString profileFolder();
/// The standard library, with the user's profiles.
Result<Library> userLibrary();

LevelFile demoLevel(const Library& library);
/// The path of a built-in example, in a folder of the user's. Those that are not there yet are copied first.
Result<QString> examplePath(const QString& name);

}  // namespace bulkhead
