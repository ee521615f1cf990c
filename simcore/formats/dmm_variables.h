#pragma once

#include "simcore/level/roles.h"

namespace simcore {

/// Runs the profile's rules backwards: sets a variable that makes the atom read as having that value of a
/// field, if there is one.
void stateAsVariable(Thing& atom, Roles& roles, const std::string& name, const Value& value);

}  // namespace simcore
