#pragma once

#include "simcore/ambience/ambience.h"
#include "simcore/checks/rules.h"
#include "simcore/level/follower.h"

namespace simcore {

/// All that can be said of a level without running it. A copy may go to another thread.
struct Survey {
    Level level;
    Sight sight;
    Coverage coverage;
    Tracker tracker;
    ChunkTable<Ambience::Winners> winners;
    /// The worst first, and then by rule and place. Those that are accepted come last.
    Findings findings;
};

/// Keeps a survey up to date with a level, and works only where that has changed.
class Surveyor {
public:
    struct Parts {
        bool findings = true;
        bool winners = true;
    };

    explicit Surveyor(Parts parts) : parts_(parts) {}

    /// The result stays valid until the next call.
    const Survey& follow(const Level& level);

private:
    void findFaults(const Follower::Step& step);

    Parts parts_;
    Follower follower_;
    Survey survey_;
    Terrain terrain_;
    Repertoire repertoire_;
    LevelNotes notes_;
};

}  // namespace simcore
