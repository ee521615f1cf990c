#pragma once

#include "editor/document/text.h"
#include "simcore/scenario/recorder.h"

namespace bulkhead {

/// What has been recorded of a run since the moment before.
struct Recorded {
    /// What was recorded after this time is no longer true. It comes before the rest.
    std::optional<double> cut;
    /// An edit of the level made it so, and the old curves are worth keeping.
    bool isCutByEdit = false;
    std::vector<Sample> samples;
    /// Each once, however often its time is played.
    std::vector<Event> events;
    /// Set when the probes have been placed anew.
    std::optional<std::map<std::string, CellSet>> probeCells;
};

/// Records a timeline where it reaches times that it has not been at before.
class TapeHead {
public:
    /// Both must outlive it, and the timeline must be at its start.
    TapeHead(Timeline& timeline, SoundStore& sounds, unsigned needs);

    /// Moves the timeline on. `onEvent` hears all that happens, whether it is new or not.
    void advanceTo(double time, const std::function<void(const Event&)>& onEvent);
    Result<> poke(const Action& action, const std::function<void(const Event&)>& onEvent);
    /// Call after the timeline has taken an edit, with the time that it returned.
    void noteEdit(const Level& level, double differsFrom);
    /// Call before a seek, which replays the edited level.
    void dropWhatEditsChanged();
    void setNeeds(unsigned needs);
    /// Shows a tick that the timeline has stopped on.
    void sampleIfAtTick();

    Recorded take() { return std::exchange(take_, {}); }

private:
    void placeProbes();
    void cutAt(double time);

    Timeline& timeline_;
    SoundStore& sounds_;
    unsigned needs_;
    Level level_;
    /// The station at time 0, unless an edit has since changed it.
    std::optional<Frame> start_;
    std::optional<Recorder> recorder_;
    Recorded take_;
    /// All up to this time has been recorded.
    double frontier_ = -1;
    std::optional<double> staleFrom_;
};

}  // namespace bulkhead
