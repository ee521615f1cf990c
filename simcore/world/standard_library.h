#pragma once

#include "simcore/level/library.h"

namespace simcore {

/// What a game adds to the built-in catalogue.
struct Extension {
    /// Each from `deviceType`.
    std::vector<std::shared_ptr<const Behaviour>> behaviours{};
    /// Lists as in a shared catalogue, whose objects may name those behaviours.
    std::string catalogue = "{}";
};

/// The built-in devices, catalogue and profiles.
Library standardLibrary();
Result<Library> extendedLibrary(const Extension& extension);

}  // namespace simcore
