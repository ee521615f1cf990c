#pragma once

#include <QStringList>

#include "editor/document/text.h"
#include "simcore/formats/level_file.h"

namespace bulkhead {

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

}  // namespace bulkhead
