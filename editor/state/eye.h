#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "editor/state/editor.h"
#include "simcore/vision/camera_network.h"

namespace bulkhead {

/// Those that are not stored in anything.
std::vector<ObjectRef> mobsOf(const Survey& survey);

/// The AI's eye in the current level, with its camera network.
class Eye : public QObject {
    Q_OBJECT

public:
    explicit Eye(Editor& editor);

    /// Nothing while it is shut.
    std::optional<Cell> cell() const { return cell_; }
    /// Opens it there. It stops following.
    void moveTo(Cell cell);
    void shut();
    /// How far from it the map is on screen, in cells.
    void setRange(int cells);

    /// The networks that it may use; none stand for all.
    const Names& viewer() const { return viewer_; }
    void setViewer(Names networks);

    /// The mobs that a camera sees.
    std::vector<ObjectRef> trackable() const;
    /// Until no camera sees it.
    void follow(ObjectId mob);
    ObjectId followed() const { return followed_; }

    /// Null until the level has been surveyed.
    const CameraNetwork* network() const { return network_ ? &*network_ : nullptr; }

    bool showsChunks() const { return showsChunks_; }
    void setShowsChunks(bool shows);

signals:
    void moved();
    /// What it shows may be different.
    void changed();

private:
    void place(Cell cell);
    void followSurvey();
    void keepFollowing();
    double time();

    Editor& editor_;
    std::shared_ptr<const Survey> survey_;
    std::optional<CameraNetwork> network_;
    std::optional<Cell> cell_;
    Names viewer_;
    int range_ = chunkSide;
    ObjectId followed_ = ObjectId::None;
    bool showsChunks_ = false;
    QTimer timer_;
    QElapsedTimer clock_;
    double time_ = 0;
};

}  // namespace bulkhead
