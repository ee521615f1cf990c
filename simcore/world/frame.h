#pragma once

#include "simcore/atmos/air.h"
#include "simcore/atmos/fire.h"
#include "simcore/atmos/pipes.h"
#include "simcore/base/ledger.h"
#include "simcore/level/level.h"
#include "simcore/world/action.h"

namespace simcore {

/// What a world looks like at one step. A copy shares what it can, and any thread may read it.
struct Frame {
    Step step = 0;
    /// The level as it now stands, with its breaches, placed objects and open doors.
    Level level;
    Air air;
    Pipes pipes;
    Fire fire;
    Ledger ledger;

    Mixture account(Account which) const {
        switch (which) {
            case Account::Held: return air.total() + pipes.total();
            case Account::Outside: return air.lostToOutside();
            case Account::Added: return ledger.added;
            case Account::Burnt: return ledger.burnt;
            case Account::Heated: return ledger.heated;
            default:
                return account(Account::Held) + air.lostToOutside() - ledger.added - ledger.burnt -
                       ledger.heated;
        }
    }
};

}  // namespace simcore
