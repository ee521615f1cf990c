#pragma once

#include <optional>

#include "simcore/reflect/value.h"

namespace simcore {

inline constexpr int stepsPerSecond = 60;
inline constexpr int stepsPerAirTick = 30;

using Step = std::int64_t;

constexpr double secondsAt(Step step) {
    return static_cast<double>(step) / stepsPerSecond;
}
/// The step that holds a time. The margin keeps 0.35 s, which a double holds just short, in step 21.
constexpr Step stepAt(double seconds) {
    return static_cast<Step>(seconds * stepsPerSecond + 1e-6);
}

/// How anything reaches a running world: a scenario's event and a click during play alike.
struct Action {
    std::string name{};
    /// Whom it is for: the station as a whole, one object, every object on a cell, or every object of a name.
    std::variant<std::monostate, ObjectId, Cell, std::string> target{};
    Fields arguments{};
    /// Of the object that `place` makes.
    Fields fields{};
};

enum class EventKind : std::uint8_t {
    Action,
    Break,
    Burst,
    Ignite,
    Firelock,
    Ambience,
    Sound,
    Hit,
    Impact,
    Slide,
    Roll
};

inline constexpr std::array<std::string_view, 11> eventKindNames{
    "action", "break", "burst", "ignite", "firelock", "ambience", "sound", "hit", "impact", "slide", "roll"};

/// Something that happened in a world.
struct Event {
    double time = 0;
    EventKind kind = EventKind::Action;
    std::string name{};
    std::optional<Cell> at{};
    /// The clip that is heard, if any is.
    std::string clip{};
    double volume = 1;
    /// 2 is an octave up.
    double pitch = 1;
};

/// A sound that goes on for as long as its cause does.
struct Drone {
    std::uint64_t key = 0;
    std::string clip;
    double volume = 1;
    double pitch = 1;
    Cell at{};
};

}  // namespace simcore
