#pragma once

#include "simcore/level/library.h"

namespace simcore {

/// Reads a profile. The one that it extends, and the names that it uses, must be in `library`.
Result<std::shared_ptr<const Profile>> readProfile(std::string_view text, std::string_view file,
                                                   const Library& library);

}  // namespace simcore
