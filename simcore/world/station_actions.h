#pragma once

#include "simcore/atmos/fire.h"
#include "simcore/base/ledger.h"
#include "simcore/level/roles.h"
#include "simcore/world/action.h"
#include "simcore/world/device.h"

namespace simcore {

/// What an action on the station as a whole can reach. The world follows any change to `level`.
struct StationContext {
    Level& level;
    Roles& roles;
    Air& air;
    Fire& fire;
    Ledger& ledger;
    Bullets& bullets;
    const Action& action;
    /// The id for an object that the action makes.
    ObjectId newId;
    /// Null if there is none.
    const Device* listener;
    // What the world is to do afterwards.
    bool checksAmbience = false;
    bool changesAir = false;
    std::optional<Event> sound{};
    std::optional<Action> callsOn{};
};

/// The actions that need no object. Each throws `Failure` before it changes anything.
struct StationActions {
    void breach(StationContext& context, Cell at);
    void place(StationContext& context, const std::string& type, Cell at);
    void remove(StationContext& context, const std::string& type, Cell at);
    void setTile(StationContext& context, const std::string& type, Cell at);
    void spark(StationContext& context, Cell at);
    void putListener(StationContext& context, Cell at);
    void walk(StationContext& context, Face direction);
    void checkAmbience(StationContext& context);
    void addGas(StationContext& context, Cell at, Gas gas, double moles, double temperature);
    void playSound(StationContext& context, const std::string& clip, double volume, double semitones);
    void clearBullets(StationContext& context);

    /// Null if there is none of that name.
    static const Method<StationActions, StationContext>* find(std::string_view name);
    static const std::vector<Method<StationActions, StationContext>>& all();
};

}  // namespace simcore
