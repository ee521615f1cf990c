#pragma once

#include <QByteArray>

#include "editor/document/text.h"
#include "simcore/formats/level_file.h"

namespace bulkhead {

/// The one way that either program writes a file. Afterwards it is wholly old or wholly new.
Result<> saveBytes(const QString& path, std::string_view bytes);

/// A file that is built into the program, such as "sprites/door.svg". Empty if there is none.
QByteArray resource(const QString& name);

/// Where users put profiles of their own.
QString profileFolder();
/// The standard library, with the user's profiles.
Result<Library> userLibrary();

LevelFile demoLevel(const Library& library);

}  // namespace bulkhead
