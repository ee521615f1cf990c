#pragma once

#include <filesystem>
#include <random>

#include "simcore/formats/level_file.h"
#include "simcore/world/world.h"

// Levels and worlds for tests and benchmarks.
namespace simcore {

const Library& library();
/// Where the real maps are. Empty if BULKHEAD_CORPUS is not set.
std::filesystem::path corpus();
std::filesystem::path metaStationPath();
std::filesystem::path sourcePath(const std::string& relative);

/// A level from a picture of each deck, lowest first:
/// `#` wall, `.` floor, `o` opening, ` ` space, `_` airless floor, `D` door, `W` window, `V` active vent.
Level drawnLevel(const std::vector<std::vector<std::string>>& decks);
/// A sealed box with this much room inside, and no floors between its decks.
Level boxLevel(Extent inside);
/// Puts random walls, floors, openings and thin windows inside a box, and random gas in every cell.
Level randomLevel(Extent inside, unsigned seed);

/// Rooms with doors, furniture and cameras, with open space round them, on every deck.
Level largeLevel(Extent size, int objects);

/// Lays or takes away a wall, an opening, a door, a camera, a pipe, an altar, a locker or a trait.
void editAtRandom(Level& level, std::mt19937& random);

GasSpec airAt(double kilopascals, double kelvin = roomTemperature);
ObjectId put(Level& level, Cell cell, const std::string& type, Fields fields = {});
Action breachAt(Cell cell);
/// Adds a track with these cues, whose ticks count from the score's start.
void addTrack(Level& level, ObjectId target, const Cues& cues, const std::string& name = "Track");
/// An emitter and a track for each, with a cue on every 32nd note until there are that many.
Level scoredLevel(int tracks, int cues);
Level demoStation();
/// 250 low constructions of five parts each, which an action on their name wakes.
Level heapedLevel();

void runFor(World& world, double seconds);
/// The seconds at which the mean pressure of the room round `cell` first falls below each of `kilopascals`.
std::vector<double> drainTimes(World& world, Cell cell, const std::vector<double>& kilopascals);

}  // namespace simcore
