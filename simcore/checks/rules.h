#pragma once

#include "simcore/ambience/tracker.h"
#include "simcore/checks/finding.h"
#include "simcore/checks/terrain.h"
#include "simcore/level/repertoire.h"
#include "simcore/vision/coverage.h"

namespace simcore {

/// All that a rule may look at.
struct Site {
    const Level& level;
    Roles& roles;
    const Terrain& terrain;
    const Sight& sight;
    const Coverage& coverage;
    const Tracker& tracker;
};

/// An open face from a cell that holds air to the outside, or to a cell that starts with other gas.
struct Contact {
    Cell cell;
    Face face = Face::North;
};

/// An object's field that names another.
struct Link {
    ObjectId owner = ObjectId::None;
    Cell cell;
    std::string field;
    ObjectId target = ObjectId::None;
};

/// What is known of one chunk.
struct ChunkNotes {
    // These hold until it changes.
    Findings ofObjects;
    std::vector<Link> links;
    // And these until it or one beside it does.
    Findings ofPipes;
    std::vector<Contact> contacts;
};

using LevelNotes = std::map<Cell, ChunkNotes>;

// Each of these looks at one chunk.
std::vector<Contact> contactsIn(const Site& site, Cell chunk);
Findings checkPipes(const Site& site, Cell chunk);
void checkObjects(const Site& site, Cell chunk, ChunkNotes& notes);
/// The part of that for an object of a Tiled map.
void checkProperties(const Site& site, const ObjectRole& placed, Findings& findings);

// Each of these looks at the whole level.
void checkAir(const Site& site, const LevelNotes& notes, Findings& findings);
void checkLinks(const Site& site, const LevelNotes& notes, Findings& findings);
void checkCameras(const Site& site, const LevelNotes& notes, Findings& findings);
void checkConfigs(const Site& site, const LevelNotes& notes, Findings& findings);
void checkTilesets(const Site& site, const LevelNotes& notes, Findings& findings);
void checkScore(const Level& level, Repertoire& repertoire, Findings& findings);

/// The label of its type, or its path.
Message nameOfThing(const Thing& thing, const CatalogueEntry& type);

}  // namespace simcore
