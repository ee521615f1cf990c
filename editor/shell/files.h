#pragma once

#include <QFileInfo>
#include <QWidget>

#include "editor/state/editor.h"

namespace bulkhead {

/// Opens, saves and closes levels, and asks the user whatever that needs. Each method returns whether
/// it was done; if not, the user has been told why or has cancelled.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Editor& editor, QWidget* window) : editor_(editor), window_(window) {}

    /// The latest first.
    static QStringList recent();

    bool open(const QString& path, const QString& profile = {});
    void openDemo();
    void askToOpen();
    bool save();
    bool askToSaveAs();
    bool saveAs(const QString& path);
    // new_level.cpp
    void askForNew();
    void askToKeepTemplate();
    // scenario_files.cpp
    /// Opens its level too, and runs it.
    bool openScenario(const QString& path);
    /// Saves its level too.
    bool saveScenario(bool asksForPath);
    /// Offers to save it first.
    bool closeScenario();

    bool close(int index);
    /// Offers to save each modified level.
    bool mayQuit();

    void complain(const QString& heading, const Error& error);

signals:
    /// A song or a MIDI file was given to `open`.
    void musicOpened(const QString& path);
    void scenarioOpened();

private:
    /// In place of the level that the window started with, if that is untouched.
    void show(LevelFile file, const QString& path);
    /// Of the tab that has the file open, or -1.
    int indexOf(const QFileInfo& file) const;
    bool mayOverwrite(const QString& path);
    /// Writes it only if it has been changed here, and then gives it to the other tabs that use it.
    bool saveSharedCatalogue();
    bool mayDiscard(int index);
    bool mayDiscardScenario(int index);

    QString askForPath(const QString& suggestion);

    Editor& editor_;
    QWidget* window_;
};

}  // namespace bulkhead
