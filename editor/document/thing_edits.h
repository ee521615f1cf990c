#pragma once

#include "editor/document/text.h"
#include "simcore/level/things.h"

namespace bulkhead {

const FieldInfo& facingField();

/// Sets a field, or takes it away if that leaves the same value.
void setField(Thing& thing, Roles& roles, const std::string& name, const Value& value);
void setFacing(Thing& thing, Roles& roles, Face facing);
/// Gives an object, tile or area the name that `givenName` or `areaName` reads.
void rename(Thing& thing, Holder::Kind kind, const std::string& name, Roles& roles);

/// Gives the same results as `edit`, but works each out once: things are mostly alike.
std::function<void(Thing&)> onceForEachKind(std::function<void(Thing&)> edit);

}  // namespace bulkhead
