#pragma once

#include "simcore/audio/clips.h"

namespace simcore {

struct Recipe {
    std::string name;
    std::function<Clip()> make;
};

/// The built-in sounds of places.
std::span<const Recipe> ambientRecipes();
/// Short sounds, and loops.
std::span<const Recipe> effectRecipes();
/// The impacts, slide and roll of each built-in material.
std::span<const Recipe> materialRecipes();
std::span<const Recipe> songRecipes();

}  // namespace simcore
