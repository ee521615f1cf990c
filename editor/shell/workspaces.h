#pragma once

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>
#include <QToolBar>

namespace bulkhead {

enum class Workspace : std::uint8_t { Map, Beat, Test };

/// Holds the window's panels. A workspace is an arrangement of them, and each is remembered by itself.
class Workspaces : public QObject {
    Q_OBJECT

public:
    enum class Place : std::uint8_t { Left, Right, LowerRight, Bottom };

    struct Panel {
        QString id;
        QString title;
        Place place;
        /// Those that show it at first. Of the panels in one place, the first that is shown is on top.
        QList<Workspace> shownIn;
        /// It starts with a bar of its own, and needs no title.
        bool hasOwnBar = false;
    };

    /// Puts its commands in `menu` and its switch on `bar`.
    Workspaces(QMainWindow& window, QMenu* menu, QToolBar* bar);

    QDockWidget* add(const Panel& panel, QWidget* contents);
    /// Once all panels have been added: shows the workspace that was last in use.
    void restore();
    void save();
    Workspace current() const { return current_; }
    void switchTo(Workspace workspace);

signals:
    /// Panels have gone or moved. Qt would give the focus to any field, even behind a tab, and keys would
    /// edit it.
    void focusLost();
    void switched(bulkhead::Workspace workspace);

private:
    void arrange();
    void applyPreset();
    void showTitles();

    QMainWindow& window_;
    QMenu* panelsMenu_;
    QActionGroup switches_{this};
    Workspace current_ = Workspace::Map;
    std::vector<std::pair<Panel, QDockWidget*>> panels_;
};

/// Shows a panel, on top of those that share its place.
void bringUp(QDockWidget* dock);

}  // namespace bulkhead
