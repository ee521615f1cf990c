#pragma once

#include <QSaveFile>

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

/// Throws a `Failure` if it cannot.
void openToWrite(QSaveFile& file);

}  // namespace bulkhead
