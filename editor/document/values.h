#pragma once

#include "editor/document/text.h"
#include "simcore/level/coordinates.h"

namespace bulkhead {

// Values of fields, as users read and type them.

std::optional<double> typedNumber(const QString& text);
QString valueText(const Value& value, const Coordinates& coordinates);
/// A number may have a decimal point or a decimal comma.
std::expected<Value, Message> parseValue(const QString& text, const FieldInfo& field,
                                         const Coordinates& coordinates);

/// The name of the entry of that list whose name or label is `text`. Empty if there is none.
std::string entryCalled(const Catalogue& catalogue, std::string_view key, const QString& text);

}  // namespace bulkhead
