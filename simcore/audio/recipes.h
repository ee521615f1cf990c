#pragma once

#include "simcore/audio/clips.h"

namespace simcore {

struct Recipe {
    std::string_view name;
    Clip (*make)();
};

/// The built-in sounds of places.
std::span<const Recipe> ambientRecipes();
/// Short sounds, and loops.
std::span<const Recipe> effectRecipes();
std::span<const Recipe> songRecipes();

}  // namespace simcore
