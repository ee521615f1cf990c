#pragma once

#include "editor/playback/jobs.h"
#include "editor/playback/playback.h"
#include "simcore/checks/survey.h"

namespace bulkhead {

/// Keeps surveys of a document and of its running world up to date, in the background.
class Surveying : public QObject {
    Q_OBJECT

public:
    Surveying(Document& document, Playback& playback);

    /// Of the level as it is edited, with its findings. It may be a moment behind, and is null at first.
    std::shared_ptr<const Survey> ofDocument() const { return edited_.latest; }
    /// Of the level that the map shows, in which doors open and crew walk.
    std::shared_ptr<const Survey> shown() const;
    /// Whether `ofDocument` has caught up.
    bool isCurrent() const { return edited_.latest && !edited_.isBusy; }

signals:
    void changed();

private:
    struct Job {
        explicit Job(Surveyor::Parts parts) : surveyor(parts) {}

        /// Only the background touches it.
        Surveyor surveyor;
        std::shared_ptr<const Survey> latest;
        /// The newest level that is waiting. Those before it are passed over.
        std::optional<Level> wanted;
        bool isBusy = false;
    };

    void request(Job& job, const Level& level);
    void start(Job& job);

    Playback& playback_;
    Job edited_{Surveyor::Parts()};
    Job running_{Surveyor::Parts{.findings = false}};
    Level lastRunning_;
    Jobs jobs_;
};

}  // namespace bulkhead
