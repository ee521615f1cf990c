#pragma once

#include "simcore/level/catalogue.h"
#include "simcore/level/profile.h"

namespace simcore {

/// What levels are read against: the built-in catalogue, and the profiles for SS13 maps.
struct Library {
    std::shared_ptr<const Catalogue> catalogue;
    /// Later ones win over earlier ones of the same name, and when they fit a map equally well.
    std::vector<std::shared_ptr<const Profile>> profiles;

    /// Fails with the nearest name if there is none.
    Result<std::shared_ptr<const Profile>> profile(std::string_view name) const;
    /// The profile whose signs most of these paths show.
    std::shared_ptr<const Profile> profileFor(std::span<const std::string_view> paths) const;
    /// Those that maps can use: a profile without signs only serves as a base for others.
    Names profileNames() const;
};

}  // namespace simcore
