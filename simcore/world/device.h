#pragma once

#include <any>
#include <map>
#include <memory>

#include "simcore/atmos/vessel.h"
#include "simcore/base/ledger.h"
#include "simcore/level/level.h"
#include "simcore/level/roles.h"
#include "simcore/world/action.h"
#include "simcore/world/motion.h"

namespace simcore {

struct DeviceType;

/// An object that runs.
struct Device {
    const DeviceType* type = nullptr;
    const ObjectType* objectType = nullptr;
    ObjectId id = ObjectId::None;
    Cell cell;
    Face facing = Face::South;
    Span span;
    /// Of its fields. It orders the devices of one cell, so that the order of placing does not matter.
    std::uint64_t rank = 0;
    /// The time up to which it has run, if that is within the current tick.
    double ranUntil = 0;
    std::any instance;
    /// The network of each port, or -1, as of that version of the pipes. Kept, as looking them up is slow.
    std::array<int, 4> networks{-1, -1, -1, -1};
    std::uint64_t pipesVersion = 0;

    bool ticks() const;
    /// It does not depend on the order of placing.
    auto order() const { return std::tuple(cell, rank, id); }
};

/// What devices ask of the world. It is carried out when all have had their turn.
struct Requests {
    std::vector<Action> actions;
    std::vector<ObjectId> changed;
    std::vector<ObjectId> destroyed;
    std::vector<std::pair<ObjectId, Cell>> moves;
    std::vector<Event> events;
    /// Pairs of networks that are open to each other for the whole tick.
    std::vector<std::pair<int, int>> joined;
    /// Whether anything moved or changed. After a tick in which nothing did, the world rests.
    bool isBusy = false;
};

/// What a device can reach while it runs.
struct DeviceContext {
    const Level& level;
    Roles& roles;
    Air& air;
    Pipes& pipes;
    Ledger& ledger;
    Bullets& bullets;
    Bodies& bodies;
    const std::map<ObjectId, Device>& devices;
    Requests& requests;
    const Device& self;
    /// Null if there is none.
    const Device* listener = nullptr;
    double time = 0;
    /// The part of a tick to run for. It is less than 1 where an action came within the tick.
    double share = 1;

    Vessel room() const { return {air, self.cell}; }
    /// Its own cell, if its type has no such port.
    Vessel port(int number = 0) const {
        return self.networks[number] < 0 ? room() : Vessel(pipes, self.networks[number]);
    }
    /// Null if no device has that id.
    const Device* find(ObjectId id) const {
        const auto found = devices.find(id);
        return found == devices.end() ? nullptr : &found->second;
    }

    /// Reports an amount of work, and returns it.
    double did(double amount) const {
        if (amount != 0) requests.isBusy = true;
        return amount;
    }
    /// Call when a field changes outside an action, so that air and views follow.
    void changed() const { requests.changed.push_back(self.id); }
    void moveTo(Cell cell) const { requests.moves.emplace_back(self.id, cell); }
    void destroy() const { requests.destroyed.push_back(self.id); }
    void call(ObjectId target, std::string action, Fields arguments = {}) const {
        requests.actions.push_back(
            {.name = std::move(action), .target = target, .arguments = std::move(arguments)});
    }
    void callStation(std::string action, Fields arguments = {}) const {
        requests.actions.push_back({.name = std::move(action), .arguments = std::move(arguments)});
    }
    /// `sound` names a built-in clip.
    void report(EventKind kind, std::string name, const char* sound) const {
        requests.events.push_back({time, kind, std::move(name), self.cell, std::string(builtInClip) + sound});
    }
};

/// The code behind a behaviour. An instance is a plain struct whose described fields are all its state.
struct DeviceType : Behaviour {
    /// Sets the fields of an instance, which it makes if `instance` is empty.
    std::function<void(std::any& instance, const Fields& values)> assign;
    /// Of its fields and its readings.
    std::function<Fields(const std::any& instance)> values;
    std::function<void(std::any& instance, std::size_t action, DeviceContext&, const Fields& arguments)> call;
    /// Empty for a device that does nothing by itself.
    std::function<void(std::any& instance, DeviceContext&)> airTick;
    /// Empty unless its fields can make `airTick` pointless.
    std::function<bool(const std::any& instance)> needsTicks;
    /// Empty for a device that is only ever its sprite.
    std::function<std::optional<Figure>(const Device&, double time)> figure;
    /// Empty for one that makes no steady sound.
    std::function<std::optional<Drone>(const std::any& instance)> drone;
    /// Empty for one that bodies cannot harm. The impulse is in N s.
    std::function<void(std::any& instance, DeviceContext&, double impulse)> struck;
};

inline bool Device::ticks() const {
    return type->airTick && (!type->needsTicks || type->needsTicks(instance));
}

template <class T>
using DeviceActions = std::vector<Method<T, DeviceContext>>;

/// `T` has `describe()` and `actions()`, and may have a method for each of the hooks of `DeviceType`.
template <class T>
std::shared_ptr<const Behaviour> deviceType(std::string name) {
    auto type = std::make_shared<DeviceType>();
    const DeviceActions<T> methods = T::actions();
    type->name = std::move(name);
    for (const FieldInfo& field : described<T>().fields())
        (field.isReading ? type->readings : type->fields).push_back(field);
    for (const auto& method : methods) type->actions.push_back(method.info);

    type->assign = [](std::any& instance, const Fields& values) {
        described<T>().assign(instance.has_value() ? std::any_cast<T&>(instance) : instance.emplace<T>(),
                              values);
    };
    type->values = [](const std::any& instance) {
        return described<T>().values(std::any_cast<const T&>(instance));
    };
    type->call = [methods](std::any& instance, std::size_t action, DeviceContext& context,
                           const Fields& arguments) {
        methods[action].call(std::any_cast<T&>(instance), context, arguments);
    };
    if constexpr (requires { &T::airTick; }) {
        type->airTick = [](std::any& instance, DeviceContext& context) {
            std::any_cast<T&>(instance).airTick(context);
        };
    }
    if constexpr (requires { &T::needsTicks; }) {
        type->needsTicks = [](const std::any& instance) {
            return std::any_cast<const T&>(instance).needsTicks();
        };
    }
    if constexpr (requires { &T::figure; }) {
        type->figure = [](const Device& self, double time) {
            return std::any_cast<const T&>(self.instance).figure(self, time);
        };
    }
    if constexpr (requires { &T::drone; })
        type->drone = [](const std::any& instance) { return std::any_cast<const T&>(instance).drone(); };
    if constexpr (requires { &T::struck; }) {
        type->struck = [](std::any& instance, DeviceContext& context, double impulse) {
            std::any_cast<T&>(instance).struck(context, impulse);
        };
    }
    return type;
}

}  // namespace simcore
