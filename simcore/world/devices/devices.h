#pragma once

#include <memory>
#include <vector>

#include "simcore/reflect/action.h"

// Each file of this folder registers its own devices, under the names that a catalogue's `behaviour` uses.
namespace simcore {

using Behaviours = std::vector<std::shared_ptr<const Behaviour>>;

void addBarriers(Behaviours& behaviours);
void addVents(Behaviours& behaviours);
void addPumps(Behaviours& behaviours);
void addHeatDevices(Behaviours& behaviours);
void addAirlockController(Behaviours& behaviours);
void addCamera(Behaviours& behaviours);
void addWalkers(Behaviours& behaviours);
void addLight(Behaviours& behaviours);
void addEmitter(Behaviours& behaviours);
void addEnemy(Behaviours& behaviours);
void addParts(Behaviours& behaviours);

}  // namespace simcore
